"""Tells a deck's language from its commonest words, so that no lexicon has to be loaded."""

import re
from collections.abc import Sequence

from overens.engine.verdicts import Language

__all__ = ["language_of"]

_SIGNS: dict[Language, re.Pattern[str]] = {
    "pl": re.compile(r"[ąćęłńśźż]|\b(co|czego|czym|kto|kogo|gdzie|kiedy|jak\w*|któr\w+|rzeczy|na|w|z|nie|jest)\b"),
    "en": re.compile(r"\b(what|who|which|where|when|why|how|things?|something|name|the|you|your|that|of|in|is)\b"),
}


def language_of(questions: Sequence[str]) -> Language | None:
    """The language that most of the questions show signs of, if it has at least twice as many as the other."""
    counts = {language: sum(bool(signs.search(q.casefold())) for q in questions) for language, signs in _SIGNS.items()}
    best = max(counts, key=counts.__getitem__)
    return best if 2 * counts[best] > len(questions) and counts[best] >= 2 * min(counts.values()) else None
