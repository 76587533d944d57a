"""How a process learns that another has changed a room."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection
from typing import Protocol

from anyio import to_thread

from overens.api.store import Store

__all__ = ["Notifier", "PollingNotifier"]


class Notifier(Protocol):
    async def publish(self, code: str, version: int) -> None:
        """Tell the other processes of a committed change. It must not raise: the command is already stored."""

    def changes(self, watched: Callable[[], Collection[str]]) -> AsyncIterator[tuple[str, int]]:
        """Yield (code, version) for each change to the watched rooms, beginning with their current versions.

        Repeats and other rooms do no harm. If it raises, it is called again shortly.
        """


class PollingNotifier:
    """Asks the database for the versions of the watched rooms, in one query a tick."""

    def __init__(self, store: Store, seconds: float) -> None:
        self._store = store
        self._seconds = seconds

    async def publish(self, code: str, version: int) -> None:
        """The commit itself is the message."""

    async def changes(self, watched: Callable[[], Collection[str]]) -> AsyncIterator[tuple[str, int]]:
        while True:
            if codes := watched():
                for change in (await to_thread.run_sync(self._store.versions, codes)).items():
                    yield change
            await asyncio.sleep(self._seconds)
