"""Which ruling, if any, covers a pair of answers."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from overens.matcher.identity import Likeness, likeness, loose_keys
from overens.matcher.knowledge.terms import Term

__all__ = ["ReadRuling", "RulingIndex"]

_OF_ONE_PAIR = 32  # of the rulings on forms of the same two words, the latest

_ByKey = dict[str, set[int]]


class ReadRuling(NamedTuple):
    a: Term
    b: Term
    match: bool
    standing: bool

    def covers(self, a: Term, b: Term) -> bool:
        """In either order. One that tells `glass` from `glasses` leaves `glass` and `glass` alone."""
        if self.a.form == self.b.form:
            return bool(likeness(a, self.a) and likeness(b, self.b))
        sides = {self._side(a), self._side(b)}
        return None not in sides and len(sides) == 2

    def _side(self, term: Term) -> str | None:
        to_a, to_b = likeness(term, self.a), likeness(term, self.b)
        if max(to_a, to_b) is Likeness.NONE:
            return None
        return "either" if to_a == to_b else "a" if to_a > to_b else "b"


class RulingIndex:
    """Of two rulings that cover a pair, the later wins."""

    def __init__(self, rulings: Iterable[ReadRuling]) -> None:
        self._rulings = [*rulings]
        self._sides: tuple[_ByKey, _ByKey] = defaultdict(set), defaultdict(set)
        for number, ruling in enumerate(self._rulings):
            for by_key, term in zip(self._sides, (ruling.a, ruling.b), strict=True):
                for key in loose_keys(term):
                    by_key[key].add(number)
        self._naming: dict[Term, list[set[int]]] = {}

    def names(self, term: Term) -> bool:
        """Whether any ruling may be about this answer."""
        return bool(self._rulings) and any(self._as_each_side(term))

    def on(self, a: Term, b: Term) -> ReadRuling | None:
        if not self._rulings:
            return None
        (a_first, a_second), (b_first, b_second) = self._as_each_side(a), self._as_each_side(b)
        latest = sorted((a_first & b_second) | (a_second & b_first), reverse=True)[:_OF_ONE_PAIR]
        return next((self._rulings[number] for number in latest if self._rulings[number].covers(a, b)), None)

    def _as_each_side(self, term: Term) -> list[set[int]]:
        if term not in self._naming:
            keys = loose_keys(term)
            self._naming[term] = [{number for key in keys for number in side.get(key, ())} for side in self._sides]
        return self._naming[term]
