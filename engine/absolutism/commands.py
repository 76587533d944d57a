"""What players can send in Absolutism."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import MaxLen

from overens.engine.absolutism.state import Rounds
from overens.engine.game import Command, Move
from overens.engine.verdicts import Language

__all__ = [
    "COMMANDS",
    "Answer",
    "Bribe",
    "Configure",
    "Coup",
    "Draw",
    "Finish",
    "Lay",
    "NameLeader",
    "Pay",
    "Pick",
    "Skip",
    "Sung",
    "Swap",
    "Verdict",
    "Warrant",
]

_CardId = Annotated[str, MaxLen(24)]


@dataclass(frozen=True, kw_only=True)
class Configure(Command):
    """Host, in the lobby. Changes the options that it names. Null `rounds` plays until the cards run out."""

    host_only = True
    type: Literal["configure"] = "configure"
    language: Language | None = None
    rounds: Rounds | Literal["keep"] | None = "keep"


@dataclass(frozen=True, kw_only=True)
class NameLeader(Command):
    """Host, in the lobby. Names the oldest player, who leads first."""

    host_only = True
    type: Literal["name_leader"] = "name_leader"
    player: str


@dataclass(frozen=True, kw_only=True)
class Draw(Move):
    """Leader. Turns over a red card."""

    type: Literal["draw"] = "draw"


@dataclass(frozen=True, kw_only=True)
class Answer(Move):
    """Plays as many solutions as the scenario takes, face down, in the order they are to be read."""

    type: Literal["answer"] = "answer"
    cards: Annotated[tuple[_CardId, ...], MaxLen(12)]


@dataclass(frozen=True, kw_only=True)
class Pick(Move):
    """Leader. Picks the winner by its position in `solutions`."""

    type: Literal["pick"] = "pick"
    solution: int


@dataclass(frozen=True, kw_only=True)
class Lay(Move):
    """Adds a solution to the sentence of a Re-education: its text, or the alternative word at position `word`."""

    type: Literal["lay"] = "lay"
    card: _CardId
    word: int | None = None


@dataclass(frozen=True, kw_only=True)
class Verdict(Move):
    """Host. Records whether the table agreed that the sentence makes sense."""

    host_only = True
    type: Literal["verdict"] = "verdict"
    sense: bool


@dataclass(frozen=True, kw_only=True)
class Pay(Move):
    """Takes a penalty, giving up a won red card or else a badge."""

    type: Literal["pay"] = "pay"
    badge: bool = False


@dataclass(frozen=True, kw_only=True)
class Bribe(Move):
    """Escapes a penalty, or one's turn in a Re-education together with its penalty."""

    type: Literal["bribe"] = "bribe"
    card: _CardId


@dataclass(frozen=True, kw_only=True)
class Warrant(Move):
    """Sets the Secret Police on the Leader, while the red card shows the warrant's symbol."""

    type: Literal["warrant"] = "warrant"
    card: _CardId


@dataclass(frozen=True, kw_only=True)
class Coup(Move):
    """Takes one piece of wealth from everyone else, while the red card shows the coup's symbol."""

    type: Literal["coup"] = "coup"
    card: _CardId


@dataclass(frozen=True, kw_only=True)
class Swap(Move):
    """Patriotic Duty: a new hand for a won red card, or two songs. A badge holder may `sing` three instead."""

    type: Literal["swap"] = "swap"
    sing: bool = False


@dataclass(frozen=True, kw_only=True)
class Sung(Move):
    """The singer or the host. Records that the songs owed have been sung."""

    type: Literal["sung"] = "sung"
    player: str


@dataclass(frozen=True, kw_only=True)
class Skip(Move):
    """Host. Goes on without the awaited players whose phones are away, until those phones are back."""

    host_only = True
    type: Literal["skip"] = "skip"


@dataclass(frozen=True, kw_only=True)
class Finish(Move):
    """Host. Ends the game on the wealth as it stands."""

    host_only = True
    type: Literal["finish"] = "finish"


COMMANDS = (
    Configure,
    NameLeader,
    Draw,
    Answer,
    Pick,
    Lay,
    Verdict,
    Pay,
    Bribe,
    Warrant,
    Coup,
    Swap,
    Sung,
    Skip,
    Finish,
)
