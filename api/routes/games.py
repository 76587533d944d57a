"""The game routes."""

from typing import Annotated

from fastapi import APIRouter, Depends, Header, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from overens.api import errors
from overens.api.errors import ProblemError
from overens.api.problems import documented
from overens.api.rooms.service import Rooms
from overens.api.routes.schemas import AnyCommand, AnyOptions, AnyView, NewPlayer, NewRoom, Seat

__all__ = ["router"]

_bearer = HTTPBearer(auto_error=False, scheme_name="Player", description="The token that joining a room gave.")
_DECK_FILE = {"schema": {"type": "string"}, "example": "What do you take to the beach?\nWhat lives in a cellar?"}


async def _token(
    request: Request, credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str | None:
    """A header that is there but malformed is an error, lest a player be taken for a screen."""
    if credentials is None and "authorization" in request.headers:
        raise ProblemError(401, errors.NO_TOKEN)
    return credentials.credentials if credentials else None


async def _required_token(token: Annotated[str | None, Depends(_token)]) -> str:
    if token is None:
        raise ProblemError(401, errors.NO_TOKEN)
    return token


_Viewer = Annotated[str | None, Depends(_token)]
_Player = Annotated[str, Depends(_required_token)]
_Key = Annotated[
    str | None,
    Header(alias="Idempotency-Key", max_length=255, description="A random UUID. A repeat gets the first reply again."),
]


def _json(body: bytes, status: int = 200) -> Response:
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")


def router(rooms: Rooms) -> APIRouter:
    routes = APIRouter(prefix="/v1/games", tags=["Games"], responses=documented(422, 503))
    refusals = documented(401, 403, 404, 409, 413)

    @routes.post("", status_code=201, response_model=NewRoom, responses=documented(413))
    async def create_room(options: AnyOptions = None, key: _Key = None) -> Response:
        return _json(await rooms.create(options, key), 201)

    @routes.post("/{code}/players", status_code=201, response_model=Seat, responses=documented(404, 409, 413))
    async def join_room(code: str, player: NewPlayer, key: _Key = None) -> Response:
        """The first to join is the host. After the start, only a seat that the host has opened can be taken."""
        return _json(await rooms.join(code, player.name, key), 201)

    @routes.get("/{code}", response_model=AnyView, responses=documented(401, 404))
    async def view_room(code: str, token: _Viewer) -> Response:
        """With a token, that player's view; without, a shared screen's. `WS /v1/games/{code}/live` sends the same."""
        return _json(await rooms.look(code, token))

    @routes.post("/{code}/commands", response_model=AnyView, responses=refusals)
    async def send_command(code: str, command: AnyCommand, token: _Player, key: _Key = None) -> Response:
        """The command is stored before the reply, which is the sender's new view. A refused one changes nothing."""
        return _json(await rooms.command(code, token, command, key))

    upload = {"requestBody": {"required": True, "content": {"text/plain": _DECK_FILE}}}

    @routes.put("/{code}/deck", response_model=AnyView, responses=refusals, openapi_extra=upload)
    async def load_deck(code: str, request: Request, token: _Player) -> Response:
        """Host. The body is the file itself: a question a line, or CSV or TSV with a `question` column."""
        return _json(await rooms.change_cards(code, token, await request.body()))

    @routes.delete("/{code}/deck", response_model=AnyView, responses=refusals)
    async def restore_deck(code: str, token: _Player) -> Response:
        """Host. Goes back to the bundled deck."""
        return _json(await rooms.change_cards(code, token, None))

    return routes
