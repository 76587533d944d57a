"""The small words of a language, from its file in `data/lang/`."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

__all__ = ["WordLists"]

_NONE: frozenset[str] = frozenset()


@dataclass(frozen=True)
class WordLists:
    determiners: frozenset[str] = _NONE
    openers: frozenset[str] = _NONE
    letter_marks: frozenset[str] = _NONE
    particles: frozenset[str] = _NONE
    conjunctions: frozenset[str] = _NONE
    prepositions: frozenset[str] = _NONE
    contrasts: frozenset[str] = _NONE
    negations: frozenset[str] = _NONE
    light: frozenset[str] = _NONE
    doings: frozenset[str] = _NONE
    framing: frozenset[str] = _NONE
    negating_prefixes: frozenset[str] = _NONE
    everyday: frozenset[str] = _NONE
    cardinals: dict[str, int] = field(default_factory=dict)
    ordinals: dict[str, int] = field(default_factory=dict)
    sounds: tuple[tuple[str, str], ...] = ()

    @classmethod
    def read(cls, path: Path) -> Self:
        lists: dict[str, str] = tomllib.loads(path.read_text(encoding="utf-8"))

        def pairs(name: str) -> list[tuple[str, str]]:
            return [item.partition("=")[::2] for item in lists.pop(name, "").split()]

        cardinals, ordinals = ({word: int(value) for word, value in pairs(name)} for name in ("cardinals", "ordinals"))
        sounds = tuple(pairs("sounds"))
        sets = {name: frozenset(words.split()) for name, words in lists.items()}
        return cls(cardinals=cardinals, ordinals=ordinals, sounds=sounds, **sets)
