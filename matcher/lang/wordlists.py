"""The small words of a language, from its files in `data/lang/`. `en.toml` says what each list is for."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict

from overens.matcher._paths import DATA

__all__ = ["WordLists", "bundled_words"]


def _phrases(text: str) -> list[str]:
    return [" ".join(item.split()) for item in text.split(",") if item.strip()]


def _word_pairs(text: str) -> list[tuple[str, str]]:
    return [item.partition("=")[::2] for item in text.split()]


_Words = Annotated[frozenset[str], BeforeValidator(str.split)]
_Phrases = Annotated[tuple[str, ...], BeforeValidator(_phrases)]
_Pairs = Annotated[tuple[tuple[str, str], ...], BeforeValidator(_word_pairs)]
_Numbers = Annotated[dict[str, int], BeforeValidator(lambda text: dict(_word_pairs(text)))]
_Table = Annotated[dict[str, str], BeforeValidator(lambda text: dict(item.split("=") for item in _phrases(text)))]


class WordLists(BaseModel):
    """A language may leave any list out."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    everyday: _Words = frozenset()
    stop_words: _Words = frozenset()
    contractions: _Table = {}
    rewrites: tuple[tuple[re.Pattern[str], str], ...] = ()
    sounds: _Pairs = ()

    determiners: _Words = frozenset()
    openers: _Words = frozenset()
    letter_marks: _Words = frozenset()
    particles: _Words = frozenset()
    conjunctions: _Words = frozenset()
    prepositions: _Words = frozenset()
    contrasts: _Words = frozenset()
    opposites: _Pairs = ()
    negations: _Words = frozenset()
    negating_prefixes: _Words = frozenset()
    light: _Words = frozenset()
    doings: _Words = frozenset()
    framing: _Words = frozenset()
    gerund_endings: _Words = frozenset()
    plural_endings: _Pairs = ()
    changing_plurals: _Words = frozenset()

    fillers_before: _Phrases = ()
    fillers_after: _Phrases = ()
    incomplete: _Words = frozenset()
    choices: _Words = frozenset()
    counted: _Words = frozenset()

    signs: _Words = frozenset()
    cardinals: _Numbers = {}
    vague_numbers: _Words = frozenset()
    ordinals: _Numbers = {}
    ordinal_endings: _Words = frozenset()
    multipliers: _Numbers = {}
    fractions: _Table = {}
    denominators: _Numbers = {}
    points: _Words = frozenset()
    decimal_comma: bool = False
    months: _Numbers = {}
    dates: _Phrases = ()
    decades: _Phrases = ()
    decade_names: _Numbers = {}
    clock: _Table = {}
    day_parts: _Table = {}
    named_hours: _Numbers = {}
    units: _Table = {}
    whole_units: _Words = frozenset()

    @classmethod
    def read(cls, *paths: Path) -> Self:
        """A list that stands in several files is joined."""
        lists: dict[str, str] = {}
        for path in paths:
            for name, items in tomllib.loads(path.read_text(encoding="utf-8")).items():
                lists[name] = lists[name] + items if name in lists else items
        return cls.model_validate(lists)


def bundled_words(code: str) -> WordLists:
    return WordLists.read(*(DATA / "lang" / f"{name}.toml" for name in ("common", code, f"{code}.spacy")))
