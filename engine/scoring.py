"""Points for a round of Absolut överens, in each of its five modes."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from overens.engine.grid import Grid, Note, Pair, Ruling
from overens.engine.pairing import Circled, joins_circled, pair_up
from overens.engine.verdicts import Language, Verdict

__all__ = ["Entry", "Mode", "TeamResult", "score_round"]


class Mode(StrEnum):
    BASIC = "basic"
    MOST = "most"
    GAMBLERS = "gamblers"
    CIRCLED = "circled"
    LETTER = "letter"

    @property
    def answer_limit(self) -> int:
        return 50 if self is Mode.MOST else 5


@dataclass(frozen=True)
class Entry:
    """What one team hands in. A bet or a circle counts only in its own mode."""

    name: str
    grid: Grid
    bet: int | None = None
    circled: Circled = (None, None)


@dataclass(frozen=True)
class TeamResult:
    """`matches` and `points` count `match` pairs only; `points_if_confirmed` counts every team's `ask` pairs too."""

    name: str
    matches: int
    points: int
    points_if_confirmed: int
    pairs: tuple[Pair, ...]
    near_misses: tuple[Pair, ...]
    notes: tuple[Note, ...]


def score_round(
    mode: Mode, entries: Sequence[Entry], rulings: Sequence[Ruling] = (), language: Language = "en"
) -> tuple[TeamResult, ...]:
    """Pair and score every team. The rulings hold for all of them; `language` words their reason."""
    pairings = [
        pair_up(entry.grid, rulings, entry.circled if mode is Mode.CIRCLED else (None, None), language)
        for entry in entries
    ]
    matched = [[pair for pair in pairing.pairs if pair.verdict is Verdict.MATCH] for pairing in pairings]
    points = _points(mode, entries, matched)
    if_confirmed = _points(mode, entries, [pairing.pairs for pairing in pairings])
    return tuple(
        TeamResult(entry.name, len(matches), now, later, pairing.pairs, pairing.near_misses, pairing.notes)
        for entry, pairing, matches, now, later in zip(entries, pairings, matched, points, if_confirmed, strict=True)
    )


def _points(mode: Mode, entries: Sequence[Entry], counted: Sequence[Sequence[Pair]]) -> list[int]:
    most = max(map(len, counted), default=0)
    return [len(pairs) * _multiplier(mode, entry, pairs, most) for entry, pairs in zip(entries, counted, strict=True)]


def _multiplier(mode: Mode, entry: Entry, pairs: Sequence[Pair], most: int) -> int:
    match mode:
        case Mode.MOST if len(pairs) < most:
            return 0
        case Mode.GAMBLERS if entry.bet == len(pairs):
            return 2
        case Mode.CIRCLED if any(joins_circled(entry.grid, pair, entry.circled) for pair in pairs):
            return 2
        case _:
            return 1
