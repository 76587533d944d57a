"""What a process does unasked: it keeps deadlines, follows other processes, and counts its sockets."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from anyio import to_thread

from overens.api.errors import StoreUnavailableError
from overens.api.rooms.service import Rooms
from overens.api.settings import Settings

__all__ = ["running"]

_log = logging.getLogger(__name__)


@asynccontextmanager
async def running(rooms: Rooms, settings: Settings) -> AsyncIterator[None]:
    """Rounds whose time ran out while no server was up are closed before the first request."""
    await _keep_deadlines(rooms)
    await rooms.finish()
    chores = {
        _keep_deadlines: settings.tick_seconds,
        _follow_others: settings.tick_seconds,
        _count_sockets: settings.roll_call_seconds,
    }
    tasks = [asyncio.create_task(_repeat(chore, rooms, seconds)) for chore, seconds in chores.items()]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await rooms.finish()


async def _repeat(chore: Callable[[Rooms], Awaitable[None]], rooms: Rooms, seconds: float) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore(rooms)
        except StoreUnavailableError as error:
            _log.warning("The database is unavailable: %s", error)
            await asyncio.sleep(1)
        except Exception:
            _log.exception("A background task failed, and will be tried again")
            await asyncio.sleep(1)


async def _keep_deadlines(rooms: Rooms) -> None:
    for code in await to_thread.run_sync(rooms.ledger.store.due, rooms.ledger.clock()):
        rooms.attend(code)


async def _follow_others(rooms: Rooms) -> None:
    async for code, version in rooms.notifier.changes(rooms.hub.codes):
        if rooms.hub.is_behind(code, version):
            await rooms.refresh(code)


async def _count_sockets(rooms: Rooms) -> None:
    if not rooms.hub.codes():
        return
    players = [(code, player) for code in rooms.hub.codes() for player in rooms.hub.players(code)]
    await to_thread.run_sync(rooms.presence.renew, players)
    for code in await to_thread.run_sync(rooms.presence.outdated, rooms.hub.records()):
        await rooms.call_roll(code)
