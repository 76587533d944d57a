"""The commands that every room takes, whatever its game, and what they do to the table."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from overens.engine.game import WRONG_PHASE, AnyGame, Command, Refusal
from overens.engine.table import Table, tidy_name

__all__ = [
    "COMMANDS",
    "HOST_ONLY",
    "NO_SUCH_PLAYER",
    "AddComputer",
    "AddPlayer",
    "Attendance",
    "Join",
    "Leave",
    "MakeHost",
    "Name",
    "OpenSeat",
    "Rematch",
    "Remove",
    "Seating",
    "Start",
    "TakeHost",
    "reseat",
]

HOST_ONLY = Refusal("host_only", "Only the host can do that.", "Może to zrobić tylko gospodarz.")
NO_SUCH_PLAYER = Refusal("no_such_player", "There is no such player here.", "Nie ma tu takiego gracza.", "player")
BLANK_NAME = Refusal("blank_name", "A name cannot be blank.", "Imię nie może być puste.", "name")
NAME_TAKEN = Refusal("name_taken", "Someone here already has that name.", "Ktoś tu już ma takie imię.")
ROOM_FULL = Refusal("room_full", "The room is full.", "Pokój jest pełny.")
GAME_STARTED = Refusal(
    "game_started",
    "The game has started. If you had a seat, ask the host to give it back.",
    "Gra już się zaczęła. Jeśli masz w niej miejsce, poproś gospodarza, żeby ci je oddał.",
)
HOST_PRESENT = Refusal("host_present", "The host is still connected.", "Gospodarz jest nadal połączony.")
PHONE_NEEDED = Refusal("phone_needed", "That needs a player with a phone.", "Do tego potrzeba gracza z telefonem.")

Name = Annotated[str, MaxLen(24)]

_COMPUTER_NAMES = tuple(f"Robot {name}" for name in ("Ada", "Max", "Iga", "Leo", "Pola", "Hugo", "Mia", "Olaf"))


@dataclass(frozen=True, kw_only=True)
class Start(Command):
    """Host. Begins the game."""

    host_only = True
    type: Literal["start"] = "start"


@dataclass(frozen=True, kw_only=True)
class Rematch(Command):
    """Host. Opens the next game, with the same seats and tokens, under the code that `rematch` then shows."""

    host_only = True
    type: Literal["rematch"] = "rematch"


@dataclass(frozen=True, kw_only=True)
class Leave(Command):
    """Gives up the seat for good."""

    type: Literal["leave"] = "leave"


@dataclass(frozen=True, kw_only=True)
class Remove(Command):
    """Host. Takes a player out for good."""

    host_only = True
    type: Literal["remove"] = "remove"
    player: str


@dataclass(frozen=True, kw_only=True)
class AddPlayer(Command):
    """Host. Seats someone with no phone."""

    host_only = True
    type: Literal["add_player"] = "add_player"
    name: Name


@dataclass(frozen=True, kw_only=True)
class AddComputer(Command):
    """Host, in the lobby. Seats a computer player, in the team at this position if one is given."""

    host_only = True
    type: Literal["add_computer"] = "add_computer"
    team: Annotated[int, Interval(ge=0, lt=100)] | None = None


@dataclass(frozen=True, kw_only=True)
class OpenSeat(Command):
    """Host. Gives this seat to whoever next joins under its name. Its own player may close it again."""

    type: Literal["open_seat"] = "open_seat"
    player: str
    open: bool = True


@dataclass(frozen=True, kw_only=True)
class MakeHost(Command):
    """Host. Hands the role on."""

    host_only = True
    type: Literal["make_host"] = "make_host"
    player: str


@dataclass(frozen=True, kw_only=True)
class TakeHost(Command):
    """Takes over from a host who is not connected."""

    type: Literal["take_host"] = "take_host"


@dataclass(frozen=True)
class Join:
    name: Name
    type: Literal["join"] = "join"


@dataclass(frozen=True)
class Attendance:
    """The server's word on whose phones it no longer hears."""

    away: tuple[str, ...]
    type: Literal["attendance"] = "attendance"


COMMANDS = (Start, Rematch, Leave, Remove, AddPlayer, AddComputer, OpenSeat, MakeHost, TakeHost)
Seating = Join | Attendance | Leave | Remove | AddPlayer | AddComputer | OpenSeat | MakeHost | TakeHost


def reseat(game: AnyGame, table: Table, command: Seating, sender: str | None, *, started: bool) -> Table | Refusal:
    match command:
        case Join(name) if (player := table.named(name)) and player.seat_open:
            return table.update(replace(player, paper=False, away=False, seat_open=False))
        case AddPlayer() if not game.paper_players:
            return PHONE_NEEDED
        case Join() | AddPlayer():
            refusal = _bars(game, table, command.name, started=started)
            return refusal or table.seat(command.name, paper=isinstance(command, AddPlayer))
        case AddComputer() if started:
            return WRONG_PHASE
        case AddComputer():
            name = next((name for name in _COMPUTER_NAMES if not table.named(name)), "Robot")
            return _bars(game, table, name, started=started) or table.seat(name, computer=True)
        case OpenSeat() if sender != table.host and (command.open or command.player != sender):
            return HOST_ONLY
        case Attendance(away):
            return replace(table, players=tuple(replace(player, away=player.id in away) for player in table.players))
        case TakeHost():
            host = table.find(table.host)
            return HOST_PRESENT if host and host.id != sender and not host.away else replace(table, host=sender)
    player = table.find(sender if isinstance(command, Leave) else command.player)
    if player is None:
        return NO_SUCH_PLAYER
    match command:
        case OpenSeat():
            return PHONE_NEEDED if player.computer else table.update(replace(player, seat_open=command.open))
        case MakeHost():
            return replace(table, host=player.id) if player.has_phone else PHONE_NEEDED
        case Leave() | Remove():
            return replace(table.without(player), former=(*table.former, player) if started else ())


def _bars(game: AnyGame, table: Table, name: str, *, started: bool) -> Refusal | None:
    if not tidy_name(name):
        return BLANK_NAME
    if started:
        return GAME_STARTED
    if table.named(name):
        return NAME_TAKEN
    return ROOM_FULL if len(table.players) >= game.max_players else None
