"""Which answers are the same words, so that a repeat counts once and a ruling reaches every spelling."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from enum import IntEnum
from functools import cache

from overens.matcher._paths import DATA
from overens.matcher.decide.rules import same_words
from overens.matcher.knowledge.terms import Term

__all__ = ["Likeness", "identify", "likeness", "loose_keys", "ruling_words"]


class Likeness(IntEnum):
    NONE = 0
    PLACED = 1  # `garaż` and `w garażu`, but not `na szafce` and `w szafce`
    WORDS = 2
    FORM = 3


def likeness(a: Term, b: Term) -> Likeness:
    if a.form == b.form:
        return Likeness.FORM
    if same_words(a, b):
        return Likeness.WORDS
    return Likeness.NONE if a.keys.isdisjoint(_unplaced(b)) and b.keys.isdisjoint(_unplaced(a)) else Likeness.PLACED


def loose_keys(term: Term) -> set[str]:
    """Two terms with any likeness share one of these."""
    return {term.form, *term.keys, *_unplaced(term)}


def identify(answers: Iterable[Term]) -> dict[str, str]:
    """A key for each form, whatever the order of the terms.

    A term joins a group only if it is like every member, and right spellings go first: `ladowac` joins `lądować` or
    `ładować`, but does not join those two to each other.
    """
    keys: dict[str, str] = {}
    groups: dict[str, list[list[Term]]] = defaultdict(list)
    for term in sorted(set(answers), key=_precedence):
        if term.form in keys:
            continue
        own = (*term.phrase.keys, *_unplaced(term))
        nearby = (group for key in own for group in groups[key])
        group = next((group for group in nearby if all(likeness(term, member) for member in group)), [])
        if not group:
            for key in own:
                groups[key].append(group)
        group.append(term)
        keys[term.form] = group[0].form
    return keys


@cache
def ruling_words(name: str) -> frozenset[str]:
    """One of the lists in `data/rulings.toml`, in all languages together."""
    languages = tomllib.loads((DATA / "rulings.toml").read_text(encoding="utf-8"))
    return frozenset(word for lists in languages.values() for word in lists[name].split())


def _unplaced(term: Term) -> tuple[str, ...]:
    """The keys of what follows an opening `in` or `w`, if there is one."""
    first, *rest = term.phrase.words
    return replace(term.phrase, words=tuple(rest)).keys if rest and first.text in ruling_words("places") else ()


def _precedence(term: Term) -> tuple[int, str, str]:
    return term.spelling, term.form, term.phrase.language.code
