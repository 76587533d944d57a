"""How a process learns that another has changed a room."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from typing import Protocol

from anyio import to_thread

from overens.api.store import Store, notices

__all__ = ["Notifier", "notifier_for"]

_Watched = Callable[[], Collection[str]]


class Notifier(Protocol):
    def changes(self, watched: _Watched) -> AsyncIterator[Mapping[str, int]]:
        """Yield the new versions of the watched rooms as they change, beginning with their current ones.

        Repeats and other rooms do no harm. If it raises, it is called again shortly.
        """


def notifier_for(store: Store, tick_seconds: float) -> Notifier:
    # psycopg cannot wait on Windows' event loop.
    return _Polling(store, tick_seconds) if store.is_sqlite or sys.platform == "win32" else _Listening(store)


class _Polling:
    def __init__(self, store: Store, seconds: float) -> None:
        self._store = store
        self._seconds = seconds

    async def changes(self, watched: _Watched) -> AsyncIterator[Mapping[str, int]]:
        while True:
            if codes := watched():
                yield await to_thread.run_sync(self._store.versions, codes)
            await asyncio.sleep(self._seconds)


class _Listening:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def changes(self, watched: _Watched) -> AsyncIterator[Mapping[str, int]]:
        async with notices.listening(self._store.engine, self._store.origin) as heard:
            yield await to_thread.run_sync(self._store.versions, watched())  # what changed while nobody listened
            async for versions in heard:
                yield versions
