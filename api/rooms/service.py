"""Rooms on the event loop: one change at a time to each, done in a thread, then shown to those who watch."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

import anyio
from anyio import to_thread

from overens.api import errors
from overens.api.bench import Bench
from overens.api.rooms import keys
from overens.api.rooms.desk import Desk, Reply, seat_of
from overens.api.rooms.hub import Hub, Watcher
from overens.api.rooms.ledger import Clock, Ledger, retried
from overens.api.rooms.notifier import Notifier
from overens.api.rooms.presence import Presence
from overens.api.rooms.record import Record
from overens.api.settings import Settings
from overens.api.store import ConflictError, Store
from overens.engine.game import Alarm, Event, Hearing, Judged, Refusal, TimeUp

__all__ = ["Rooms"]

_log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, store: Store, notifier: Notifier, bench: Bench, settings: Settings, clock: Clock) -> None:
        self.ledger = Ledger(store, clock, int(1000 * settings.away_seconds))
        self.presence = Presence(self.ledger)
        self.notifier = notifier
        self.hub = Hub()
        self._desk = Desk(self.ledger, self.presence)
        self._bench = bench
        self._goodbye_ms = int(1000 * settings.goodbye_seconds)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._attending: dict[str, asyncio.Task[None]] = {}

    async def create(self, body: object, key: str | None) -> bytes:
        return (await to_thread.run_sync(retried, lambda: self._desk.create(body, key))).body

    async def join(self, code: str, name: str, key: str | None) -> bytes:
        return (await self._in_turn(code, lambda code: self._desk.join(code, name, key))).body

    async def look(self, code: str, token: str | None) -> bytes:
        return (await self._in_turn(code, lambda code: self._desk.look(code, token))).body

    async def command(self, code: str, token: str, body: object, key: str | None) -> bytes:
        reply = await self._in_turn(code, lambda code: self._desk.command(code, token, body, key))
        if reply.provisional:
            # A task already running may have looked at the room before this command, so it takes a second to be sure.
            for _ in range(2):
                await asyncio.shield(self.attend(reply.record.code))
            reply = await self._in_turn(code, lambda code: self._desk.confirm(code, token, key))
        return reply.body

    async def change_cards(self, code: str, token: str, data: bytes | None) -> bytes:
        return (await self._in_turn(code, lambda code: self._desk.change_cards(code, token, data))).body

    async def call_roll(self, code: str) -> None:
        await self._in_turn(code, lambda code: Reply(b"", self.presence.call_roll(self.ledger.load(code))))

    async def refresh(self, code: str) -> Record:
        record = await to_thread.run_sync(self.ledger.load, code)
        self.hub.show(record)
        return record

    @asynccontextmanager
    async def watching(self, code: str, token: str | None) -> AsyncIterator[Watcher]:
        record = (await self._in_turn(code, lambda code: self._desk.look(code, token))).record
        player = seat_of(record, token)
        try:
            with self.hub.watching(record, player) as watcher:
                await self.refresh(record.code)  # in case it changed before the hub knew of this watcher
                yield watcher
        finally:
            if player and player not in self.hub.players(record.code):
                with anyio.CancelScope(shield=True), suppress(errors.StoreUnavailableError, ConflictError):
                    await to_thread.run_sync(self.presence.renew, [(record.code, player)], self._goodbye_ms)

    def attend(self, code: str) -> asyncio.Task[None]:
        """Give a room what it awaits of the server, in one task however many ask."""
        if code not in self._attending or self._attending[code].done():
            self._attending[code] = asyncio.create_task(self._attend(code))
        return self._attending[code]

    async def finish(self) -> None:
        await asyncio.gather(*self._attending.values())

    async def _attend(self, code: str) -> None:
        try:
            awaited = (await self.refresh(code)).awaits
            if isinstance(awaited, Alarm) and awaited.at_ms < self.ledger.clock():
                awaited = await self._deliver(code, awaited, TimeUp())
            if isinstance(awaited, Hearing):
                await self._deliver(code, awaited, Judged(await self._bench.hear(awaited)))
        except Exception:
            _log.exception("A room's deadline or hearing failed, and will be tried again")
            await asyncio.sleep(1)
        finally:
            del self._attending[code]

    async def _deliver(self, code: str, awaited: Alarm | Hearing, event: Event) -> Alarm | Hearing | None:
        """Apply the event only if the room still awaits it, so that it happens once among any number of processes."""

        def attempt(code: str) -> Reply:
            record = self.ledger.load(code)
            if record.awaits == awaited and not isinstance(change := self.ledger.play(record, event), Refusal):
                record = self.ledger.commit(change)
            return Reply(b"", record)

        return (await self._in_turn(code, attempt)).record.awaits

    async def _in_turn(self, typed_code: str, attempt: Callable[[str], Reply]) -> Reply:
        code = keys.read_code(typed_code)
        if code is None:
            raise errors.ProblemError(404, errors.NO_SUCH_ROOM)
        turn = self._turns.setdefault(code, asyncio.Lock())
        try:
            async with turn:
                return await to_thread.run_sync(retried, lambda: attempt(code))
        finally:
            # Even a refused command may have brought its sender back from being away.
            if written := self.ledger.take_written(code):
                self.hub.show(written)
                await self.notifier.publish(code, written.version)
