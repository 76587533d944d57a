"""What a player or a shared screen sees. Each field is built from what may be shown; nothing is filtered out."""

import unicodedata
from collections.abc import Hashable
from dataclasses import dataclass
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached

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

_TICK_MS = 250  # a vote's `left_ms` may be this much behind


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
    round_, phase = state.round, state.phase
    own: dict[str, Any] = {"actions": tuple(actions(state, scene))}
    if round_:
        own["notepad"] = _draft(round_, scene)
        if round_.clock and phase is Phase.WRITING:
            own["clock"] = ClockView(max(0, round_.clock.left(scene.now_ms)), round_.clock.paused_ms is not None)
        if scene.is_host and phase is Phase.TRANSCRIBING:
            own["paper"] = _paper(round_, scene)
        if scene.is_host and phase is Phase.REVIEW and round_.review:
            own["if_next"] = reveal.outlook(state, round_, round_.review, scene)
    return OverensView(**vars(_public(state, scene)[0]) | own)


def _moment(state: State, scene: Scene[Deck]) -> Hashable:
    """All that the public part depends on. The time matters only while a vote is counting down."""
    disputes = state.round.review.disputes if state.round and state.round.review else ()
    is_timed = any(dispute.closes_ms is not None for dispute in disputes)
    return id(state), id(scene.table), id(scene.cards), scene.now_ms // _TICK_MS if is_timed else None


@cached(LRUCache(32), key=_moment, lock=Lock())
def _public(state: State, scene: Scene[Deck]) -> tuple[OverensView, object]:
    """What is the same for every viewer, built once. The arguments are kept beside it, so no other takes their ids."""
    round_ = state.round
    review = round_.review if round_ and state.phase is not Phase.JUDGING else None
    mode = round_.mode if round_ else Mode.BASIC
    leaders = round_.leaders if round_ and state.phase is Phase.FINISHED else ()
    seen = OverensView(
        phase=state.phase,
        round=round_.number if round_ else 0,
        winners=tuple(player for team in leaders for player in state.teams[team].players),
        actions=(),
        options=state.options,
        deck=_deck(state, scene.cards),
        mode=mode,
        answer_limit=mode.answer_limit,
        tie_break=bool(round_ and round_.tie_break),
        question=round_.question if round_ else None,
        teams=_teams(state, round_, scene) if round_ else tuple(TeamView(t.name, t.players) for t in state.teams),
        clock=None,
        notepad=None,
        results=reveal.results(round_, review) if round_ and review else (),
        disputes=reveal.disputes(round_, review, scene) if round_ and review else (),
        rulings=reveal.rulings(review.decisions) if review else (),
        can_undo=undoable(state) is not None,
        lineup=() if round_ else _lineup(state, scene),
        late=reveal.late(round_) if round_ and review else (),
        likely=review.likely or () if review else (),
        settled=reveal.settled(state),
    )
    return abridged(seen) if review else seen, (state, scene)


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
    pads = [round_.notepads[index] for index in awaited(round_, scene.table)]
    limit = round_.mode.answer_limit
    free = [limit - len(pad.written) if pad.typist(scene.table) else limit for pad in pads]
    return tuple(PaperView(p.team, p.players, lines, round_.bets[p.team]) for p, lines in zip(pads, free, strict=True))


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
