"""Runs the referee in threads, so that it never blocks the event loop."""

from functools import partial

from anyio import CapacityLimiter, to_thread

from overens.engine.game import Hearing
from overens.engine.grid import Grid
from overens.engine.verdicts import Judgement
from overens.matcher import Referee, RoundResult
from overens.matcher.requests import MatchRequest, ScoreRequest

__all__ = ["Bench"]


class Bench:
    """Rooms have threads of their own, and do not queue behind anonymous calls."""

    def __init__(self, referee: Referee, threads: int) -> None:
        self._referee = referee
        self._for_rooms = CapacityLimiter(threads)
        self._for_callers = CapacityLimiter(threads)

    async def hear(self, hearing: Hearing) -> tuple[Grid, ...]:
        call = partial(self._referee.grids, hearing.notepads, hearing.question, hearing.language)
        return await to_thread.run_sync(call, limiter=self._for_rooms)

    async def judge(self, request: MatchRequest) -> Judgement:
        return await to_thread.run_sync(partial(self._referee.judge, **dict(request)), limiter=self._for_callers)

    async def score(self, request: ScoreRequest) -> RoundResult:
        return await to_thread.run_sync(partial(self._referee.score, **dict(request)), limiter=self._for_callers)
