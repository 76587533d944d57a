"""Shows the referee each answer once it has settled, so that little is left to do at the buzzer."""

import asyncio
from dataclasses import dataclass, replace

from overens.api.judging.queue import RefereeQueue
from overens.api.rooms.record import Record
from overens.api.rooms.repository import Repository
from overens.api.rooms.transitions import Change, Clock
from overens.engine.game import Alarm, Hearing

__all__ = ["EarlyJudging"]

_LAST_MS = 3000  # From a second before the buzzer to the close, no answer is given time to settle.
_FORGOTTEN_MS = 900_000  # A round in which nothing has changed for this long is no longer followed.


@dataclass
class _Round:
    seen: Hearing  # the drafts at the last look
    changed_ms: int
    shown: Hearing | None = None
    task: asyncio.Task[None] | None = None


class EarlyJudging:
    """The process that opens a round follows it, wherever its drafts arrive, so that only one referee does the work."""

    def __init__(self, repository: Repository, queue: RefereeQueue, clock: Clock) -> None:
        self._repository = repository
        self._queue = queue
        self._clock = clock
        self._rounds: dict[str, _Round] = {}

    def follows(self, code: str) -> bool:
        return code in self._rounds

    def notice(self, change: Change) -> None:
        """Begin or cease to follow a room that this process has just changed."""
        record = change.record
        if record.foresees is None:
            self._drop(record)
        elif not (change.before and change.before.foresees):
            self._rounds[record.code] = _Round(record.foresees, self._clock())

    async def look(self) -> None:
        """An answer has settled if it was there at the last look too."""
        for code in await self._repository.catch_up(list(self._rounds)):
            self._rounds.pop(code, None)
        for code, round_ in list(self._rounds.items()):
            if record := self._repository.recall(code):
                self._look_at(record, round_)

    def close(self) -> None:
        for round_ in self._rounds.values():
            if round_.task:
                round_.task.cancel()

    def _look_at(self, record: Record, round_: _Round) -> None:
        drafts, now_ms = record.foresees, self._clock()
        if drafts is None or (drafts == round_.seen and now_ms - round_.changed_ms > _FORGOTTEN_MS):
            self._drop(record)
            return
        ending = isinstance(record.awaits, Alarm) and record.awaits.at_ms - now_ms < _LAST_MS
        settled = drafts if ending or drafts == round_.seen else _in_both(drafts, round_.seen)
        if drafts != round_.seen:
            round_.seen, round_.changed_ms = drafts, now_ms
        if round_.task is None or round_.task.done():
            news, round_.shown = _news(settled, round_.shown), settled
            if news.notepads:
                round_.task = asyncio.create_task(self._queue.prepare(news, ending=ending))

    def _drop(self, record: Record) -> None:
        """The writing is over. The room stays this process's own until it has been judged."""
        if round_ := self._rounds.get(record.code):
            if round_.task:
                round_.task.cancel()
            if not isinstance(record.awaits, Hearing):
                del self._rounds[record.code]


def _in_both(drafts: Hearing, earlier: Hearing) -> Hearing:
    known = {answer for pair in earlier.notepads for notepad in pair for answer in notepad}
    kept = ((tuple(filter(known.__contains__, a)), tuple(filter(known.__contains__, b))) for a, b in drafts.notepads)
    return replace(drafts, notepads=tuple(kept))


def _news(settled: Hearing, shown: Hearing | None) -> Hearing:
    """The pairs of notepads that hold an answer which the referee has not yet been shown there."""
    before = dict(enumerate(shown.notepads if shown else ()))
    pairs = (
        pair
        for team, pair in enumerate(settled.notepads)
        if any({*new} - {*old} for new, old in zip(pair, before.get(team, ((), ())), strict=True))
    )
    return replace(settled, notepads=tuple(pairs))
