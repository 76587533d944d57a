"""Live views over a WebSocket."""

from contextlib import suppress

import anyio
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from overens.api import errors, problems
from overens.api.errors import ProblemError, StoreUnavailableError
from overens.api.rooms import wire
from overens.api.rooms.desk import seat_of
from overens.api.rooms.hub import Watcher
from overens.api.rooms.service import Rooms

__all__ = ["router"]

_HELLO_SECONDS = 10


class _Hello(BaseModel):
    token: str | None = None


def router(rooms: Rooms) -> APIRouter:
    routes = APIRouter()

    async def push(socket: WebSocket, watcher: Watcher, token: str | None, scope: anyio.CancelScope) -> None:
        """The token is checked for each view, since a seat can be given up or given to another phone."""
        with suppress(WebSocketDisconnect):
            try:
                while True:
                    record = await watcher.next()
                    view = wire.render(record, seat_of(record, token), rooms.ledger.clock())
                    await socket.send_text(f'{{"type":"view","view":{view.decode()}}}')
            except ProblemError as error:
                await _refuse(socket, error)
        scope.cancel()

    @routes.websocket("/v1/games/{code}/live")
    async def live(socket: WebSocket, code: str) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            try:
                token = await _hello(socket)
                async with rooms.watching(code, token) as watcher, anyio.create_task_group() as tasks:
                    tasks.start_soon(push, socket, watcher, token, tasks.cancel_scope)
                    while (await socket.receive())["type"] != "websocket.disconnect":
                        pass
                    tasks.cancel_scope.cancel()
            except ProblemError as error:
                await _refuse(socket, error)
            except StoreUnavailableError:
                await _refuse(socket, ProblemError(503, errors.UNAVAILABLE))

    return routes


async def _hello(socket: WebSocket) -> str | None:
    try:
        with anyio.fail_after(_HELLO_SECONDS):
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
