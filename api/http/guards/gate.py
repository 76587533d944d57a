"""Lets a request through to the routes, or turns it away before it has cost much."""

import asyncio
from itertools import accumulate

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from overens.api import errors
from overens.api.errors import ProblemError
from overens.api.http import problems
from overens.api.http.guards.departure import until_departure
from overens.api.http.guards.limits import Limits, address_of
from overens.api.settings import Settings

__all__ = ["GateMiddleware"]

_SMALL_BODY = 16 * 1024
_LARGE_BODIES = 256  # held at once, which with the limit on each bounds their memory
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


class GateMiddleware:
    """A POST is read as JSON whatever its label, so a bare `curl -d` works."""

    def __init__(self, app: ASGIApp, limits: Limits, settings: Settings) -> None:
        self._app = app
        self._limits = limits
        self._settings = settings
        self._game_requests = 0
        self._large_bodies = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        try:
            self._limits.requests.take(address_of(scope))
            body = await self._read(scope, receive) if scope["method"] in ("POST", "PUT") else b""
            # Counted only once the body is in, so that a slow sender takes nobody's place.
            is_game, is_large = "/v1/games" in scope["path"], len(body) > _SMALL_BODY
            if is_game and self._game_requests >= self._settings.max_requests:
                raise ProblemError(503, errors.OVERLOADED)
            if is_large and self._large_bodies >= _LARGE_BODIES:
                raise ProblemError(503, errors.OVERLOADED)
            if scope["method"] == "POST":
                _check_nesting(body, self._settings.max_nesting)
                MutableHeaders(scope=scope)["content-type"] = "application/json"
        except ClientDisconnect:
            return None
        except ProblemError as error:
            return await problems.respond(Request(scope), error)(scope, receive, send)

        pending: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return pending.pop() if pending else await receive()

        self._game_requests += is_game
        self._large_bodies += is_large
        try:
            if is_game or scope["method"] != "POST":  # A phone that is closed must still get its last draft stored.
                return await self._app(scope, replay, send)
            return await until_departure(self._app(scope, replay, send), receive)
        finally:
            self._game_requests -= is_game
            self._large_bodies -= is_large

    async def _read(self, scope: Scope, receive: Receive) -> bytes:
        """The body, chunked or not, within the limits of size and time."""
        body = bytearray()
        try:
            async with asyncio.timeout(self._settings.patience_seconds):
                async for chunk in Request(scope, receive).stream():
                    body += chunk
                    if len(body) > self._settings.max_body_bytes:
                        raise ProblemError(413, errors.TOO_LARGE)
        except TimeoutError:
            raise ProblemError(408, errors.TOO_SLOW) from None
        return bytes(body)


def _check_nesting(body: bytes, limit: int) -> None:
    if body.count(b"[") + body.count(b"{") > limit:
        outside_strings = b"".join(body.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')[::2])
        depths = accumulate(1 if mark in b"[{" else -1 for mark in outside_strings.translate(None, _NOT_BRACKETS))
        if any(depth > limit for depth in depths):
            raise ProblemError(422, errors.TOO_DEEP)
