"""PostgreSQL's word to other processes that rooms have changed. It is sent with the commit, or not at all."""

import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

from sqlalchemy import Connection, Engine, bindparam, func, select

from overens.api.errors import StoreUnavailableError
from overens.api.store.writes import Write

__all__ = ["announce", "listening"]

_CHANNEL = "overens"
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("payload")))
_ROOMS_A_NOTICE = 200  # a payload holds 8,000 bytes


def announce(connection: Connection, origin: str, saved: Sequence[Write]) -> None:
    changes = [(write.code, write.version + 1) for write in saved if write.version and write.revisions]
    for start in range(0, len(changes), _ROOMS_A_NOTICE):
        connection.execute(_NOTIFY, {"payload": json.dumps([origin, dict(changes[start : start + _ROOMS_A_NOTICE])])})


@asynccontextmanager
async def listening(engine: Engine, origin: str) -> AsyncIterator[AsyncIterator[dict[str, int]]]:
    """Gives the new version of each room that another origin changes from now on, over a connection of its own."""
    import psycopg

    async def heard() -> AsyncIterator[dict[str, int]]:
        async for notice in connection.notifies():
            sender, versions = json.loads(notice.payload)
            if sender != origin:
                yield versions

    options: dict[str, Any] = {**engine.dialect.create_connect_args(engine.url)[1], "context": None, "autocommit": True}
    try:
        async with await psycopg.AsyncConnection.connect(**options) as connection:
            await connection.execute(f"LISTEN {_CHANNEL}")
            yield heard()
    except psycopg.Error as error:
        raise StoreUnavailableError(str(error).partition("\n")[0]) from error
