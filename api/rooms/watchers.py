"""The sockets of this process, and the latest version of each room that they watch."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from overens.api import errors
from overens.api.rooms.record import Record
from overens.engine.game import Hearing

__all__ = ["Watcher", "Watchers"]

_JUDGING_SECONDS = 2  # Results that come sooner than this are shown with no view of the judging before them.


@dataclass(eq=False)
class Watcher:
    """One socket. Nothing is queued for it: a slow reader skips to the newest view, and holds nobody up."""

    player: str | None
    record: Record
    _shown: int = 0
    _gone: bool = False
    _changed: asyncio.Event = field(default_factory=asyncio.Event)

    async def next(self) -> Record:
        """The room now if this viewer has not seen it, or else once it changes for them."""
        while self.record.last_change_for(self.player) <= self._shown:
            if self._gone:
                raise errors.ProblemError(404, errors.NO_SUCH_ROOM)
            self._changed.clear()
            await self._changed.wait()
        if self._shown and isinstance(self.record.awaits, Hearing):
            self._changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(_JUDGING_SECONDS):
                    await self._changed.wait()
        self._shown = self.record.version
        return self.record

    def show(self, record: Record) -> None:
        if record.version > self.record.version:
            self.record = record
            if record.last_change_for(self.player) > self._shown:
                self._changed.set()

    def dismiss(self) -> None:
        self._gone = True
        self._changed.set()


class Watchers:
    def __init__(self, sockets_per_viewer: int) -> None:
        self._sockets_per_viewer = sockets_per_viewer
        self._watchers: dict[str, set[Watcher]] = {}

    @contextmanager
    def watching(self, record: Record, player: str | None) -> Iterator[Watcher]:
        if sum(other.player == player for other in self._watchers.get(record.code, ())) >= self._sockets_per_viewer:
            raise errors.ProblemError(429, errors.TOO_MANY_SOCKETS)
        watcher = Watcher(player, record)
        self._watchers.setdefault(record.code, set()).add(watcher)
        try:
            yield watcher
        finally:
            self._watchers[record.code].remove(watcher)
            if not self._watchers[record.code]:
                del self._watchers[record.code]

    def show(self, record: Record) -> None:
        for watcher in self._watchers.get(record.code, ()):
            watcher.show(record)

    def dismiss(self, code: str) -> None:
        """The room has expired."""
        for watcher in self._watchers.get(code, ()):
            watcher.dismiss()

    def is_behind(self, code: str, version: int) -> bool:
        return any(watcher.record.version < version for watcher in self._watchers.get(code, ()))

    def codes(self) -> list[str]:
        return list(self._watchers)

    def records(self) -> list[Record]:
        return [next(iter(watchers)).record for watchers in self._watchers.values()]

    def players(self, code: str) -> set[str]:
        return {watcher.player for watcher in self._watchers.get(code, ()) if watcher.player}
