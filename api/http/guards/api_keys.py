"""Optional keys for the referee's routes and the metrics."""

import hmac
from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from overens.api import errors
from overens.api.http.problems import documented

__all__ = ["required"]

_bearer = HTTPBearer(auto_error=False, scheme_name="Key", description="An API key from this server's operator.")


def required(keys: Sequence[str]) -> dict[str, Any]:
    """The arguments that make a router ask for one of these keys; none, if there are no keys."""

    async def check(credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> None:
        given = credentials.credentials.encode() if credentials else b""
        if not any(hmac.compare_digest(given, key.encode()) for key in keys):
            raise errors.ProblemError(401, errors.BAD_KEY)

    return {"dependencies": [Depends(check)], "responses": documented(401)} if keys else {}
