"""Options and commands as clients send them, and views as they receive them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

import orjson
from cachetools import LRUCache
from pydantic import ValidationError

from overens.api import errors
from overens.api.games import DEFAULT_GAME, GAMES
from overens.api.ignored import ignored_fields
from overens.api.rooms.record import Record, adapter
from overens.engine import lobby, room
from overens.engine.game import Command
from overens.engine.table import Player

__all__ = [
    "RoomView",
    "command_types",
    "ignored_in_command",
    "ignored_options",
    "read_command",
    "read_options",
    "render",
]

_FRESH_MS = 500  # a countdown in a view may be this much behind
_rendered: LRUCache[tuple[Record, str | None], tuple[int, bytes]] = LRUCache(512)


@dataclass(frozen=True)
class PlayerView:
    id: str
    name: str
    connected: bool
    paper: bool
    seat_open: bool
    computer: bool = False


@dataclass(frozen=True, kw_only=True)
class RoomView:
    """The fields that every game's view has besides its own."""

    code: str
    game: str
    version: int
    players: tuple[PlayerView, ...]
    former_players: tuple[PlayerView, ...]
    min_players: int
    max_players: int
    you: str | None
    host: str | None
    rematch: str | None


def render(record: Record, player: str | None, now_ms: int) -> bytes:
    """The view of one player, or of a shared screen, as JSON. A reply and the push that follows it share one."""
    then_ms, view = _rendered.get((record, player), (0, b""))
    if not view or not 0 <= now_ms - then_ms < _FRESH_MS:
        view = _render(record, player, now_ms)
        _rendered[record, player] = now_ms, view
    return view


def _render(record: Record, player: str | None, now_ms: int) -> bytes:
    table = record.room.table
    shared = RoomView(
        code=record.code,
        game=record.game,
        version=record.version,
        players=_players(table.players, seated=True),
        former_players=_players(table.former, seated=False),
        min_players=record.rules.min_players,
        max_players=record.rules.max_players,
        you=player,
        host=table.host,
        rematch=record.body.rematch,
    )
    return orjson.dumps(vars(shared) | vars(room.view(record.rules, record.cards.value, record.room, player, now_ms)))


def read_options(body: object) -> tuple[str, object]:
    """The game that a new room is to play, and its options."""
    body = {} if body is None else body
    game = _choice(body, "game", GAMES, DEFAULT_GAME)
    return game, _checked(GAMES[game].rules.options_type, body)


def read_command(game: str, body: object) -> Command:
    types = command_types(game)
    command: Command = _checked(types[_choice(body, "type", types, None)], body)
    return command


def ignored_options(body: Any) -> list[str]:
    """Of a body that has been read."""
    options = {name: value for name, value in (body or {}).items() if name != "game"}
    return ignored_fields(GAMES[(body or {}).get("game", DEFAULT_GAME)].rules.options_type, options)


def ignored_in_command(body: Any) -> list[str]:
    """Of a command that has been read: the fields that no game's command of its type has. Any may carry `round`."""
    kinds = {command_types(game).get(body["type"]) for game in GAMES}
    first, *others = (ignored_fields(kind, body) for kind in kinds if kind)
    return [name for name in first if name != "round" and all(name in other for other in others)]


@cache
def command_types(game: str) -> dict[str, type[Command]]:
    kinds: tuple[Any, ...] = (*lobby.COMMANDS, *GAMES[game].rules.commands)
    return {kind.type: kind for kind in kinds}


def _players(players: Iterable[Player], *, seated: bool) -> tuple[PlayerView, ...]:
    return tuple(
        PlayerView(p.id, p.name, seated and not (p.away or p.paper), p.paper, p.seat_open, p.computer) for p in players
    )


def _choice(body: object, field: str, choices: Iterable[str], default: str | None) -> str:
    if not isinstance(body, dict):
        raise errors.invalid([{"loc": (), "msg": "Input should be a JSON object"}])
    chosen = body.get(field, default)
    if not isinstance(chosen, str) or chosen not in choices:
        raise errors.invalid([{"loc": (field,), "msg": f"Input should be one of: {', '.join(choices)}"}])
    return chosen


def _checked(kind: type, body: object) -> Any:
    try:
        return adapter(kind).validate_python(body)
    except ValidationError as error:
        raise errors.invalid(error.errors()) from None
