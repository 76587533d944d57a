"""A room as the server holds it, and its stored form."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Any, Generic, Literal, TypeVar

from pydantic import ConfigDict, TypeAdapter

from overens.api.games import GAMES
from overens.api.rooms.keys import digest
from overens.api.store import Snapshot
from overens.engine.game import Alarm, AnyGame, Hearing
from overens.engine.room import Room

__all__ = ["Body", "Cards", "Record", "adapter", "read_body"]

State = TypeVar("State")


_token_digest = lru_cache(maxsize=256)(digest)  # a request needs it several times


def _adapter(kind: Any) -> TypeAdapter[Any]:
    """Reads and writes one of the engine's types. `| None` lets the setting reach plain dataclasses."""
    return TypeAdapter(kind | None, config=ConfigDict(coerce_numbers_to_str=True))


adapter: Callable[[type], TypeAdapter[Any]] = cache(_adapter)


@dataclass(frozen=True)
class Cards:
    """A game's cards, with the JSON and its digest under which they are stored."""

    value: object
    body: str
    digest: str

    @classmethod
    def of(cls, game: str, value: object) -> "Cards":
        body = adapter(GAMES[game].rules.cards_type).dump_json(value)
        return cls(value, body.decode(), hashlib.sha256(body).hexdigest())


@dataclass(frozen=True)
class Body(Generic[State]):
    """What is saved after each command. A field added later, here or in a game's state, needs a default."""

    room: Room[State]
    tokens: dict[str, str] = field(default_factory=dict)  # each player's, as a digest
    rematch: str | None = None
    public_version: int = 1  # that of the last change that everyone could see
    drafted: dict[str, int] = field(default_factory=dict)  # for each player, that of the last draft shown since
    format: Literal[1] = 1


@dataclass(frozen=True, eq=False)
class Record:
    code: str
    game: str
    version: int
    cards: Cards
    body: Body[Any]

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game].rules

    @property
    def room(self) -> Room[Any]:
        return self.body.room

    @cached_property
    def awaits(self) -> Alarm | Hearing | None:
        return self.rules.awaits(self.room.state)

    @cached_property
    def foresees(self) -> Hearing | None:
        return self.rules.foresees(self.room.state)

    def player_of(self, token: str | None) -> str | None:
        wanted = None if token is None else _token_digest(token)
        return next((player for player, held in self.body.tokens.items() if held == wanted), None)

    def last_change_for(self, player: str | None) -> int:
        return self.body.drafted.get(player or "", self.body.public_version)

    def snapshot(self) -> Snapshot:
        body = _body_adapter(self.game).dump_json(self.body).decode()
        return Snapshot(self.code, self.game, self.version, self.cards.digest, body)


def read_body(game: str, text: str) -> Body[Any]:
    body: Body[Any] = _body_adapter(game).validate_json(text)
    return body


@cache
def _body_adapter(game: str) -> TypeAdapter[Any]:
    generic: Any = Body
    return TypeAdapter(generic[GAMES[game].rules.state_type])
