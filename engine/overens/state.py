"""A game of Absolut överens as a frozen value."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Literal

from annotated_types import Interval

from overens.engine.grid import Answer, Grid, Ruling
from overens.engine.overens.deck import Pile
from overens.engine.scoring import Mode, TeamResult
from overens.engine.table import Table
from overens.engine.verdicts import Language

__all__ = [
    "EDITION",
    "Clock",
    "Closing",
    "Decision",
    "Dispute",
    "LateDraft",
    "Notepad",
    "Options",
    "Paper",
    "Phase",
    "Remembered",
    "Review",
    "Round",
    "Rules",
    "Seconds",
    "State",
    "Team",
]

Rules = Literal["basic", "variant"]
Seconds = Annotated[int, Interval(ge=5, le=600)]

# A room plays by the edition that it was opened under, so that its log replays. The second collects the paper of a
# player who shares a notepad, and lets `undo` reopen the disputes that `next` settled.
EDITION = 2


class Phase(StrEnum):
    LOBBY = "lobby"
    WRITING = "writing"
    TRANSCRIBING = "transcribing"  # the host types in what was written on paper
    JUDGING = "judging"
    REVIEW = "review"
    FINISHED = "finished"


@dataclass(frozen=True)
class Options:
    language: Language = "pl"
    rules: Rules = "basic"
    adult: bool = False
    seconds: Seconds | None = 60


@dataclass(frozen=True)
class Team:
    name: str
    players: tuple[str, ...] = ()


@dataclass(frozen=True)
class LateDraft:
    """A draft that reached the table after the buzzer. It counts only while it is `admitted`."""

    answers: tuple[str, ...]
    circled: int | None = None
    seq: int | None = None
    admitted: bool = False


@dataclass(frozen=True)
class Paper:
    """What the host typed in for a player with no phone."""

    answers: tuple[str, ...]
    circled: int | None = None


@dataclass(frozen=True)
class Notepad:
    """One of a team's two. Of two players who share it, the first with a phone types."""

    team: int
    players: tuple[str, ...]
    answers: tuple[str, ...] = ()
    circled: int | None = None
    seq: int | None = None
    done: bool = False
    pen: int = 0  # how many times the pen has changed hands
    hidden_from: tuple[str, ...] = ()  # players whose seats were taken over, until they write a draft of their own
    late: LateDraft | None = None
    paper: Paper | None = None  # already among the answers, and kept so that it can join a late draft too

    @property
    def counted(self) -> "Notepad | LateDraft":
        """The answers and the circle that are scored."""
        return self.late if self.late and self.late.admitted else self

    @property
    def written(self) -> tuple[str, ...]:
        return tuple(answer for answer in self.answers if answer.strip())

    def is_computers(self, table: Table) -> bool:
        return any(player and player.computer for player in map(table.find, self.players))

    def in_use(self, table: Table) -> bool:
        return any(map(table.find, self.players))

    def typist(self, table: Table) -> str | None:
        return next((player.id for player in map(table.find, self.players) if player and not player.paper), None)


@dataclass(frozen=True)
class Clock:
    """Runs out at `ends_ms`, which is moved on when a pause ends."""

    ends_ms: int
    paused_ms: int | None = None

    def left(self, now_ms: int) -> int:
        """Negative once it has run out."""
        return self.ends_ms - (now_ms if self.paused_ms is None else self.paused_ms)

    def paused(self, now_ms: int) -> "Clock":
        return replace(self, paused_ms=now_ms) if self.paused_ms is None else self

    def resumed(self, now_ms: int) -> "Clock":
        return Clock(now_ms + self.left(now_ms))


@dataclass(frozen=True)
class Dispute:
    """A pair put to the table. `confidence` is the referee's, and `votes` are (notepad, match)."""

    id: int
    team: int
    a: Answer
    b: Answer
    kind: Literal["ask", "challenge", "claim"]
    confidence: float
    raised_by: str | None = None
    votes: tuple[tuple[int, bool], ...] = ()
    closes_ms: int | None = None


@dataclass(frozen=True)
class Decision:
    """A ruling and its source. The referee's confidence decides a `tie`, and by `default` when nobody has voted."""

    team: int
    ruling: Ruling
    by: Literal["host", "vote", "tie", "default"]


@dataclass(frozen=True)
class Closing:
    """A review as it stood before the host closed it: how many decisions it had, and the disputes still open."""

    decided: int
    disputes: tuple[Dispute, ...]


@dataclass(frozen=True)
class Remembered:
    """A ruling of an earlier round or game."""

    a: str
    b: str
    match: bool


@dataclass(frozen=True)
class Review:
    grids: tuple[Grid, ...]
    results: tuple[TeamResult, ...] = ()
    decisions: tuple[Decision, ...] = ()
    disputes: tuple[Dispute, ...] = ()
    raised: int = 0
    closing: Closing | None = None  # set while the last step was one that settled open disputes
    likely: tuple[str, ...] | None = None  # common answers that nobody wrote; None until the list has come


@dataclass(frozen=True)
class Round:
    """Team `t` has notepads `2t` and `2t + 1`, even when it is not `writing`, since it still votes."""

    number: int
    mode: Mode
    question: str
    tie_break: bool
    writing: tuple[int, ...]
    scores_before: tuple[int, ...]
    notepads: tuple[Notepad, ...]
    bets: tuple[int | None, ...]
    clock: Clock | None
    review: Review | None = None

    @property
    def scores(self) -> tuple[int, ...]:
        if self.review is None:
            return self.scores_before
        return tuple(score + team.points for score, team in zip(self.scores_before, self.review.results, strict=True))

    @property
    def leaders(self) -> tuple[int, ...]:
        scores = self.scores
        return tuple(team for team, score in enumerate(scores) if score == max(scores))

    def notepad_of(self, player: str | None) -> int | None:
        return next((index for index, notepad in enumerate(self.notepads) if player in notepad.players), None)

    def pair_of(self, team: int) -> tuple[Notepad, Notepad]:
        return self.notepads[2 * team], self.notepads[2 * team + 1]

    def with_notepad(self, index: int, notepad: Notepad) -> "Round":
        return replace(self, notepads=(*self.notepads[:index], notepad, *self.notepads[index + 1 :]))

    def with_bet(self, team: int, bet: int | None) -> "Round":
        return replace(self, bets=(*self.bets[:team], bet, *self.bets[team + 1 :]))


@dataclass(frozen=True)
class State:
    options: Options
    pile: Pile
    teams: tuple[Team, ...]
    phase: Phase = Phase.LOBBY
    round: Round | None = None
    previous: Round | None = None  # kept while its rulings can still be undone
    parked: Round | None = None  # the round that an undo interrupted
    deck_spent: bool = False
    remembered: tuple[Remembered, ...] = ()  # from the rounds before `previous` and `round`, oldest first
    edition: int = 1
