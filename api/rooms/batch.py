"""Lets many requests share one call to the database."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from anyio import to_thread

__all__ = ["Batch"]

Item = TypeVar("Item")
Result = TypeVar("Result")

_LARGEST = 500


class Batch(Generic[Item, Result]):
    """Runs a blocking function from items to their results in a thread, one call at a time.

    A lone item goes at once. Those that arrive during a call go together in the next, so each costs less under load.
    """

    def __init__(self, call: Callable[[Sequence[Item]], Sequence[Result]]) -> None:
        self._call = call
        self._waiting: dict[asyncio.Future[Result], Item] = {}
        self._runner: asyncio.Task[None] | None = None

    async def __call__(self, item: Item) -> Result:
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting[future] = item
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run())
        try:
            return await future
        finally:
            self._waiting.pop(future, None)  # whoever has given up leaves the queue

    async def _run(self) -> None:
        while futures := list(self._waiting)[:_LARGEST]:
            items = [self._waiting.pop(future) for future in futures]
            try:
                results = await to_thread.run_sync(self._call, items)
                for future, result in zip(futures, results, strict=True):
                    if not future.done():
                        future.set_result(result)
            except Exception as error:
                for future in futures:
                    if not future.done():
                        future.set_exception(error)
