"""The referee's findings on one team's two notepads: all that pairing and scoring need to know."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from overens.engine.verdicts import Reason, Verdict

__all__ = ["Answer", "Grid", "Note", "Pair", "Ruling", "Rulings", "Source"]

Source = Literal["players", "precedent", "tie", "default"]  # the referee settles a `tie`, and by `default` a silence


@dataclass(frozen=True)
class Answer:
    """A non-blank answer at its place on a notepad.

    `form` is the text less case, spacing and punctuation. `key` is shared, across all the teams of a round, by answers
    that are the same words however typed or inflected (`Psy`, `pies`). `line` is its place among the question's likely
    answers, if the referee is sure of one.
    """

    text: str
    index: int
    form: str
    key: str
    line: int | None = None


@dataclass(frozen=True)
class Pair:
    """The call on one answer from each notepad."""

    a: str
    b: str
    a_index: int
    b_index: int
    verdict: Verdict
    confidence: float
    reason: Reason


@dataclass(frozen=True)
class Note:
    """A remark on one answer: an unknown word, or a repeat."""

    code: str
    text: str
    notepad: int
    index: int


@dataclass(frozen=True)
class Grid:
    """Two notepads and their cross pairs. A pair left out of `cells` is a refusal that needs no explaining."""

    a: tuple[Answer, ...]
    b: tuple[Answer, ...]
    cells: tuple[Pair, ...]
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Ruling:
    """The last word on two answers. It is the players' own, unless `source` says otherwise."""

    a: Answer
    b: Answer
    match: bool
    source: Source = "players"

    def covers(self, a: Answer, b: Answer) -> bool:
        """Whether this is a ruling on these answers, in either order and however typed or inflected.

        A ruling that tells two forms of one word apart (`glass`, `glasses`) leaves `glass` and `glass` alone.
        """
        if {a.key, b.key} != {self.a.key, self.b.key}:
            return False
        return a.form != b.form or self.a.form == self.b.form


class Rulings:
    """Finds the ruling on a pair without a search through all of them. Of two on one pair, the later wins."""

    def __init__(self, rulings: Iterable[Ruling] = ()) -> None:
        self._by_keys: dict[frozenset[str], list[Ruling]] = defaultdict(list)
        self._partners: dict[str, set[str]] = defaultdict(set)
        for ruling in rulings:
            self.add(ruling)

    def add(self, ruling: Ruling) -> None:
        self._by_keys[frozenset((ruling.a.key, ruling.b.key))].append(ruling)
        self._partners[ruling.a.key].add(ruling.b.key)
        self._partners[ruling.b.key].add(ruling.a.key)

    def on(self, a: Answer, b: Answer) -> Ruling | None:
        made = self._by_keys.get(frozenset((a.key, b.key)), [])
        return next((ruling for ruling in reversed(made) if ruling.covers(a, b)), None)

    def in_grid(self, grid: Grid) -> list[tuple[Answer, Answer, Ruling]]:
        """Each pair of the grid's answers that has been ruled on."""
        return [
            (a, b, ruling)
            for a in grid.a
            if (partners := self._partners.get(a.key))
            for b in grid.b
            if b.key in partners and (ruling := self.on(a, b))
        ]
