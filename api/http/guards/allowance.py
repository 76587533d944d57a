"""So many a period for each address, all of which may be used at once."""

from collections.abc import Callable

from cachetools import LRUCache

from overens.api.errors import ProblemError
from overens.engine.game import Refusal

__all__ = ["Allowance"]


class Allowance:
    """A token bucket, kept as the time at which it will be full again."""

    def __init__(self, count: int, seconds: int, refusal: Refusal, clock: Callable[[], int]) -> None:
        self._count = count
        self._period_ms = 1000 * seconds
        self._refusal = refusal
        self._clock = clock
        self._full_at: LRUCache[str, int] = LRUCache(100_000)  # in milliseconds times `count`, so that sums are exact

    def take(self, address: str) -> None:
        self.check(address)
        self.charge(address)

    def check(self, address: str) -> None:
        """Raise a 429 if nothing is left."""
        owed = self._full_at.get(address, 0) - self._clock() * self._count
        wait_ms = (owed + self._period_ms) / self._count - self._period_ms
        if wait_ms > 0:
            raise ProblemError(429, self._refusal, wait=wait_ms / 1000)

    def charge(self, address: str) -> None:
        """Use one, if need be on credit."""
        self._full_at[address] = max(self._full_at.get(address, 0), self._clock() * self._count) + self._period_ms
