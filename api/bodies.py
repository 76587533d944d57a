"""Reads each request's body up to a limit, before any route sees it."""

from fastapi import Request
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from overens.api import errors, problems

__all__ = ["BodyMiddleware"]


class BodyMiddleware:
    """Refuses a long body, chunked or not. A POST is read as JSON whatever its label, so a bare `curl -d` works."""

    def __init__(self, app: ASGIApp, limit: int) -> None:
        self._app = app
        self._limit = limit

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] not in ("POST", "PUT"):
            return await self._app(scope, receive, send)
        body, more = bytearray(), True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body += message.get("body", b"")
            more = message.get("more_body", False)
            if len(body) > self._limit:
                response = problems.respond(Request(scope), errors.ProblemError(413, errors.TOO_LARGE))
                return await response(scope, receive, send)
        if scope["method"] == "POST":
            MutableHeaders(scope=scope)["content-type"] = "application/json"
        pending: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return pending.pop() if pending else await receive()

        return await self._app(scope, replay, send)
