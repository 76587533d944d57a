"""The referee's findings on one team's two notepads: all that pairing and scoring need to know."""

from dataclasses import dataclass

from overens.engine.verdicts import Reason, Verdict

__all__ = ["Answer", "Grid", "Note", "Pair", "Ruling"]


@dataclass(frozen=True)
class Answer:
    """A non-blank answer at its place on a notepad.

    `form` is the text less case, spacing and punctuation. `key` is shared, across all the teams of a round, by answers
    that are the same words however typed or inflected (`Psy`, `pies`).
    """

    text: str
    index: int
    form: str
    key: str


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
    """The players' word on two answers."""

    a: Answer
    b: Answer
    match: bool

    def covers(self, a: Answer, b: Answer) -> bool:
        """Whether this is a ruling on these answers, in either order and however typed or inflected.

        A ruling that tells two forms of one word apart (`glass`, `glasses`) leaves `glass` and `glass` alone.
        """
        if {a.key, b.key} != {self.a.key, self.b.key}:
            return False
        return a.form != b.form or self.a.form == self.b.form
