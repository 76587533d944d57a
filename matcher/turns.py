"""Threads take turns at the referee in short slices, so that a small call never waits for all of a large one."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from typing import TypeVar

from threadpoolctl import ThreadpoolController

from overens.matcher.errors import Abandoned

__all__ = ["Turns", "wanted_while"]

_SLICE_SECONDS = 0.02
_wanted: ContextVar[Callable[[], bool]] = ContextVar("wanted", default=lambda: True)

_Item = TypeVar("_Item")


@contextmanager
def wanted_while(predicate: Callable[[], bool]) -> Iterator[None]:
    """Inside this block, a call raises `Abandoned` at its next slice once the predicate is false."""
    token = _wanted.set(predicate)
    try:
        yield
    finally:
        _wanted.reset(token)


class Turns:
    """A lock that goes to whoever has waited longest.

    Its holder's BLAS runs on one thread, since the matrices are tiny and a second thread would only spin.
    """

    def __init__(self) -> None:
        self._queue: deque[int] = deque()
        self._moved = threading.Condition()
        self._until = 0.0
        self._blas = ThreadpoolController().select(user_api="blas").lib_controllers
        self._limits = ExitStack()

    @contextmanager
    def turn(self) -> Iterator[None]:
        try:
            self._wait()
            yield
        finally:
            self._leave()

    def between(self, items: Iterable[_Item]) -> Iterator[_Item]:
        """The items, for use inside `turn`. Once the slice is spent, the other threads go before the next item."""
        for item in items:
            if time.monotonic() > self._until:
                self._leave()
                self._wait()
            yield item

    def _wait(self) -> None:
        me = threading.get_ident()
        with self._moved:
            self._queue.append(me)
            self._moved.wait_for(lambda: self._queue[0] == me)
        for library in self._blas:
            self._limits.callback(library.set_num_threads, library.num_threads)
            library.set_num_threads(1)
        if not _wanted.get()():
            raise Abandoned
        self._until = time.monotonic() + _SLICE_SECONDS

    def _leave(self) -> None:
        self._limits.close()
        with self._moved:
            self._queue.remove(threading.get_ident())
            self._moved.notify_all()
