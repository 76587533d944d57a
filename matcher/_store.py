"""The compiled lexicon on disk: one read-only SQLite file, so nothing is loaded until it is asked for."""

import sqlite3
import zlib
from array import array
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from overens.matcher._paths import DATA
from overens.matcher.errors import SetupError

__all__ = ["LEXICON", "SCHEMA", "VERSION", "Form", "Store"]

LEXICON = DATA / "lexicon" / "lexicon.sqlite"
VERSION = 1
SCHEMA = """
CREATE TABLE forms (
    language TEXT, folded TEXT, text TEXT, zipf INTEGER, tags TEXT, lemmas TEXT,
    PRIMARY KEY (language, folded, text)
) WITHOUT ROWID;
CREATE TABLE entries (language TEXT, key TEXT, senses BLOB, PRIMARY KEY (language, key)) WITHOUT ROWID;
CREATE TABLE relations (name TEXT PRIMARY KEY, starts BLOB, targets BLOB);
"""


class Form(NamedTuple):
    """A written word with its Zipf frequency.

    English dictionary forms have `tags`. Polish words and irregular English ones have `lemmas`, such as `mouse:n`.
    """

    text: str
    zipf: float
    tags: str = ""
    lemmas: str = ""


class Relation:
    """For each sense's number, the senses that it points to. Small enough to keep in memory."""

    def __init__(self, starts: bytes, targets: bytes) -> None:
        self._starts, self._targets = array("I", starts), array("I", targets)

    def __getitem__(self, sense: int) -> Sequence[int]:
        return self._targets[self._starts[sense] : self._starts[sense + 1]]


class Store:
    """Not for use by two threads at once."""

    def __init__(self, path: Path = LEXICON) -> None:
        try:
            self._db = sqlite3.connect(
                f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False
            )
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
        except sqlite3.Error as error:
            raise SetupError(f"Cannot open the lexicon {path} ({error}). Reinstall, or run `make lexicon`.") from error
        if version != VERSION:
            raise SetupError(f"The lexicon {path} has format {version}, not {VERSION}. Run `make lexicon`.")
        self._db.execute("PRAGMA mmap_size = 67108864")

    def forms(self, language: str, folded: str) -> list[Form]:
        """The words that are `folded` once their diacritics are gone."""
        query = "SELECT text, zipf, tags, lemmas FROM forms WHERE language = ? AND folded = ?"
        rows = self._db.execute(query, (language, folded))
        return [Form(text or folded, zipf / 10, tags, lemmas) for text, zipf, tags, lemmas in rows]

    def common_words(self, language: str, zipf: float) -> list[str]:
        """The folded words at least this frequent."""
        query = "SELECT group_concat(folded, ' ') FROM forms WHERE language = ? AND zipf >= ?"
        (words,) = self._db.execute(query, (language, round(zipf * 10))).fetchone()
        return str(words).split()

    def senses(self, language: str, key: str) -> list[int]:
        """The senses of a word or phrase, the commonest first."""
        row = self._db.execute("SELECT senses FROM entries WHERE language = ? AND key = ?", (language, key)).fetchone()
        return array("I", row[0]).tolist() if row else []

    def relation(self, name: Literal["broader", "opposite"]) -> Relation:
        blobs = self._db.execute("SELECT starts, targets FROM relations WHERE name = ?", (name,)).fetchone()
        return Relation(*map(zlib.decompress, blobs))
