"""What a player or a shared screen sees. Each field is built from what may be shown; nothing is filtered out."""

import unicodedata
from dataclasses import dataclass

from overens.engine.game import Scene, View
from overens.engine.overens import teams
from overens.engine.overens.actions import actions
from overens.engine.overens.deck import Deck
from overens.engine.overens.review import voters
from overens.engine.overens.rounds import GOAL, LAST_ROUND, undoable
from overens.engine.overens.state import Options, Phase, Review, Round, State
from overens.engine.overens.writing import awaited
from overens.engine.scoring import Mode, TeamResult

__all__ = ["OverensView", "view"]


@dataclass(frozen=True)
class SeatView:
    """A notepad seen from outside. It has no `typist` when it is on paper or its players have left."""

    players: tuple[str, ...]
    typist: str | None
    done: bool


@dataclass(frozen=True)
class TeamView:
    name: str
    players: tuple[str, ...]
    score: int = 0
    writing: bool = True
    notepads: tuple[SeatView, ...] = ()


@dataclass(frozen=True)
class DeckView:
    home_made: bool
    cards: int
    questions_left: int
    spent: bool


@dataclass(frozen=True)
class ClockView:
    left_ms: int
    paused: bool


@dataclass(frozen=True)
class DraftView:
    """The viewer's own notepad, with the team's bet and, in `letter`, the first letters of the partner's answers."""

    team: int
    side: int
    typist: str | None
    answers: tuple[str, ...]
    circled: int | None
    seq: int | None
    done: bool
    bet: int | None
    hints: tuple[str, ...]


@dataclass(frozen=True)
class RevealedNotepad:
    players: tuple[str, ...]
    answers: tuple[str, ...]
    circled: int | None


@dataclass(frozen=True)
class ResultView(TeamResult):
    bet: int | None
    notepads: tuple[RevealedNotepad, ...]


@dataclass(frozen=True)
class VoteView:
    players: tuple[str, ...]
    match: bool | None


@dataclass(frozen=True)
class PairView:
    team: int
    a: str
    b: str
    a_index: int
    b_index: int


@dataclass(frozen=True)
class DisputeView(PairView):
    id: int
    kind: str
    confidence: float
    raised_by: str | None
    votes: tuple[VoteView, ...]
    left_ms: int | None


@dataclass(frozen=True)
class RulingView(PairView):
    match: bool
    by: str


@dataclass(frozen=True, kw_only=True)
class OverensView(View):
    options: Options
    deck: DeckView
    goal: int = GOAL
    last_round: int = LAST_ROUND
    mode: Mode
    answer_limit: int
    tie_break: bool
    question: str | None
    teams: tuple[TeamView, ...]
    clock: ClockView | None
    notepad: DraftView | None
    results: tuple[ResultView, ...]
    disputes: tuple[DisputeView, ...]
    rulings: tuple[RulingView, ...]
    can_undo: bool


def view(state: State, scene: Scene[Deck]) -> OverensView:
    round_, deck = state.round, scene.cards
    review = round_.review if round_ else None
    mode = round_.mode if round_ else Mode.BASIC
    clock = round_.clock if round_ and state.phase is Phase.WRITING else None
    leaders = round_.leaders if round_ and state.phase is Phase.FINISHED else ()
    left = state.pile.left(deck, adult=state.options.adult)
    return OverensView(
        phase=state.phase,
        round=round_.number if round_ else 0,
        winners=tuple(player for team in leaders for player in state.teams[team].players),
        actions=tuple(actions(state, scene)),
        options=state.options,
        deck=DeckView(deck.home_made, len(deck.cards), left, state.deck_spent),
        mode=mode,
        answer_limit=mode.answer_limit,
        tie_break=bool(round_ and round_.tie_break),
        question=round_.question if round_ else None,
        teams=_teams(state, round_, scene) if round_ else tuple(TeamView(t.name, t.players) for t in state.teams),
        clock=ClockView(max(0, clock.left(scene.now_ms)), clock.paused_ms is not None) if clock else None,
        notepad=_draft(round_, scene) if round_ else None,
        results=_results(round_, review) if round_ and review else (),
        disputes=_disputes(round_, review, scene) if round_ and review else (),
        rulings=_rulings(review) if review else (),
        can_undo=undoable(state) is not None,
    )


def _teams(state: State, round_: Round, scene: Scene[Deck]) -> tuple[TeamView, ...]:
    waiting = awaited(round_, scene.table)
    seats = [SeatView(pad.players, pad.typist(scene.table), i not in waiting) for i, pad in enumerate(round_.notepads)]
    return tuple(
        TeamView(team.name, teams.present(team, scene.table), score, i in round_.writing, tuple(seats[2 * i :][:2]))
        for i, (team, score) in enumerate(zip(state.teams, round_.scores, strict=True))
    )


def _draft(round_: Round, scene: Scene[Deck]) -> DraftView | None:
    index = round_.notepad_of(scene.player)
    if index is None or not scene.table.find(scene.player) or round_.notepads[index].team not in round_.writing:
        return None
    pad, (team, side) = round_.notepads[index], divmod(index, 2)
    partner = round_.pair_of(team)[1 - side].answers if round_.mode is Mode.LETTER else ()
    hints = tuple(_first_letter(answer) for answer in partner if answer.strip())
    typist = pad.typist(scene.table)
    return DraftView(team, side, typist, pad.answers, pad.circled, pad.seq, pad.done, round_.bets[team], hints)


def _first_letter(answer: str) -> str:
    """`„żubr”` gives `Ż`. An answer with no letter or digit, such as an emoji, gives nothing away."""
    return next((char for char in unicodedata.normalize("NFC", answer) if char.isalnum()), "?").upper()[0]


def _results(round_: Round, review: Review) -> tuple[ResultView, ...]:
    return tuple(
        ResultView(
            **vars(result),
            bet=round_.bets[team],
            notepads=tuple(RevealedNotepad(pad.players, pad.answers, pad.circled) for pad in round_.pair_of(team)),
        )
        for team, result in enumerate(review.results)
    )


def _disputes(round_: Round, review: Review, scene: Scene[Deck]) -> tuple[DisputeView, ...]:
    voices = voters(round_, scene.table)
    return tuple(
        DisputeView(
            *(dispute.team, dispute.a.text, dispute.b.text, dispute.a.index, dispute.b.index),
            *(dispute.id, dispute.kind, dispute.confidence, dispute.raised_by),
            votes=tuple(VoteView(round_.notepads[voice].players, dict(dispute.votes).get(voice)) for voice in voices),
            left_ms=None if dispute.closes_ms is None else max(0, dispute.closes_ms - scene.now_ms),
        )
        for dispute in review.disputes
    )


def _rulings(review: Review) -> tuple[RulingView, ...]:
    return tuple(
        RulingView(made.team, ruling.a.text, ruling.b.text, ruling.a.index, ruling.b.index, ruling.match, made.by)
        for made in review.decisions
        for ruling in [made.ruling]
    )
