"""What a process does unasked: it keeps deadlines, judges early, follows others, counts sockets and sweeps up."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager

from anyio import to_thread

from overens.api.monitoring import logs
from overens.api.rooms.notifier import notifier_for
from overens.api.rooms.service import Rooms
from overens.api.settings import Settings
from overens.api.store import Store

__all__ = ["Background"]

_log = logging.getLogger(__name__)

_DAY_MS = 86_400_000


class Background:
    def __init__(self, rooms: Rooms, store: Store, settings: Settings) -> None:
        self._rooms = rooms
        self._store = store
        self._settings = settings
        self._notifier = notifier_for(store, settings.tick_seconds)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Rounds whose time ran out while no server was up are closed before the first request."""
        await self._count_rooms()
        await self._keep_deadlines()
        await self._rooms.deadlines.finish()
        jobs = {
            self._keep_deadlines: self._settings.tick_seconds,
            self._follow_others: min(self._settings.tick_seconds, 1),
            self._rooms.early.look: self._settings.settle_seconds,
            self._call_rolls: self._settings.roll_call_seconds,
            self._sweep: self._settings.sweep_seconds,
        }
        tasks = [asyncio.create_task(_repeat(job, seconds)) for job, seconds in jobs.items()]
        try:
            with self._rooms.arrivals.running():
                yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            self._rooms.early.close()
            await self._rooms.deadlines.finish()

    async def _keep_deadlines(self) -> None:
        now_ms = self._rooms.arrivals.read_until_ms()  # A round ends only once its last drafts have been read.
        due = await to_thread.run_sync(self._store.due, now_ms)
        for code in random.sample(due, len(due)):  # so that several processes share the work
            self._rooms.deadlines.attend(code, now_ms)

    async def _follow_others(self) -> None:
        watchers = self._rooms.watchers
        async for versions in self._notifier.changes(watchers.codes):
            await _all(
                self._rooms.refresh(code) for code, version in versions.items() if watchers.is_behind(code, version)
            )

    async def _call_rolls(self) -> None:
        """This also finds a watched room that has expired, or a change of which no word came."""
        await _all(map(self._rooms.refresh, self._rooms.watchers.codes()))
        await _all(map(self._rooms.call_roll, self._rooms.watchers.records()))

    async def _sweep(self) -> None:
        steps = self._store.expire(self._rooms.clock() - int(self._settings.keep_days * _DAY_MS))
        expired = 0
        while (deleted := await to_thread.run_sync(next, steps, None)) is not None:
            expired += deleted
        if expired:
            _log.info("Deleted %d old rooms", expired)
        await self._count_rooms()

    async def _count_rooms(self) -> None:
        self._rooms.repository.rooms = await to_thread.run_sync(self._store.count_rooms)


async def _repeat(job: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await job()
        except Exception as error:
            logs.setback(error)
            await asyncio.sleep(0.5)


async def _all(jobs: Iterable[Awaitable[None]]) -> None:
    """Together, so that they share their queries. One room's trouble does not stop the rest."""
    for result in await asyncio.gather(*jobs, return_exceptions=True):
        if isinstance(result, Exception):
            logs.setback(result)
