"""Gives rooms what they await of the server: the buzzer, and a hearing."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable

from overens.api.judging.queue import RefereeQueue
from overens.api.monitoring import logs
from overens.api.rooms.locks import Locks
from overens.api.rooms.record import Record
from overens.api.rooms.repository import Repository
from overens.api.rooms.transitions import TAKEOVER_MS, Transitions
from overens.engine.game import Alarm, Event, Hearing, Judged, Refusal, TimeUp

__all__ = ["Deadlines"]

_TAKEOVERS = 4  # The rest wait here, where they can still be dropped once another process has judged them.


class Deadlines:
    """A round is closed by the process that `follows` it, whose referee has seen the drafts, or soon after by any."""

    def __init__(
        self,
        repository: Repository,
        transitions: Transitions,
        locks: Locks,
        queue: RefereeQueue,
        follows: Callable[[str], bool],
    ) -> None:
        self._repository = repository
        self._transitions = transitions
        self._locks = locks
        self._queue = queue
        self._follows = follows
        self._takeovers = asyncio.Semaphore(_TAKEOVERS)
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}

    def attend(self, code: str, now_ms: int) -> None:
        """Begin to see to a room that is due. It stays due, and so is tried again, until that succeeds."""
        self._once(code, lambda: self._attend(code, now_ms))

    async def hear(self, record: Record) -> None:
        """Return once the hearing that the room awaits, if any, has been held by this process or another."""
        if isinstance(hearing := record.awaits, Hearing):
            await asyncio.shield(self._once((record.code, hearing), lambda: self._hear(record.code, hearing)))

    async def finish(self) -> None:
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _once(self, key: Hashable, work: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        """One task, however many ask."""

        async def run() -> None:
            try:
                await work()
            finally:
                del self._tasks[key]

        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(run())
        return self._tasks[key]

    async def _attend(self, code: str, now_ms: int) -> None:
        try:
            record = await self._repository.load(code)
            if isinstance(alarm := record.awaits, Alarm) and alarm.at_ms < now_ms:
                if record.foresees and not self._follows(code):
                    await asyncio.sleep((alarm.at_ms + TAKEOVER_MS - now_ms) / 1000)
                record = await self._deliver(code, alarm, TimeUp())
            if self._follows(code):
                await self.hear(record)
            elif isinstance(record.awaits, Hearing):
                async with self._takeovers:
                    await self.hear(await self._repository.load(code))
        except Exception as error:
            logs.setback(error)
            await asyncio.sleep(1)

    async def _hear(self, code: str, hearing: Hearing) -> None:
        await self._deliver(code, hearing, Judged(await self._queue.hear(hearing)))

    async def _deliver(self, code: str, awaited: Alarm | Hearing, event: Event) -> Record:
        """Apply the event only if the room still awaits it, so that it happens once among any number of processes."""

        async def attempt() -> Record:
            record = await self._repository.load(code)
            if record.awaits == awaited and not isinstance(change := self._transitions.play(record, event), Refusal):
                return await self._repository.commit(change)
            return record

        return await self._locks.run(code, attempt)
