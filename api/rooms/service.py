"""The rooms as routes see them: each change takes its turn, is stored, and is then shown to those who watch."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import anyio

from overens.api import errors
from overens.api.bench import Bench
from overens.api.games import GAMES
from overens.api.metrics import Metrics
from overens.api.rooms import keys
from overens.api.rooms.changes import Change, Clock, Dealer
from overens.api.rooms.desk import Desk, seat_of
from overens.api.rooms.hub import Hub, Watcher
from overens.api.rooms.ledger import Ledger
from overens.api.rooms.presence import Presence
from overens.api.rooms.record import Record
from overens.api.rooms.turns import Turns
from overens.api.rooms.usher import Usher
from overens.api.settings import Settings
from overens.api.store import Store

__all__ = ["Rooms"]


class Rooms:
    """Codes may be given as they were typed."""

    def __init__(self, store: Store, bench: Bench, metrics: Metrics, settings: Settings, clock: Clock) -> None:
        dealer = Dealer(clock, int(1000 * settings.away_seconds))
        self.clock = clock
        self.hub = Hub(settings.sockets_per_viewer)
        self.ledger = Ledger(store, settings, self._committed)
        self._turns = Turns(settings.patience_seconds)
        self.usher = Usher(self.ledger, dealer, self._turns, bench)
        self._presence = Presence(store, self.ledger, dealer)
        self._desk = Desk(self.ledger, dealer, self._presence)
        self._metrics = metrics
        self._settings = settings

    async def create(self, body: object, key: str | None) -> bytes:
        turn = f"new {key or secrets.token_hex()}"
        return (await self._turns.take(turn, lambda: self._desk.create(body, key))).body

    async def join(self, code: str, name: str, key: str | None) -> bytes:
        code = _read(code)
        return (await self._turns.take(code, lambda: self._desk.join(code, name, key))).body

    async def look(self, code: str, token: str | None) -> bytes:
        return self._desk.view(await self._look(_read(code), token), token)

    async def command(self, code: str, token: str, body: object, key: str | None) -> bytes:
        code = _read(code)
        reply = await self._turns.take(code, lambda: self._desk.command(code, token, body, key))
        if not reply.provisional:
            return reply.body
        await self.usher.hear(reply.record)
        return await self._turns.take(code, lambda: self._desk.confirm(code, token, key))

    async def change_cards(self, code: str, token: str, data: bytes | None) -> bytes:
        code = _read(code)
        return (await self._turns.take(code, lambda: self._desk.change_cards(code, token, data))).body

    @asynccontextmanager
    async def watching(self, code: str, token: str | None) -> AsyncIterator[Watcher]:
        record = await self._look(_read(code), token)
        player = seat_of(record, token)
        try:
            with self.hub.watching(record, player) as watcher:
                await self.refresh(record.code)  # in case it changed before the hub knew of this watcher
                yield watcher
        finally:
            if player and player not in self.hub.players(record.code):
                with anyio.move_on_after(self._settings.goodbye_seconds, shield=True):
                    await self._presence.renew(record.code, [player], int(1000 * self._settings.goodbye_seconds))

    async def refresh(self, code: str) -> None:
        """Show the room's watchers what is stored."""
        try:
            self.hub.show(await self.ledger.load(code))
        except errors.ProblemError:
            self.hub.dismiss(code)

    async def call_roll(self, record: Record) -> None:
        """Keep those with a socket here connected, and mark whoever has gone or come back."""
        if await self._presence.keep(record, self.hub.players(record.code)):
            with suppress(errors.ProblemError):
                await self._look(record.code, None)

    async def check_database(self) -> None:
        with suppress(errors.ProblemError):
            await self._turns.take("", lambda: self.ledger.load(""))

    async def _look(self, code: str, token: str | None) -> Record:
        return await self._turns.take(code, lambda: self._desk.look(code, token))

    def _committed(self, change: Change) -> None:
        before, after = change.before, change.record
        self.hub.show(after)
        if before is None:
            self._metrics.rooms.labels(after.game).inc()
        elif calls := GAMES[after.game].calls:
            self._metrics.count(calls(before.room.state, after.room.state))


def _read(typed: str) -> str:
    code = keys.read_code(typed)
    if code is None:
        raise errors.ProblemError(404, errors.NO_SUCH_ROOM)
    return code
