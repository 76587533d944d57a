"""Runs calls to a referee in threads, which take turns inside it."""

from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError, ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from overens.matcher import Referee

__all__ = ["RefereeThreads"]

Result = TypeVar("Result")

_MOST_THREADS = 256  # more than the queue ever lets through


class RefereeThreads:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._threads = ThreadPoolExecutor(_MOST_THREADS, "referee")
        self._closed = False

    def submit(self, call: Callable[[Referee], Result]) -> Future[Result]:
        """The future can be cancelled until it is done. The referee then drops the call at its next slice."""
        future: Future[Result] = Future()
        self._threads.submit(self._run, call, future)
        return future

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _run(self, call: Callable[[Referee], Result], future: Future[Result]) -> None:
        with suppress(InvalidStateError), Referee.wanted_while(lambda: not (future.cancelled() or self._closed)):
            try:
                result = call(self._referee)
            except Exception as error:
                future.set_exception(error)
            else:
                future.set_result(result)
