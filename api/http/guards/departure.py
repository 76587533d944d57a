"""Stops work on a request whose client has gone."""

import asyncio
from collections.abc import Awaitable

from starlette.types import Receive

__all__ = ["until_departure"]


async def until_departure(work: Awaitable[None], receive: Receive) -> None:
    """The request's body must have been read, so that the only message still to come is the disconnection."""
    working, leaving = asyncio.ensure_future(work), asyncio.ensure_future(receive())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            working.result()
    finally:
        working.cancel()
        leaving.cancel()
