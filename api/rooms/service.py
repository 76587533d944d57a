"""The rooms as routes see them: each change takes its turn, is stored, and is then shown to those who watch."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import anyio

from overens.api import errors
from overens.api.games import GAMES, Lists
from overens.api.judging.queue import RefereeQueue
from overens.api.monitoring.metrics import Metrics
from overens.api.rooms import keys
from overens.api.rooms.arrivals import Arrivals
from overens.api.rooms.commands import Commands, seat_of
from overens.api.rooms.deadlines import Deadlines
from overens.api.rooms.early import EarlyJudging
from overens.api.rooms.locks import Locks
from overens.api.rooms.presence import Presence
from overens.api.rooms.record import Record
from overens.api.rooms.repository import Repository
from overens.api.rooms.transitions import Change, Clock, Transitions
from overens.api.rooms.watchers import Watcher, Watchers
from overens.api.settings import Settings
from overens.api.store import Store

__all__ = ["Rooms"]


class Rooms:
    """Codes may be given as they were typed."""

    def __init__(
        self, store: Store, queue: RefereeQueue, metrics: Metrics, settings: Settings, clock: Clock, lists: Lists
    ) -> None:
        transitions = Transitions(clock, int(1000 * settings.away_seconds), lists)
        self.clock = clock
        self.watchers = Watchers(settings.sockets_per_viewer)
        self.repository = Repository(store, settings, self._committed)
        self._locks = Locks(settings.patience_seconds)
        self.arrivals = Arrivals(clock)
        self.early = EarlyJudging(self.repository, queue, clock)
        self.deadlines = Deadlines(self.repository, transitions, self._locks, queue, self.early.follows)
        self._presence = Presence(store, self.repository, transitions)
        self._commands = Commands(self.repository, transitions, self._presence)
        self._metrics = metrics
        self._settings = settings

    async def create(self, body: object, key: str | None) -> bytes:
        turn = f"new {key or secrets.token_hex()}"
        return (await self._locks.run(turn, lambda: self._commands.create(body, key))).body

    async def join(self, code: str, name: str, key: str | None) -> bytes:
        code = _read(code)
        return (await self._locks.run(code, lambda: self._commands.join(code, name, key))).body

    async def look(self, code: str, token: str | None) -> bytes:
        return self._commands.view(await self._look(_read(code), token), token)

    async def command(self, code: str, token: str, body: object, key: str | None) -> bytes:
        code, arrived_ms = _read(code), self.arrivals.read_until_ms()
        reply = await self._locks.run(code, lambda: self._commands.command(code, token, body, key, arrived_ms))
        if not reply.provisional:
            return reply.body
        await self.deadlines.hear(reply.record)
        return await self._locks.run(code, lambda: self._commands.confirm(code, token, key))

    async def questions(self, code: str, token: str) -> bytes:
        return await self._commands.questions(_read(code), token)

    async def change_cards(self, code: str, token: str, data: bytes | None) -> bytes:
        code = _read(code)
        return (await self._locks.run(code, lambda: self._commands.change_cards(code, token, data))).body

    @asynccontextmanager
    async def watching(self, code: str, token: str | None) -> AsyncIterator[Watcher]:
        record = await self._look(_read(code), token)
        player = seat_of(record, token)
        try:
            with self.watchers.watching(record, player) as watcher:
                await self.refresh(record.code)  # in case it changed before this watcher was listed
                yield watcher
        finally:
            if player and player not in self.watchers.players(record.code):
                with anyio.move_on_after(self._settings.goodbye_seconds, shield=True):
                    await self._presence.renew(record.code, [player], int(1000 * self._settings.goodbye_seconds))

    async def refresh(self, code: str) -> None:
        """Show the room's watchers what is stored."""
        try:
            self.watchers.show(await self.repository.load(code))
        except errors.ProblemError:
            self.watchers.dismiss(code)

    async def call_roll(self, record: Record) -> None:
        """Keep those with a socket here connected, and mark whoever has gone or come back."""
        if await self._presence.keep(record, self.watchers.players(record.code)):
            with suppress(errors.ProblemError):
                await self._look(record.code, None)

    async def check_database(self) -> None:
        with suppress(errors.ProblemError):
            await self._locks.run("", lambda: self.repository.load(""))

    async def _look(self, code: str, token: str | None) -> Record:
        return await self._locks.run(code, lambda: self._commands.look(code, token))

    def _committed(self, change: Change) -> None:
        before, after = change.before, change.record
        self.watchers.show(after)
        self.early.notice(change)
        if before is None:
            self._metrics.rooms.labels(after.game).inc()
        elif calls := GAMES[after.game].calls:
            self._metrics.count(calls(before.room.state, after.room.state))


def _read(typed: str) -> str:
    code = keys.read_code(typed)
    if code is None:
        raise errors.ProblemError(404, errors.NO_SUCH_ROOM)
    return code
