"""Which ruling, if any, covers a pair of answers."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from overens.matcher.identity import Likeness, likeness, loose_keys
from overens.matcher.knowledge.terms import Term

__all__ = ["ReadRuling", "RulingIndex"]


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
    """The rulings that bear on one request. Of two that cover a pair, the later wins."""

    def __init__(self, rulings: Sequence[ReadRuling]) -> None:
        self._rulings = rulings
        self._by_key: dict[str, set[int]] = defaultdict(set)
        for number, ruling in enumerate(rulings):
            for key in loose_keys(ruling.a) | loose_keys(ruling.b):
                self._by_key[key].add(number)
        self._naming = cache(self._find_naming)

    def names(self, term: Term) -> bool:
        """Whether any ruling may be about this answer."""
        return bool(self._rulings and self._naming(term))

    def on(self, a: Term, b: Term) -> ReadRuling | None:
        latest_first = (self._rulings[number] for number in sorted(self._naming(a) & self._naming(b), reverse=True))
        return next((ruling for ruling in latest_first if ruling.covers(a, b)), None)

    def _find_naming(self, term: Term) -> set[int]:
        return {number for key in loose_keys(term) for number in self._by_key.get(key, ())}
