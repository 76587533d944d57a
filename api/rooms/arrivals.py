"""When a request reached this machine, which is earlier than when it is read if the event loop has been held up."""

import asyncio
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from overens.api.rooms.transitions import Clock

__all__ = ["Arrivals"]

_BEAT_SECONDS = 0.05
_BEATS = 6  # The loop takes this many turns to notice a connection, accept it, read its request and reach the route.


class Arrivals:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._beats: deque[float] = deque(maxlen=_BEATS)

    def read_until_ms(self) -> int:
        """The clock, less any time that the loop has just lost.

        Every request that came before this has been read, and one that is read now may have come this early.
        """
        lost = time.monotonic() - self._beats[0] - _BEATS * _BEAT_SECONDS if self._beats else 0
        return self._clock() - int(1000 * max(0, lost))

    @contextmanager
    def running(self) -> Iterator[None]:
        self._beat()
        try:
            yield
        finally:
            self._timer.cancel()
            self._beats.clear()

    def _beat(self) -> None:
        self._beats.append(time.monotonic())
        self._timer = asyncio.get_running_loop().call_later(_BEAT_SECONDS, self._beat)
