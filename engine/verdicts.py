"""What the referee can say about two answers."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

__all__ = ["Judgement", "Language", "Reason", "Side", "Verdict"]

Language = Literal["pl", "en"]
Side = Literal["a", "b"]


class Verdict(StrEnum):
    """`match` counts at once, `ask` counts when the players confirm it, `no` does not count."""

    MATCH = "match"
    ASK = "ask"
    NO = "no"


@dataclass(frozen=True)
class Reason:
    """A stable code for programs and a sentence for a player to read aloud.

    When the code is `narrower`, the field of that name says which answer is the more specific.
    """

    code: str
    text: str
    narrower: Side | None = field(default=None, compare=False)  # A pair has one reason in either order.


@dataclass(frozen=True)
class Judgement:
    """A verdict, with the calibrated probability that a table would accept the pair."""

    verdict: Verdict
    confidence: float
    reason: Reason
