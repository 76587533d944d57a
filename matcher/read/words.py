"""A word of an answer, and the value that it may have."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from fractions import Fraction
from typing import NamedTuple

__all__ = ["Agreement", "Spelling", "Value", "Word"]


class Spelling(IntEnum):
    RIGHT = 0
    RESTORED = 1
    REPAIRED = 2
    UNKNOWN = 3


class Agreement(Enum):
    SAME = auto()
    PERHAPS = auto()
    DIFFERENT = auto()


@dataclass(frozen=True, slots=True)
class Value:
    """A number, amount, date, time or decade, as names that equal values share.

    `8 hours` is surely `28800 s`, and has the figure `8`, which is how someone would write it with no unit. `6:30` is
    perhaps `18:30`. Only a plain number has a `number`.
    """

    sure: tuple[str, ...]
    figures: tuple[str, ...] = ()
    perhaps: tuple[str, ...] = ()
    number: Fraction | None = None

    def agreement(self, other: "Value") -> Agreement:
        sides = ((self, other), (other, self))
        if any(name in y.sure or name in y.figures for x, y in sides for name in x.sure):
            return Agreement.SAME
        return Agreement.PERHAPS if any(name in y.perhaps for x, y in sides for name in x.sure) else Agreement.DIFFERENT


class Word(NamedTuple):
    """A word as typed and as meant. `lemmas` come likeliest first; those also in `governed` need a word before."""

    text: str
    meant: str
    lemmas: tuple[str, ...]
    tags: str = ""
    zipf: float = 0.0
    spelling: Spelling = Spelling.RIGHT
    value: Value | None = None
    governed: tuple[str, ...] = ()
