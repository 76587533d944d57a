"""Runs a referee in a child process, so that it shares neither a core nor the interpreter's lock with the sockets."""

import gc
import logging
import logging.config
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count
from multiprocessing import get_context
from typing import TYPE_CHECKING, Any, TypeVar

from overens.api.errors import DatabaseSetupError, RefereeFailedError, StoreUnavailableError
from overens.api.judging.loading import load_referee, remembering
from overens.api.judging.threads import RefereeThreads
from overens.api.monitoring import logs
from overens.api.settings import Settings
from overens.api.store import Store
from overens.matcher import Referee, SetupError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

__all__ = ["RefereeProcess"]

Result = TypeVar("Result")

_log = logging.getLogger(__name__)


class RefereeProcess:
    """Like `RefereeThreads`, but calls and their results must pickle.

    If the child dies, its calls fail, and the next call starts another.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._child = _Child(settings)
        self._sender = ThreadPoolExecutor(1, "to-referee")  # since a full pipe would block the event loop

    def submit(self, call: Callable[[Referee], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        self._sender.submit(self._send, call, future)
        return future

    def close(self) -> None:
        self._sender.shutdown(cancel_futures=True)
        self._child.stop()

    def _send(self, call: Callable[[Referee], Result], future: Future[Result]) -> None:
        try:
            if self._child.died:
                self._child = _Child(self._settings)
            future.add_done_callback(partial(self._withdraw, self._child, self._child.send(call, future)))
        except Exception as error:
            _settle(future, error)

    def _withdraw(self, child: "_Child", ticket: int, future: Future[Any]) -> None:
        if future.cancelled():
            with suppress(RuntimeError):  # The server is closing.
                self._sender.submit(child.withdraw, ticket)


class _Child:
    """The parent's end of the pipe. It sends (ticket, call), or (ticket, None) to withdraw one."""

    def __init__(self, settings: Settings) -> None:
        spawn = get_context("spawn")
        self._pipe, theirs = spawn.Pipe()
        self._process = spawn.Process(target=_serve, args=(theirs, settings), name="referee", daemon=True)
        self._process.start()
        theirs.close()
        try:
            fault = self._pipe.recv()
        except EOFError:
            fault = "The referee's process ended while it was loading. The machine may be short of memory."
        if fault:
            raise SetupError(fault)
        self.died = False
        self._tickets = count()
        self._pending: dict[int, Future[Any]] = {}
        threading.Thread(target=self._receive, name="from-referee", daemon=True).start()

    def send(self, call: Callable[[Referee], Result], future: Future[Result]) -> int:
        self._pending[ticket := next(self._tickets)] = future
        try:
            self._pipe.send((ticket, call))
        except OSError:
            self.died = True
            raise
        return ticket

    def withdraw(self, ticket: int) -> None:
        if self._pending.pop(ticket, None):
            self._pipe.send((ticket, None))

    def stop(self) -> None:
        self._process.kill()
        self._process.join()

    def _receive(self) -> None:
        try:
            with suppress(EOFError, OSError):
                while True:
                    ticket, result = self._pipe.recv()
                    if future := self._pending.pop(ticket, None):
                        _settle(future, result)
        finally:
            self.died = True
            self.stop()
            for future in list(self._pending.values()):
                _settle(future, RefereeFailedError("The referee's process has ended."))


def _settle(future: Future[Any], result: object) -> None:
    with suppress(InvalidStateError):  # Nobody waits for it any more.
        if isinstance(result, Exception):
            future.set_exception(result)
        else:
            future.set_result(result)


def _serve(pipe: "Connection", settings: Settings) -> None:
    """The child's whole life, which ends with the pipe, however the parent went."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches both, and the parent still has rounds to finish.
    logging.config.dictConfig(logs.configuration(settings))
    try:
        threads = RefereeThreads(remembering(load_referee(settings), settings, partial(Store, settings.database)))
    except (SetupError, DatabaseSetupError, StoreUnavailableError) as error:
        return pipe.send(str(error))
    gc.freeze()  # The referee's tables never become garbage.
    gc.set_threshold(20_000)
    running: dict[int, Future[Any]] = {}
    sending = threading.Lock()

    def reply(ticket: int, future: Future[Any]) -> None:
        del running[ticket]
        if future.cancelled():
            return
        if error := future.exception():
            _log.error("The referee failed on a call", exc_info=error)
        with sending, suppress(OSError):
            pipe.send((ticket, RefereeFailedError(type(error).__name__) if error else future.result()))

    with suppress(EOFError, OSError):
        pipe.send(None)
        while True:
            ticket, call = pipe.recv()
            if call:
                running[ticket] = started = threads.submit(call)
                started.add_done_callback(partial(reply, ticket))
            elif future := running.get(ticket):
                future.cancel()
    os._exit(0)  # without waiting for calls that nobody wants
