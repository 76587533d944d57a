"""A table with a game on it. `apply` is the only way to change one, and `view` the only way to see it."""

from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from overens.engine.game import WRONG_PHASE, AnyGame, Command, Event, Lines, Move, Refusal, Scene, View
from overens.engine.lobby import (
    HOST_ONLY,
    NO_SUCH_PLAYER,
    AddComputer,
    Attendance,
    Join,
    Rematch,
    Seating,
    Start,
    reseat,
)
from overens.engine.table import Table

__all__ = ["Input", "Room", "Stamp", "apply", "next_room", "scene_of", "view", "with_list"]

WRONG_ROUND = Refusal("wrong_round", "That was meant for another round.", "To dotyczyło innej rundy.")
TOO_FEW_PLAYERS = Refusal("too_few_players", "More players are needed.", "Potrzeba więcej graczy.")
REMATCH_STARTED = Refusal("rematch_started", "The table has gone on to a rematch.", "Zaczął się już rewanż.")

State = TypeVar("State")
Input = Command | Join | Attendance | Event


@dataclass(frozen=True)
class Room(Generic[State]):
    state: State
    table: Table = Table()  # noqa: RUF009 (frozen)
    rematched: bool = False


@dataclass(frozen=True)
class Stamp:
    """What the server adds to each input, so that a replay needs no clock, no dice and no answer lists.

    `lines` are the likely answers that the game wants once the input has been played, if it wants any.
    """

    player: str | None = None
    now_ms: int = 0
    seed: int = 0
    lines: Lines | None = None


def scene_of(room: Room[Any], cards: object, stamp: Stamp) -> Scene[Any]:
    return Scene(room.table, cards, stamp.player, stamp.now_ms, stamp.seed)


def apply(game: AnyGame, cards: object, room: Room[State], command: Input, stamp: Stamp) -> Room[State] | Refusal:
    played = _apply(game, cards, room, command, stamp)
    return played if isinstance(played, Refusal) else with_list(game, cards, played, stamp)


def with_list(game: AnyGame, cards: object, room: Room[State], stamp: Stamp) -> Room[State]:
    """The last step of `apply`, for a caller that fills in `stamp.lines` only once it knows the question."""
    if stamp.lines is None:
        return room
    return replace(room, state=game.take_list(room.state, stamp.lines, scene_of(room, cards, stamp)))


def _apply(game: AnyGame, cards: object, room: Room[State], command: Input, stamp: Stamp) -> Room[State] | Refusal:
    scene = scene_of(room, cards, stamp)
    started = game.round(room.state) > 0
    if isinstance(command, Command):
        if not room.table.find(stamp.player):
            return NO_SUCH_PLAYER
        if command.host_only and not scene.is_host:
            return HOST_ONLY

    if isinstance(command, Seating):
        table = reseat(game, room.table, command, stamp.player, started=started)
        if isinstance(table, Refusal):
            return table
        state = _reseated(game, room, command, replace(scene, table=table))
        return state if isinstance(state, Refusal) else replace(room, table=table, state=state)
    if isinstance(command, Rematch):
        return replace(room, rematched=True) if game.is_over(room.state) else WRONG_PHASE
    if room.rematched:
        return REMATCH_STARTED

    played = _play(game, room.state, command, scene)
    return played if isinstance(played, Refusal) else replace(room, state=played)


def _reseated(game: AnyGame, room: Room[State], command: Seating, scene: Scene[Any]) -> State | Refusal:
    """Tell the game who has come or gone. `scene` has the new table."""
    state: Any = room.state
    if isinstance(command, AddComputer):
        state = game.seat_computer(state, scene.table.ids[-1], command.team, scene)
    if isinstance(command, Join) and (owner := room.table.named(command.name)) and not owner.away:
        state = game.change_phone(state, owner.id, scene)
    for player in room.table.ids:
        if not scene.table.find(player):
            state = game.leave(state, player, scene)
    told: State | Refusal = state
    return told


def _play(game: AnyGame, state: State, command: Command | Event, scene: Scene[Any]) -> State | Refusal:
    played: State | Refusal
    current = game.round(state)
    if not isinstance(command, Command):
        played = game.handle(state, command, scene)
    elif isinstance(command, Move) != (current > 0):
        played = WRONG_PHASE
    elif isinstance(command, Move) and command.round != current:
        played = WRONG_ROUND
    elif isinstance(command, Start):
        played = game.start(state, scene) if len(scene.table.players) >= game.min_players else TOO_FEW_PLAYERS
    else:
        played = game.apply(state, command, scene)
    return played


def next_room(game: AnyGame, cards: object, room: Room[State], stamp: Stamp) -> Room[State]:
    """The lobby of the rematch."""
    return Room(game.rematch(room.state, scene_of(room, cards, stamp)), replace(room.table, former=()))


def view(game: AnyGame, cards: object, room: Room[Any], player: str | None, now_ms: int) -> View:
    stamp = Stamp(player, now_ms)
    seen = game.view(room.state, scene_of(room, cards, stamp))
    if room.rematched:
        return replace(seen, actions=())
    if seen.round == 0 and not isinstance(apply(game, cards, room, Start(), stamp), Refusal):
        return replace(seen, actions=(Start(), *seen.actions))
    return seen
