"""The game routes."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Request, Response
from fastapi.security import HTTPBearer

from overens.api import errors
from overens.api.errors import ProblemError
from overens.api.http.guards.limits import Limits, address_of
from overens.api.http.problems import documented
from overens.api.http.routes.schemas import AnyCommand, AnyOptions, AnyView, DeckQuestions, NewPlayer, NewRoom, Seat
from overens.api.ignored import ignored_fields, naming_ignored
from overens.api.rooms import wire
from overens.api.rooms.service import Rooms

__all__ = ["router"]

_LONGEST_KEY = 255
_DECK_FILE = {"schema": {"type": "string"}, "example": "What do you take to the beach?\nWhat lives in a cellar?"}


class _Token(HTTPBearer):
    def __init__(self, *, required: bool) -> None:
        super().__init__(auto_error=False, scheme_name="Player", description="The token that joining a room gave.")
        self._required = required

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        """A header that is there but malformed is an error, lest a player be taken for a screen."""
        credentials = await super().__call__(request)
        if credentials is None and (self._required or "authorization" in request.headers):
            raise ProblemError(401, errors.NO_TOKEN)
        return credentials.credentials if credentials else None


_Viewer = Annotated[str | None, Depends(_Token(required=False))]
_Player = Annotated[str, Depends(_Token(required=True))]
_Key = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        max_length=_LONGEST_KEY,
        description="A random UUID. A repeat gets the first reply again.",
    ),
]


def _json(body: bytes, status: int = 200) -> Response:
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")


def router(rooms: Rooms, limits: Limits) -> APIRouter:
    routes = APIRouter(prefix="/v1/games", tags=["Games"], responses=documented(422, 429, 503))
    bodies = documented(408, 413)
    refusals = documented(401, 403, 404, 409) | bodies

    async def answer(
        request: Request,
        token: str | None,
        ask: Callable[[], Awaitable[bytes]],
        status: int = 200,
        ignored: Callable[[], list[str]] = list,
    ) -> Response:
        with limits.guessing(request.scope, token):
            return _json(naming_ignored(await ask(), ignored()), status)

    @routes.post("/{code}/commands", response_model=AnyView, responses=refusals)
    async def send_command(request: Request, code: str, body: AnyCommand, token: _Player, key: _Key = None) -> Response:
        """The command is stored before the reply, which is the sender's new view. A refused one changes nothing."""
        ignored = partial(wire.ignored_in_command, body)
        return await answer(request, token, lambda: rooms.command(code, token, body, key), ignored=ignored)

    @routes.post("", status_code=201, response_model=NewRoom, responses=bodies)
    async def create_room(request: Request, options: AnyOptions = None, key: _Key = None) -> Response:
        limits.rooms.take(address_of(request.scope))
        return _json(naming_ignored(await rooms.create(options, key), wire.ignored_options(options)), 201)

    @routes.post("/{code}/players", status_code=201, response_model=Seat, responses=documented(404, 409) | bodies)
    async def join_room(request: Request, code: str, player: NewPlayer, key: _Key = None) -> Response:
        """The first to join is the host. After the start, only a seat that the host has opened can be taken."""
        ignored = partial(ignored_fields, NewPlayer, await request.json())
        return await answer(request, None, lambda: rooms.join(code, player.name, key), 201, ignored)

    # The empty alternative tells OpenAPI that the token may be left out.
    @routes.get("/{code}", response_model=AnyView, responses=documented(401, 404), openapi_extra={"security": [{}]})
    async def view_room(request: Request, code: str, token: _Viewer) -> Response:
        """With a token, that player's view; without, a shared screen's. `WS /v1/games/{code}/live` sends the same."""
        return await answer(request, token, lambda: rooms.look(code, token))

    upload = {"requestBody": {"required": True, "content": {"text/plain": _DECK_FILE}}}

    @routes.put("/{code}/deck", response_model=AnyView, responses=refusals, openapi_extra=upload)
    async def load_deck(request: Request, code: str, token: _Player) -> Response:
        """Host. The body is the file itself: a question a line, or CSV or TSV with a `question` column."""
        data = await request.body()
        return await answer(request, token, lambda: rooms.change_cards(code, token, data))

    @routes.get("/{code}/deck", response_model=DeckQuestions, responses=documented(401, 403, 404, 409))
    async def list_deck(request: Request, code: str, token: _Player) -> Response:
        """Host. The questions of the home-made deck as they were read, with those for adults last."""
        return await answer(request, token, lambda: rooms.questions(code, token))

    @routes.delete("/{code}/deck", response_model=AnyView, responses=refusals)
    async def restore_deck(request: Request, code: str, token: _Player) -> Response:
        """Host. Goes back to the bundled deck."""
        return await answer(request, token, lambda: rooms.change_cards(code, token, None))

    return routes
