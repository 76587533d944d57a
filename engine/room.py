"""A table with a game on it. `apply` is the only way to change one, and `view` the only way to see it."""

from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from overens.engine.game import WRONG_PHASE, AnyGame, Command, Event, Move, Refusal, Scene, View
from overens.engine.lobby import HOST_ONLY, NO_SUCH_PLAYER, Attendance, Join, Rematch, Seating, Start, reseat
from overens.engine.table import Table

__all__ = ["Input", "Room", "Stamp", "apply", "next_room", "scene_of", "view"]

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
    """What the server adds to each input, so that a replay needs no clock and no dice."""

    player: str | None = None
    now_ms: int = 0
    seed: int = 0


def scene_of(room: Room[Any], cards: object, stamp: Stamp) -> Scene[Any]:
    return Scene(room.table, cards, stamp.player, stamp.now_ms, stamp.seed)


def apply(game: AnyGame, cards: object, room: Room[State], command: Input, stamp: Stamp) -> Room[State] | Refusal:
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
        state = room.state
        for player in room.table.ids:
            if not table.find(player):
                state = game.leave(state, player, replace(scene, table=table))
        return replace(room, table=table, state=state)
    if isinstance(command, Rematch):
        return replace(room, rematched=True) if game.is_over(room.state) else WRONG_PHASE
    if room.rematched:
        return REMATCH_STARTED

    played = _play(game, room.state, command, scene)
    return played if isinstance(played, Refusal) else replace(room, state=played)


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
