"""Which answers of a round are the same words, so that a repeat counts once and a ruling reaches every spelling."""

from collections import defaultdict
from collections.abc import Iterable

from overens.matcher.decide.rules import same_words
from overens.matcher.knowledge.terms import Term

__all__ = ["identify"]


def identify(answers: Iterable[Term], ruled: Iterable[Term]) -> dict[str, str]:
    """A key for each form, whatever the order of the terms. The words of rulings do not change how answers group.

    A term joins a group only if it is the same as every member, and right spellings go first: `ladowac` joins
    `lądować` or `ładować`, but does not join those two to each other.
    """
    keys: dict[str, str] = {}
    groups: dict[str, list[list[Term]]] = defaultdict(list)
    for term in (*sorted(set(answers), key=_precedence), *sorted(set(ruled), key=_precedence)):
        if term.form in keys:
            continue
        nearby = (group for key in term.phrase.keys for group in groups[key])
        group = next((group for group in nearby if all(same_words(term, member) for member in group)), [])
        if not group:
            for key in term.keys:
                groups[key].append(group)
        group.append(term)
        keys[term.form] = group[0].form
    return keys


def _precedence(term: Term) -> tuple[int, str, str]:
    return term.spelling, term.form, term.phrase.language.code
