"""What players can send in Absolut överens."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from overens.engine.game import Command, Move
from overens.engine.overens.state import Rules, Seconds
from overens.engine.verdicts import Language

__all__ = [
    "COMMANDS",
    "MAX_BET",
    "Admit",
    "Bet",
    "Circle",
    "Configure",
    "Contest",
    "Done",
    "Finish",
    "JoinTeam",
    "Late",
    "Next",
    "Pause",
    "Reshuffle",
    "Resume",
    "Rule",
    "ShuffleTeams",
    "Stop",
    "TakePen",
    "Transcribe",
    "Undo",
    "Vote",
    "Write",
]

MAX_BET = 5

_Keep = Literal["keep"]  # the default of a field in which null has a meaning
_Answers = Annotated[tuple[Annotated[str, MaxLen(100)], ...], MaxLen(100)]
_Position = Annotated[int, Interval(ge=0, lt=100)]
_Bet = Annotated[int, Interval(ge=0, le=MAX_BET)]
_Seq = Annotated[int, Interval(ge=0, le=2**53)]


@dataclass(frozen=True, kw_only=True)
class Configure(Command):
    """Host, in the lobby. Changes the options that it names."""

    host_only = True
    type: Literal["configure"] = "configure"
    language: Language | None = None
    rules: Rules | None = None
    adult: bool | None = None
    seconds: Seconds | _Keep | None = "keep"


@dataclass(frozen=True, kw_only=True)
class JoinTeam(Command):
    """In the lobby. Picks a team by position, or none. The host may move another `player`."""

    type: Literal["join_team"] = "join_team"
    team: _Position | None
    player: str | None = None


@dataclass(frozen=True, kw_only=True)
class ShuffleTeams(Command):
    """Host, in the lobby. Draws the teams by lot."""

    host_only = True
    type: Literal["shuffle_teams"] = "shuffle_teams"


@dataclass(frozen=True, kw_only=True)
class Write(Move):
    """Replaces the draft, unless a higher `seq` has arrived. A bet or a circle that is left out stays."""

    type: Literal["write"] = "write"
    answers: _Answers
    bet: _Bet | None = None
    circled: _Position | _Keep | None = "keep"
    seq: _Seq | None = None


@dataclass(frozen=True, kw_only=True)
class Done(Move):
    """Hands the notepad in, optionally with a last draft."""

    type: Literal["done"] = "done"
    answers: _Answers | None = None
    bet: _Bet | None = None
    circled: _Position | _Keep | None = "keep"
    seq: _Seq | None = None


@dataclass(frozen=True, kw_only=True)
class Bet(Move):
    """Sets the team's bet, or withdraws it with null."""

    type: Literal["bet"] = "bet"
    bet: _Bet | None


@dataclass(frozen=True, kw_only=True)
class Circle(Move):
    """Circles one answer of the draft, or none."""

    type: Literal["circle"] = "circle"
    circled: _Position | None


@dataclass(frozen=True, kw_only=True)
class TakePen(Move):
    """Becomes the one who types on a shared notepad."""

    type: Literal["take_pen"] = "take_pen"


@dataclass(frozen=True, kw_only=True)
class Pause(Move):
    """Host. Stops the clock."""

    host_only = True
    type: Literal["pause"] = "pause"


@dataclass(frozen=True, kw_only=True)
class Resume(Move):
    """Host. Starts the clock again."""

    host_only = True
    type: Literal["resume"] = "resume"


@dataclass(frozen=True, kw_only=True)
class Stop(Move):
    """Host. Ends the writing when there is no clock or only paper is awaited; skips paper not yet typed in."""

    host_only = True
    type: Literal["stop"] = "stop"


@dataclass(frozen=True, kw_only=True)
class Transcribe(Move):
    """Host. Types in a paper notepad after the buzzer. On a shared notepad, the answers join those already typed."""

    host_only = True
    type: Literal["transcribe"] = "transcribe"
    player: str
    answers: _Answers
    bet: _Bet | None = None
    circled: _Position | None = None


@dataclass(frozen=True, kw_only=True)
class Late(Move):
    """Hands over a draft that missed the buzzer. The reveal shows it as late, and it counts only if admitted."""

    type: Literal["late"] = "late"
    answers: _Answers
    circled: _Position | None = None
    seq: _Seq | None = None


@dataclass(frozen=True, kw_only=True)
class Admit(Move):
    """Host. Lets a player's late draft count, or takes that back. The round is judged again."""

    host_only = True
    type: Literal["admit"] = "admit"
    player: str
    admit: bool = True


@dataclass(frozen=True, kw_only=True)
class Contest(Move):
    """Challenges a counted pair or claims another."""

    type: Literal["dispute"] = "dispute"
    team: _Position
    a_index: _Position
    b_index: _Position


@dataclass(frozen=True, kw_only=True)
class Vote(Move):
    """Casts the notepad's voice. The host may cast that of a paper `player`."""

    type: Literal["vote"] = "vote"
    dispute: int
    match: bool
    player: str | None = None


@dataclass(frozen=True, kw_only=True)
class Rule(Move):
    """Host. Records what the table agreed aloud."""

    host_only = True
    type: Literal["rule"] = "rule"
    team: _Position
    a_index: _Position
    b_index: _Position
    match: bool


@dataclass(frozen=True, kw_only=True)
class Undo(Move):
    """Host. Takes back the last ruling, or the `next` that settled open disputes, and returns to that review."""

    host_only = True
    type: Literal["undo"] = "undo"


@dataclass(frozen=True, kw_only=True)
class Next(Move):
    """Host. Settles open disputes on the votes so far and closes the review."""

    host_only = True
    type: Literal["next"] = "next"


@dataclass(frozen=True, kw_only=True)
class Reshuffle(Move):
    """Host. Goes on with a spent deck's questions over again."""

    host_only = True
    type: Literal["reshuffle"] = "reshuffle"


@dataclass(frozen=True, kw_only=True)
class Finish(Move):
    """Host. As `next`, but ends the game on these scores. Tied leaders share the win."""

    host_only = True
    type: Literal["finish"] = "finish"


COMMANDS = (
    *(Configure, JoinTeam, ShuffleTeams),
    *(Write, Done, Bet, Circle, TakePen, Pause, Resume, Stop, Transcribe),
    *(Late, Admit),
    *(Contest, Vote, Rule, Undo, Next, Reshuffle, Finish),
)
