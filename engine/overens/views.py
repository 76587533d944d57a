"""What a player or a shared screen sees. Each field is built from what may be shown; nothing is filtered out."""

import unicodedata
from dataclasses import dataclass, replace

from overens.engine.game import Scene, View
from overens.engine.overens import reveal, teams
from overens.engine.overens.abridging import abridged
from overens.engine.overens.actions import actions
from overens.engine.overens.deck import Deck
from overens.engine.overens.reveal import DisputeView, LateView, OutlookView, ResultView, RulingView
from overens.engine.overens.rounds import GOAL, LAST_ROUND, undoable
from overens.engine.overens.state import Options, Phase, Round, State
from overens.engine.overens.writing import awaited
from overens.engine.scoring import Mode
from overens.engine.verdicts import Language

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
    questions: int = 0
    adult: int = 0
    unlisted: int = 0
    language: Language | None = None
    ignored_columns: tuple[str, ...] = ()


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
    pen: int = 0
    hidden: bool = False


@dataclass(frozen=True)
class PaperView:
    """A notepad for the host to type in: how many `lines` it has free, and the bet that its team has made."""

    team: int
    players: tuple[str, ...]
    lines: int
    bet: int | None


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
    lineup: tuple[TeamView, ...] = ()
    paper: tuple[PaperView, ...] = ()
    late: tuple[LateView, ...] = ()
    likely: tuple[str, ...] = ()
    if_next: OutlookView | None = None
    settled: tuple[RulingView, ...] = ()


def view(state: State, scene: Scene[Deck]) -> OverensView:
    round_ = state.round
    mode = round_.mode if round_ else Mode.BASIC
    clock = round_.clock if round_ and state.phase is Phase.WRITING else None
    leaders = round_.leaders if round_ and state.phase is Phase.FINISHED else ()
    seen = OverensView(
        phase=state.phase,
        round=round_.number if round_ else 0,
        winners=tuple(player for team in leaders for player in state.teams[team].players),
        actions=tuple(actions(state, scene)),
        options=state.options,
        deck=_deck(state, scene.cards),
        mode=mode,
        answer_limit=mode.answer_limit,
        tie_break=bool(round_ and round_.tie_break),
        question=round_.question if round_ else None,
        teams=_teams(state, round_, scene) if round_ else tuple(TeamView(t.name, t.players) for t in state.teams),
        clock=ClockView(max(0, clock.left(scene.now_ms)), clock.paused_ms is not None) if clock else None,
        notepad=_draft(round_, scene) if round_ else None,
        results=(),
        disputes=(),
        rulings=(),
        can_undo=undoable(state) is not None,
        lineup=() if round_ else _lineup(state, scene),
        paper=_paper(round_, scene) if round_ and state.phase is Phase.TRANSCRIBING and scene.is_host else (),
        settled=reveal.settled(state),
    )
    if round_ is None or (review := round_.review) is None or state.phase is Phase.JUDGING:
        return seen
    goes_on = scene.is_host and state.phase is Phase.REVIEW
    revealed = replace(
        seen,
        results=reveal.results(round_, review),
        disputes=reveal.disputes(round_, review, scene),
        rulings=reveal.rulings(review.decisions),
        late=reveal.late(round_),
        likely=review.likely or (),
        if_next=reveal.outlook(state, round_, review, scene) if goes_on else None,
    )
    return abridged(revealed, "results", "disputes", "rulings", "late", "settled")


def _deck(state: State, deck: Deck) -> DeckView:
    return DeckView(
        home_made=deck.home_made,
        cards=len(deck.cards),
        questions_left=state.pile.left(deck, adult=state.options.adult),
        spent=state.deck_spent,
        questions=deck.questions,
        adult=deck.adult_questions,
        unlisted=deck.unlisted,
        language=deck.language,
        ignored_columns=deck.ignored_columns,
    )


def _lineup(state: State, scene: Scene[Deck]) -> tuple[TeamView, ...]:
    """The teams that `start` would make now."""
    playing = teams.complete(state.teams, scene.table.ids) if len(scene.table.ids) > 1 else ()
    seats = [SeatView(pad.players, pad.typist(scene.table), False) for pad in teams.notepads(playing, scene.table)]
    return tuple(TeamView(team.name, team.players, notepads=(*seats[2 * i :][:2],)) for i, team in enumerate(playing))


def _paper(round_: Round, scene: Scene[Deck]) -> tuple[PaperView, ...]:
    limit = round_.mode.answer_limit
    return tuple(
        PaperView(
            pad.team, pad.players, limit - len(pad.written) * bool(pad.typist(scene.table)), round_.bets[pad.team]
        )
        for pad in map(round_.notepads.__getitem__, awaited(round_, scene.table))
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
    hidden = scene.player in pad.hidden_from and round_.review is None
    answers, circled = ((), None) if hidden else (pad.answers, pad.circled)
    typist, bet = pad.typist(scene.table), round_.bets[team]
    return DraftView(team, side, typist, answers, circled, pad.seq, pad.done, bet, hints, pad.pen, hidden)


def _first_letter(answer: str) -> str:
    """`„żubr”` gives `Ż`. An answer with no letter or digit, such as an emoji, gives nothing away."""
    return next((char for char in unicodedata.normalize("NFC", answer) if char.isalnum()), "?").upper()[0]
