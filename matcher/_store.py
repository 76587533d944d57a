"""The compiled lexicon on disk: one read-only SQLite file, so nothing is loaded until it is asked for."""

import sqlite3
from array import array
from pathlib import Path
from typing import NamedTuple

from overens.engine.verdicts import Language
from overens.matcher.errors import SetupError
from overens.matcher.wordlists import DATA

__all__ = ["LEXICON", "SCHEMA", "VERSION", "Form", "Store"]

LEXICON = DATA / "lexicon" / "lexicon.sqlite"
VERSION = 1
SCHEMA = """
CREATE TABLE forms (
    language TEXT, folded TEXT, text TEXT, zipf INTEGER, tags TEXT, irregular TEXT,
    PRIMARY KEY (language, folded, text)
) WITHOUT ROWID;
CREATE TABLE entries (language TEXT, key TEXT, senses BLOB, PRIMARY KEY (language, key)) WITHOUT ROWID;
CREATE TABLE senses (id INTEGER PRIMARY KEY, broader BLOB, opposite BLOB);
"""


class Form(NamedTuple):
    """A written word with its Zipf frequency. English dictionary forms have `tags`, irregular ones their lemmas."""

    text: str
    zipf: float
    tags: str = ""
    irregular: str = ""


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

    def forms(self, language: Language, folded: str) -> list[Form]:
        """The words that are `folded` once their diacritics are gone."""
        query = "SELECT text, zipf, tags, irregular FROM forms WHERE language = ? AND folded = ?"
        rows = self._db.execute(query, (language, folded))
        return [Form(text or folded, zipf / 10, tags, irregular) for text, zipf, tags, irregular in rows]

    def common_words(self, language: Language, zipf: float) -> list[str]:
        """The folded words at least this frequent."""
        query = "SELECT group_concat(folded, ' ') FROM forms WHERE language = ? AND zipf >= ?"
        (words,) = self._db.execute(query, (language, round(zipf * 10))).fetchone()
        return str(words).split()

    def senses(self, language: Language, key: str) -> list[int]:
        """The senses of a word or phrase, the commonest first."""
        row = self._db.execute("SELECT senses FROM entries WHERE language = ? AND key = ?", (language, key)).fetchone()
        return _numbers(row[0]) if row else []

    def relations(self, sense: int) -> tuple[list[int], list[int]]:
        """The senses just above this one, and its opposites."""
        row = self._db.execute("SELECT broader, opposite FROM senses WHERE id = ?", (sense,)).fetchone()
        return (_numbers(row[0]), _numbers(row[1])) if row else ([], [])


def _numbers(blob: bytes) -> list[int]:
    return array("I", blob).tolist()
