"""One change at a time to each room in this process. Between processes, the version check keeps order."""

import asyncio
import random
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import TypeVar

from overens.api import errors
from overens.api.rooms.repository import ConflictError

__all__ = ["Locks"]

Result = TypeVar("Result")

_LONGEST_QUEUE = 256  # so that a flood on one room cannot take up the whole server


class Locks:
    def __init__(self, patience_seconds: float) -> None:
        self._patience_seconds = patience_seconds
        self._locks: dict[str, asyncio.Lock] = {}
        self._queued: Counter[str] = Counter()

    async def run(self, code: str, attempt: Callable[[], Awaitable[Result]]) -> Result:
        """Wait for the room, then load, change and commit again for as long as other processes get in between."""
        if self._queued[code] >= _LONGEST_QUEUE:
            raise errors.ProblemError(503, errors.OVERLOADED)
        self._queued[code] += 1
        try:
            async with asyncio.timeout(self._patience_seconds), self._locks.setdefault(code, asyncio.Lock()):
                while True:
                    try:
                        return await attempt()
                    except ConflictError:
                        await asyncio.sleep(random.uniform(0, 0.005))
        except TimeoutError:
            raise errors.StoreUnavailableError("it did not answer in time") from None
        finally:
            self._queued[code] -= 1
            if not self._queued[code]:
                del self._queued[code], self._locks[code]
