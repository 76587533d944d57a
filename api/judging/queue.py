"""Decides which calls are with the referee, where they take turns in slices, and which wait."""

import asyncio
import logging
import math
import pickle
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from overens.api import errors
from overens.api.judging import fallback, hearings
from overens.api.judging.opinions import advised
from overens.api.judging.process import RefereeProcess
from overens.api.judging.threads import RefereeThreads
from overens.api.monitoring.metrics import Metrics
from overens.api.settings import Settings
from overens.engine.game import Hearing
from overens.engine.grid import Grid
from overens.matcher import Referee
from overens.matcher.jobs.second_opinion import SecondOpinion

__all__ = ["RefereeQueue"]

Result = TypeVar("Result")

_ATTEMPTS = 3
# Calls of one size that are with the referee at once. A busy event loop is slow to send the next, so early judging
# gives way to the requests, until the round is ending and the referee must not sit idle.
_PLACES = {"room": 8, "draft": 2, "last draft": 16, "caller": 8}
_log = logging.getLogger(__name__)


class RefereeQueue:
    """A call waits only behind those of its own kind and of about its own size, so never behind a far costlier one.

    Cancelling a call drops its work, whether it is waiting or under way.
    """

    def __init__(
        self,
        referee: RefereeThreads | RefereeProcess,
        metrics: Metrics,
        settings: Settings,
        second_opinion: SecondOpinion | None = None,
    ) -> None:
        self._second_opinion = second_opinion
        self._referee = referee
        self._metrics = metrics
        self._settings = settings
        self._lanes: dict[tuple[str, int], asyncio.Semaphore] = {}
        self._callers = 0

    def close(self) -> None:
        self._referee.close()

    async def ask(self, source: str, call: Callable[[Referee], Result]) -> Result:
        """A caller's call, such as `methodcaller("judge", "dog", "cat")`. It must pickle, and `source` is for metrics.

        It gets a 503 if too many are waiting, or once it has waited `patience_seconds` without beginning.
        """
        if self._callers >= self._settings.referee_queue:
            raise errors.ProblemError(503, errors.OVERLOADED)
        self._callers += 1
        try:
            return await self._advised("caller", source, call, self._settings.patience_seconds)
        finally:
            self._callers -= 1

    async def hear(self, hearing: Hearing) -> tuple[Grid, ...]:
        """A game goes on even if the referee keeps failing on its round."""
        for _ in range(_ATTEMPTS):
            try:
                return await self._advised("room", "room", partial(hearings.grids, hearing))
            except Exception:
                _log.exception("The referee failed on a round")
        self._metrics.failures.inc()
        return fallback.grids(hearing)

    async def prepare(self, hearing: Hearing, *, ending: bool) -> None:
        """Let the referee meet these answers before the round ends."""
        try:
            await self._run("last draft" if ending else "draft", "draft", partial(hearings.prepare, hearing))
        except Exception:
            _log.exception("The referee failed on a draft")

    async def _advised(
        self, kind: str, source: str, call: Callable[[Referee], Result], patience: float | None = None
    ) -> Result:
        if self._second_opinion is None:
            return await self._run(kind, source, call, patience)
        result, doubts = await self._run(kind, source, partial(advised, call, {}), patience)
        if doubts and (opinions := await self._second_opinion.ask(doubts)):
            result, _ = await self._run(kind, source, partial(advised, call, opinions))
        return result

    async def _run(
        self, kind: str, source: str, call: Callable[[Referee], Result], patience: float | None = None
    ) -> Result:
        size = int(math.log(len(pickle.dumps(call)), 4))
        lane = self._lanes.setdefault((kind, size), asyncio.Semaphore(_PLACES[kind]))
        with self._metrics.queue.track_inprogress():
            try:
                async with asyncio.timeout(patience):
                    await lane.acquire()
            except TimeoutError:
                raise errors.ProblemError(503, errors.OVERLOADED) from None
            try:
                with self._metrics.referee.labels(source).time():
                    return await asyncio.wrap_future(self._referee.submit(call))
            finally:
                lane.release()
