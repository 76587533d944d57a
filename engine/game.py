"""The protocol by which rooms, storage and live updates serve any game.

A game is a class that subclasses `Game`. Its options, cards, state, commands and view are frozen dataclasses of plain
typed values (tuples, dicts, enums, other dataclasses): the server checks, stores and documents them from their
annotations alone. Limits go in `annotated_types` marks, as in `Annotated[int, Interval(ge=5, le=600)]`.
"""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeVar

from overens.engine.grid import Grid
from overens.engine.table import Table
from overens.engine.verdicts import Language

__all__ = [
    "NO_COMPUTERS",
    "WRONG_PHASE",
    "Alarm",
    "AnyGame",
    "Command",
    "Draft",
    "Event",
    "Game",
    "Hearing",
    "Judged",
    "Lines",
    "Move",
    "NewCards",
    "Precedent",
    "Refusal",
    "Scene",
    "TimeUp",
    "View",
]

Options = TypeVar("Options")
Cards = TypeVar("Cards")
State = TypeVar("State")

Lines = tuple[tuple[str, ...], ...]  # a question's likely answers, commonest first, each in its wordings


@dataclass(frozen=True)
class Refusal:
    """Why a command changed nothing. `field` is set when the fault lies in one of its fields, not in its timing."""

    code: str
    en: str
    pl: str
    field: str | None = None


WRONG_PHASE = Refusal("wrong_phase", "That cannot be done now.", "Teraz nie można tego zrobić.")
NO_COMPUTERS = Refusal("no_computers", "A computer cannot play this game.", "Komputer nie umie grać w tę grę.")


@dataclass(frozen=True, kw_only=True)
class Command:
    """What a player sends. Each subclass has a field `type: Literal["name"] = "name"`.

    A game's command that is not a `Move` is accepted in the lobby only. The room sees to that, and to `host_only`.
    """

    host_only: ClassVar[bool] = False


@dataclass(frozen=True, kw_only=True)
class Move(Command):
    """A command for one round of a started game. The room refuses it in any other round."""

    round: int


@dataclass(frozen=True)
class Scene(Generic[Cards]):
    """All that a game may know besides its state. `player` sends the command or views the game; a screen is None."""

    table: Table
    cards: Cards
    player: str | None = None
    now_ms: int = 0
    seed: int = 0

    @property
    def is_host(self) -> bool:
        return self.player is not None and self.player == self.table.host

    def random(self) -> Random:
        """The only source of chance. The seed is fresh for each command and logged with it: call this once."""
        return Random(self.seed)


@dataclass(frozen=True, kw_only=True)
class View:
    """What one viewer may see. A game subclasses it; the room adds its own fields, and `start` to the actions."""

    phase: str
    round: int
    winners: tuple[str, ...]
    actions: tuple[Any, ...]  # commands, every one of which would be accepted from this viewer now


@dataclass(frozen=True)
class Alarm:
    """Asks for `TimeUp` once the server's clock has passed this time."""

    at_ms: int


@dataclass(frozen=True)
class Hearing:
    """Asks for `Judged`, with the referee's grid for each pair of notepads."""

    question: str
    language: Language
    notepads: tuple[tuple[tuple[str, ...], tuple[str, ...]], ...]


@dataclass(frozen=True)
class TimeUp:
    type: Literal["time_up"] = "time_up"


@dataclass(frozen=True)
class Judged:
    grids: tuple[Grid, ...]
    type: Literal["judged"] = "judged"


@dataclass(frozen=True)
class NewCards:
    """The host has brought other cards, which are already in the scene."""

    type: Literal["new_cards"] = "new_cards"


Event = TimeUp | Judged | NewCards


@dataclass(frozen=True)
class Draft:
    """Marks a command that the next one in its `slot` wholly replaces, and that only `audience` need be shown."""

    slot: str
    audience: tuple[str, ...]


@dataclass(frozen=True)
class Precedent:
    """A table's ruling, with nothing that tells who made it."""

    language: Language
    question: str
    a: str
    b: str
    match: bool


class Game(Protocol[Options, Cards, State]):
    """A game's rules, as pure functions. The state is saved after each command and the cards only once, so the state
    refers to cards by position and holds no history.
    """

    options_type: type[Options]  # read from the body that creates a room; every field has a default
    cards_type: type[Cards]
    state_type: type[State]
    view_type: type[View]
    commands: tuple[type[Command], ...]
    min_players: int
    max_players: int
    paper_players: bool = False  # whether the host may seat someone with no phone

    @abstractmethod
    def open(self, options: Options, scene: Scene[Cards]) -> State:
        """The lobby of a new room."""

    @abstractmethod
    def start(self, state: State, scene: Scene[Cards]) -> State | Refusal:
        """Begin round 1. The room has checked the host and the number of players; nobody joins after this."""

    @abstractmethod
    def apply(self, state: State, command: Command, scene: Scene[Cards]) -> State | Refusal:
        """Play one of `commands`, sent by `scene.player`, who is at the table."""

    @abstractmethod
    def leave(self, state: State, player: str, scene: Scene[Cards]) -> State:
        """Go on, in any phase, without a player who is already gone from `scene.table`."""

    @abstractmethod
    def rematch(self, state: State, scene: Scene[Cards]) -> State:
        """The lobby of the game that follows this finished one."""

    @abstractmethod
    def view(self, state: State, scene: Scene[Cards]) -> View:
        """List what `scene.player` may see."""

    @abstractmethod
    def round(self, state: State) -> int:
        """0 in the lobby, and from 1 afterwards."""

    @abstractmethod
    def is_over(self, state: State) -> bool: ...

    # A game with no clock, referee, drafts, computer players or home-made cards needs none of the rest.

    def awaits(self, state: State) -> Alarm | Hearing | None:
        """What the game wants of the server now."""
        return None

    def foresees(self, state: State) -> Hearing | None:
        """The hearing that the drafts so far would lead to, so that the referee can begin early."""
        return None

    def handle(self, state: State, event: Event, scene: Scene[Cards]) -> State | Refusal:
        return WRONG_PHASE

    def draft(self, before: State, after: State, command: Command, scene: Scene[Cards]) -> Draft | None:
        """Whether this accepted command is only a draft."""
        return None

    def precedents(self, state: State) -> Mapping[int, tuple[Precedent, ...]]:
        """The rulings that stand, for each round that the state still holds."""
        return {}

    def change_phone(self, state: State, player: str, scene: Scene[Cards]) -> State:
        """Another phone has taken the seat of a player who was not away, and may not be that player's."""
        return state

    def seat_computer(self, state: State, player: str, team: int | None, scene: Scene[Cards]) -> State | Refusal:
        """Take in a computer player, who is already at `scene.table`."""
        return NO_COMPUTERS

    def wants_list(self, state: State, table: Table) -> str | None:
        """The question whose likely answers the game needs at once, if any."""
        return None

    def take_list(self, state: State, lines: Lines, scene: Scene[Cards]) -> State:
        """Use the likely answers that `wants_list` asked for. They are empty if the question has none."""
        return state


AnyGame = Game[Any, Any, Any]
