"""Finding a guess on a board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from overens.engine.grid import Pair
from overens.engine.pairing import PRECEDENT, RULING
from overens.engine.verdicts import Reason, Verdict
from overens.matcher.requests import BoardEntry

__all__ = ["GuessResult", "best_guess"]

_SUREST_LAST = (Verdict.NO, Verdict.ASK, Verdict.MATCH)
_LIKELY = 0.5
_AUTHORITY = {RULING: 2, PRECEDENT: 1}


@dataclass(frozen=True)
class GuessResult:
    """`id` is that of the board's entry, or null when the verdict is `no`. The guess is side `a` of the reason.

    `nearest` is the id of the entry that the reason is about, whatever the verdict. It is null only for a blank.
    """

    id: str | int | None
    verdict: Verdict
    confidence: float
    reason: Reason
    nearest: str | int | None = None


def best_guess(board: Sequence[BoardEntry], calls: Sequence[Pair]) -> GuessResult:
    """`calls` are on the guess and each wording of the board in turn. Of equal entries, the first is taken."""
    entry, call = max(_by_entry(board, calls), key=lambda found: (_tells(found[1]), _rank(found[1])))
    found = None if call.verdict is Verdict.NO else entry.id
    nearest = None if call.reason.code == "blank" else entry.id
    return GuessResult(found, call.verdict, call.confidence, call.reason, nearest)


def _by_entry(board: Sequence[BoardEntry], calls: Sequence[Pair]) -> Iterator[tuple[BoardEntry, Pair]]:
    """An entry is one thing, so a ruling on one of its wordings holds for all, save one that the guess repeats."""
    entries = [number for number, entry in enumerate(board) for _ in entry.answers]
    of_entry: dict[int, list[Pair]] = {}
    for call in calls:
        of_entry.setdefault(entries[call.b_index], []).append(call)
    for number, its in of_entry.items():
        yield board[number], max(its, key=lambda call: (call.reason.code == "same", _authority(call), _rank(call)))


def _authority(call: Pair) -> int:
    return _AUTHORITY.get(call.reason.code, 0)


def _tells(call: Pair) -> bool:
    """`saw` is plainly one of the `tools`, which tells more than that it might just be `wood`."""
    return call.reason.narrower is not None or (call.verdict is not Verdict.NO and call.confidence >= _LIKELY)


def _rank(call: Pair) -> tuple[int, bool, int, bool, float]:
    """Of refusals, one that says the guess is too broad or too narrow tells the most."""
    telling = call.verdict is Verdict.NO and call.reason.narrower is not None
    return _SUREST_LAST.index(call.verdict), call.reason.code == "same", _authority(call), telling, call.confidence
