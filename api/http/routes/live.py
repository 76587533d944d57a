"""Live views over a WebSocket."""

import asyncio
import re
from contextlib import AsyncExitStack, suppress

import anyio
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from overens.api import errors
from overens.api.errors import ProblemError, StoreUnavailableError
from overens.api.http import problems
from overens.api.http.guards.limits import Limits, address_of
from overens.api.monitoring.metrics import Metrics
from overens.api.rooms import wire
from overens.api.rooms.commands import seat_of
from overens.api.rooms.service import Rooms
from overens.api.rooms.watchers import Watcher

__all__ = ["router"]

_PING = re.compile(r'\s*\{\s*"type"\s*:\s*"ping"\s*\}\s*')


class _Hello(BaseModel):
    token: str | None = None


def router(rooms: Rooms, limits: Limits, metrics: Metrics, patience_seconds: float) -> APIRouter:
    routes = APIRouter()

    async def push(socket: WebSocket, watcher: Watcher, token: str | None) -> None:
        """The token is checked for each view, since a seat can be given up or given to another phone."""
        while True:
            record = await watcher.next()
            view = wire.render(record, seat_of(record, token), rooms.clock())
            async with asyncio.timeout(patience_seconds):
                await socket.send_text(f'{{"type":"view","view":{view.decode()}}}')

    async def drain(socket: WebSocket) -> None:
        """After the token, a ping is answered and anything else ignored. Each counts as a request."""
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            limits.requests.take(address_of(socket.scope))
            if _PING.fullmatch(message.get("text") or ""):
                async with asyncio.timeout(patience_seconds):
                    await socket.send_text('{"type":"pong"}')
        raise WebSocketDisconnect

    async def follow(socket: WebSocket, code: str) -> None:
        """It ends only by raising."""
        async with AsyncExitStack() as stack:
            stack.enter_context(limits.socket(socket.scope))
            stack.enter_context(metrics.sockets.track_inprogress())
            token = await _hello(socket, patience_seconds)
            with limits.guessing(socket.scope, token):
                watcher = await stack.enter_async_context(rooms.watching(code, token))
            try:
                async with anyio.create_task_group() as tasks:
                    tasks.start_soon(push, socket, watcher, token)
                    await drain(socket)
            except ExceptionGroup as group:
                raise group.exceptions[0] from None

    @routes.websocket("/v1/games/{code}/live")
    async def live(socket: WebSocket, code: str) -> None:
        with suppress(WebSocketDisconnect, TimeoutError):  # the client has left, or has stopped reading
            await socket.accept()
            try:
                await follow(socket, code)
            except (ProblemError, StoreUnavailableError) as error:
                problem = problems.as_problem(error)
                metrics.problems.labels(problem.refusal.code).inc()
                async with asyncio.timeout(patience_seconds):
                    await _refuse(socket, problem)

    return routes


async def _hello(socket: WebSocket, seconds: float) -> str | None:
    try:
        with anyio.fail_after(seconds):
            message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return _Hello.model_validate_json(message.get("text") or message.get("bytes") or "").token
    except (TimeoutError, ValidationError):
        raise errors.invalid([{"loc": ("token",), "msg": 'Begin with {"token": …}, null for a screen'}]) from None


async def _refuse(socket: WebSocket, error: ProblemError) -> None:
    """Send the problem, then close with 4000 plus its status."""
    problem = problems.describe(error, socket.headers.get("accept-language", ""))
    await socket.send_json({"type": "error", "error": problem})
    await socket.close(4000 + error.status, error.refusal.code)
