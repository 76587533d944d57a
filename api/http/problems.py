"""Turns every failure into an RFC 9457 problem detail."""

import json
import math
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from werkzeug.http import parse_accept_header

from overens.api import errors
from overens.api.errors import ProblemError, StoreUnavailableError
from overens.api.monitoring import logs
from overens.engine.game import Refusal

__all__ = ["MEDIA_TYPE", "Problem", "as_problem", "describe", "documented", "install", "respond"]

MEDIA_TYPE = "application/problem+json"


class Fault(BaseModel):
    field: str
    message: str


class Problem(BaseModel):
    """`code` is stable. `detail` is for people: in Polish if `Accept-Language` prefers it to English."""

    type: str = "about:blank"
    title: str
    status: int
    code: str
    detail: str
    errors: list[Fault] = []


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """The `responses` of a route's OpenAPI entry."""
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {status: {"description": HTTPStatus(status).phrase, "content": content} for status in statuses}


def describe(error: ProblemError, accept_language: str) -> dict[str, Any]:
    refusal = error.refusal
    detail = refusal.pl if _language(accept_language) == "pl" else refusal.en
    faults = error.faults or ([(refusal.field, detail)] if refusal.field else [])
    return Problem(
        title=HTTPStatus(error.status).phrase,
        status=error.status,
        code=refusal.code,
        detail=detail,
        errors=[Fault(field=field, message=message) for field, message in faults],
    ).model_dump()


def _language(accept_language: str) -> str:
    """Polish or English, whichever the client prefers."""
    wanted = (tag.lower().partition("-")[0] for tag, quality in parse_accept_header(accept_language) if quality)
    return next((language for language in wanted if language in ("pl", "en")), "en")


def respond(request: Request, exception: Exception) -> Response:
    error = as_problem(exception)
    request.scope["overens.problem"] = error.refusal.code  # for the metrics
    headers = dict(exception.headers or {}) if isinstance(exception, HTTPException) else {}
    if error.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if error.status in (429, 503):
        headers["Retry-After"] = str(math.ceil(error.wait))
    body = json.dumps(describe(error, request.headers.get("accept-language", "")), ensure_ascii=False)
    return Response(body, error.status, headers, MEDIA_TYPE)


def install(app: FastAPI) -> None:
    async def handle(request: Request, exception: Exception) -> Response:
        return respond(request, exception)

    for kind in (ProblemError, StoreUnavailableError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, handle)


def as_problem(exception: Exception) -> ProblemError:
    match exception:
        case ProblemError():
            return exception
        case StoreUnavailableError():
            logs.outage(exception)
            return ProblemError(503, errors.UNAVAILABLE)
        case RequestValidationError() if exception.errors()[0]["type"] != "json_invalid":
            return errors.invalid([{**error, "loc": error["loc"][1:]} for error in exception.errors()])
        case RequestValidationError() | HTTPException(status_code=400):
            return ProblemError(422, errors.BAD_JSON)
        case HTTPException():
            status = HTTPStatus(exception.status_code)
            return ProblemError(status, Refusal(status.name.lower(), f"{status.description}.", f"Błąd {status.value}."))
    return ProblemError(500, errors.INTERNAL)
