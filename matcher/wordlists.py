"""The small words of each language, from `data/words.toml`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from overens import data
from overens.engine.verdicts import Language

__all__ = ["DATA", "LANGUAGES", "WordLists", "other_language", "word_lists"]

DATA = Path(data.__file__).parent
LANGUAGES: tuple[Language, Language] = ("en", "pl")


@dataclass(frozen=True)
class WordLists:
    determiners: frozenset[str]
    particles: frozenset[str]
    conjunctions: frozenset[str]
    prepositions: frozenset[str]
    contrasts: frozenset[str]
    negations: frozenset[str]
    light: frozenset[str]
    doings: frozenset[str]
    framing: frozenset[str]
    cardinals: dict[str, int]
    ordinals: dict[str, int]
    sounds: tuple[tuple[str, str], ...]


@cache
def word_lists(language: Language) -> WordLists:
    lists: dict[str, str] = tomllib.loads((DATA / "words.toml").read_text(encoding="utf-8"))[language]

    def pairs(name: str) -> list[tuple[str, str]]:
        return [item.partition("=")[::2] for item in lists.pop(name).split()]

    cardinals, ordinals = ({word: int(value) for word, value in pairs(name)} for name in ("cardinals", "ordinals"))
    sounds = tuple(pairs("sounds"))
    sets = {name: frozenset(words.split()) for name, words in lists.items()}
    return WordLists(cardinals=cardinals, ordinals=ordinals, sounds=sounds, **sets)


def other_language(language: Language) -> Language:
    return "pl" if language == "en" else "en"
