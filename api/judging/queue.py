"""Runs the referee in a thread of its own, so that it never blocks the event loop, and decides who is next."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from itertools import count
from queue import PriorityQueue
from typing import TypeVar

from overens.api import errors
from overens.api.judging import fallback
from overens.api.monitoring import counts
from overens.api.monitoring.metrics import Metrics
from overens.api.settings import Settings
from overens.engine.game import Hearing
from overens.engine.grid import Grid
from overens.engine.verdicts import Judgement
from overens.matcher import Referee, RoundResult
from overens.matcher.requests import MatchRequest, ScoreRequest

__all__ = ["RefereeQueue"]

Result = TypeVar("Result")

_ATTEMPTS = 3
_log = logging.getLogger(__name__)


class RefereeQueue:
    """A room is heard as soon as the call under way ends. Other callers queue, within a length and a time."""

    def __init__(self, referee: Referee, metrics: Metrics, settings: Settings) -> None:
        self._referee = referee
        self._metrics = metrics
        self._settings = settings
        self._thread = ThreadPoolExecutor(1, "referee")
        self._queue: PriorityQueue[tuple[bool, int, Callable[[], None]]] = PriorityQueue()
        self._tickets = count()
        self._callers = 0

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def hear(self, hearing: Hearing) -> tuple[Grid, ...]:
        """A game goes on even if the referee keeps failing on its round."""
        call = partial(self._referee.grids, hearing.notepads, hearing.question, hearing.language)
        for _ in range(_ATTEMPTS):
            try:
                return await self._in_turn("room", call)
            except Exception:
                _log.exception("The referee failed on a round")
        self._metrics.failures.inc()
        return fallback.grids(hearing)

    async def judge(self, request: MatchRequest) -> Judgement:
        judgement = await self._for_caller("match", partial(self._referee.judge, **dict(request)))
        self._metrics.count([counts.Call(judgement.verdict)], "match")
        return judgement

    async def score(self, request: ScoreRequest) -> RoundResult:
        result = await self._for_caller("score", partial(self._referee.score, **dict(request)))
        self._metrics.count(counts.shown(result.teams), "score")
        return result

    async def _for_caller(self, source: str, call: Callable[[], Result]) -> Result:
        if self._callers >= self._settings.referee_queue:
            raise errors.ProblemError(503, errors.OVERLOADED)
        give_up = time.monotonic() + self._settings.patience_seconds
        self._callers += 1
        try:
            return await self._in_turn(source, call, give_up)
        finally:
            self._callers -= 1

    async def _in_turn(self, source: str, call: Callable[[], Result], give_up: float | None = None) -> Result:
        future: Future[Result] = Future()

        def run() -> None:
            if not future.set_running_or_notify_cancel():
                return
            try:
                if give_up and time.monotonic() > give_up:
                    raise errors.ProblemError(503, errors.OVERLOADED)
                with self._metrics.referee.labels(source).time():
                    result = call()
                future.set_result(result)
            except Exception as error:
                future.set_exception(error)

        self._queue.put((source != "room", next(self._tickets), run))
        self._thread.submit(lambda: self._queue.get()[2]())  # whichever is first in the queue by then
        with self._metrics.queue.track_inprogress():
            return await asyncio.wrap_future(future)
