"""The game routes' bodies, as OpenAPI shows them. They are put together from the registry of games.

Options and commands depend on the room's game, so they pass through FastAPI unchecked and are read in `rooms.wire`.
"""

import operator
from collections.abc import Iterable
from dataclasses import field, make_dataclass
from functools import reduce
from typing import Annotated, Any, Literal

from fastapi import Body
from pydantic import BaseModel, SkipValidation

from overens.api.games import DEFAULT_GAME, GAMES
from overens.api.rooms.wire import RoomView, command_types
from overens.engine.lobby import Name

__all__ = ["AnyCommand", "AnyOptions", "AnyView", "DeckQuestions", "NewPlayer", "NewRoom", "Seat"]


class NewRoom(BaseModel):
    code: str


class NewPlayer(BaseModel, coerce_numbers_to_str=True, json_schema_extra={"examples": [{"name": "Kasia"}]}):
    name: Name


class Seat(BaseModel):
    id: str
    token: str


class DeckQuestion(BaseModel):
    text: str
    adult: bool


class DeckQuestions(BaseModel):
    questions: list[DeckQuestion]


def _any_of(kinds: Iterable[Any]) -> Any:
    return reduce(operator.or_, kinds)


def _options(game: str) -> type:
    literal: Any = Literal
    tag = ("game", literal[game], field(default=game) if game == DEFAULT_GAME else field())
    bases = (GAMES[game].rules.options_type,)
    return make_dataclass(f"New{game.title()}", [tag], bases=bases, frozen=True, kw_only=True)


def _view(game: str) -> type:
    bases = (GAMES[game].rules.view_type, RoomView)
    return make_dataclass(f"{game.title()}Room", [], bases=bases, frozen=True, kw_only=True)


def _body(kind: Any, examples: dict[str, object]) -> Any:
    return Annotated[kind, SkipValidation, Body(openapi_examples={name: {"value": v} for name, v in examples.items()})]


AnyView: Any = _any_of(map(_view, GAMES))
AnyOptions: Any = _body(
    _any_of(map(_options, GAMES)) | None,
    {"The variant, in English": {"game": "overens", "language": "en", "rules": "variant", "seconds": 60}},
)
AnyCommand: Any = _body(
    _any_of(kind for game in GAMES for kind in command_types(game).values()),
    {
        "Start": {"type": "start"},
        "Save a draft": {"type": "write", "round": 1, "answers": ["mouse", "screen"], "seq": 1},
        "Hand it in": {"type": "done", "round": 1},
    },
)
