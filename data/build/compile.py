"""Writing word forms and senses into the lexicon's SQLite file."""

import sqlite3
import zlib
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from functools import cache
from itertools import accumulate, chain
from pathlib import Path

from tqdm import tqdm

from overens.data.build.sources import Sense
from overens.engine.verdicts import Language
from overens.matcher._store import SCHEMA, VERSION, Form, Store
from overens.matcher.knowledge.lexicon import Source
from overens.matcher.lang.letters import fold
from overens.matcher.read.reader import Reader

__all__ = ["write_lexicon"]

_MAX_WORDS = 3
_MIN_ZIPF = 1.5  # An entry with a rarer word is left out: no player writes it.


def write_lexicon(path: Path, forms: Mapping[Language, Iterable[Form]], senses: Sequence[Sense]) -> None:
    """Forms go in first, so that entries can be keyed by the same reader that will look them up."""
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"{SCHEMA} PRAGMA user_version = {VERSION};")
        for language, rows in forms.items():
            db.executemany("INSERT INTO forms VALUES (?, ?, ?, ?, ?, ?)", (_row(language, form) for form in rows))
        db.commit()

        numbers = {(sense.source, sense.name): n * len(Source) + sense.source for n, sense in enumerate(senses)}
        entries = _entries(Reader(Store(path), repair=False), senses, numbers)
        db.executemany("INSERT INTO entries VALUES (?, ?, ?)", sorted(entries))
        for name in ("broader", "opposite"):
            db.execute("INSERT INTO relations VALUES (?, ?, ?)", (name, *_relation(name, senses, numbers)))
        db.commit()
        db.execute("VACUUM")


def _row(language: Language, form: Form) -> tuple[str | int, ...]:
    folded = fold(form.text)
    return language, folded, form.text * (form.text != folded), round(form.zipf * 10), form.tags, form.lemmas


def _entries(
    reader: Reader, senses: Sequence[Sense], numbers: Mapping[tuple[Source, str], int]
) -> list[tuple[Language, str, bytes]]:
    @cache
    def keys(language: Language, text: str) -> tuple[str, ...]:
        phrase = reader.read(text, next(each for each in reader.languages if each.code == language))
        if len(phrase.words) > _MAX_WORDS or any(word.zipf < _MIN_ZIPF for word in phrase.words):
            return ()
        # A lone headword is its own lemma: `glasses` must not lend its senses to `glass`.
        return phrase.keys[: 1 if len(phrase.words) == 1 else 8]

    places: dict[tuple[Language, str], dict[int, float]] = defaultdict(dict)
    for sense in tqdm(senses, "Keying senses"):
        for (language, text), place in sense.members.items():
            for key in keys(language, text):
                places[language, key].setdefault(numbers[sense.source, sense.name], place)
    return [(*entry, _blob(sorted(found, key=found.__getitem__))) for entry, found in places.items()]


def _relation(name: str, senses: Sequence[Sense], numbers: Mapping[tuple[Source, str], int]) -> list[bytes]:
    """Where each sense's targets start, and all the targets."""
    targets: list[list[int]] = [[] for _ in range(len(senses) * len(Source))]
    for sense in senses:
        targets[numbers[sense.source, sense.name]] += (numbers[sense.source, other] for other in getattr(sense, name))
    return [zlib.compress(_blob(each)) for each in (accumulate(map(len, targets), initial=0), chain(*targets))]


def _blob(numbers: Iterable[int]) -> bytes:
    return array("I", numbers).tobytes()
