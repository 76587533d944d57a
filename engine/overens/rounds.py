"""From one round to the next: modes, the end of the game, tie-breaks, and the way back by undo."""

from dataclasses import replace
from typing import Literal

from overens.engine.game import Refusal, Scene
from overens.engine.overens import refusals, teams
from overens.engine.overens.deck import Deck, Pile
from overens.engine.overens.review import take_back
from overens.engine.overens.state import Clock, Phase, Round, State
from overens.engine.overens.writing import proceed
from overens.engine.scoring import Mode
from overens.engine.table import Table

__all__ = ["GOAL", "LAST_ROUND", "advance", "begin", "sequel", "undo", "undoable"]

GOAL = 30
LAST_ROUND = 9

_VARIANT = {2: Mode.MOST, 4: Mode.GAMBLERS, 6: Mode.CIRCLED, 8: Mode.LETTER, 9: Mode.MOST}


def begin(state: State, scene: Scene[Deck]) -> State | Refusal:
    """Round 1. A rematch that finds the deck spent starts it over."""
    if scene.table.computers and scene.cards.unlisted:
        return refusals.NO_ANSWER_LISTS
    state = replace(state, teams=teams.complete(state.teams, scene.table.ids))
    if not state.pile.draw(scene.cards, adult=state.options.adult):
        state = replace(state, pile=Pile.shuffled(scene.cards, scene.random()))
    return _open_round(state, 1, (0,) * len(state.teams), None, scene) or refusals.NO_QUESTIONS


def sequel(state: State, closed: Round, table: Table) -> Literal["round", "tie_break", "end"]:
    """What follows a closed review. A tie is a shared win when no tied team has two players left to break it."""
    if closed.number < LAST_ROUND and max(closed.scores) < GOAL:
        return "round"
    tied = closed.leaders
    can_break = len(tied) > 1 and any(len(teams.present(state.teams[team], table)) >= 2 for team in tied)
    return "tie_break" if can_break else "end"


def advance(state: State, closed: Round, scene: Scene[Deck]) -> State:
    """After a closed review: the next round, a tie-break, the end, or word that the deck is spent."""
    state, then = replace(state, round=closed, deck_spent=False), sequel(state, closed, scene.table)
    if then == "end":
        return replace(state, phase=Phase.FINISHED)
    tied = closed.leaders if then == "tie_break" else None
    opened = _open_round(state, closed.number + 1, closed.scores, tied, scene)
    if opened is None:
        return replace(state, deck_spent=True)
    return replace(opened, previous=closed if closed.review and closed.review.decisions else None)


def undoable(state: State) -> Round | None:
    """The round of the last ruling, which can be taken back until the next round's writing ends."""
    round_ = {Phase.WRITING: state.previous, Phase.JUDGING: None}.get(state.phase, state.round)
    return round_ if round_ and round_.review and round_.review.decisions else None


def undo(state: State, scene: Scene[Deck]) -> State | Refusal:
    """Return to the review as it was before its last step. A round begun since waits, with its drafts and time."""
    ruled = undoable(state)
    if ruled is None or ruled.review is None:
        return refusals.NOTHING_TO_UNDO
    if state.phase is Phase.WRITING and state.round:
        clock = state.round.clock and state.round.clock.paused(scene.now_ms)
        state = replace(state, parked=replace(state.round, clock=clock))
    ruled = replace(ruled, review=take_back(state, ruled, ruled.review))
    return replace(state, phase=Phase.REVIEW, round=ruled, previous=None, deck_spent=False)


def _open_round(
    state: State, number: int, scores: tuple[int, ...], tied: tuple[int, ...] | None, scene: Scene[Deck]
) -> State | None:
    options, parked = state.options, state.parked
    if parked:
        question = parked.question
    elif drawn := state.pile.draw(scene.cards, adult=options.adult):
        question, state = drawn[0].text(options.language), replace(state, pile=drawn[1])
    else:
        return None
    round_ = Round(
        number=number,
        mode=_VARIANT.get(number, Mode.BASIC) if options.rules == "variant" and not tied else Mode.BASIC,
        question=question,
        tie_break=tied is not None,
        writing=tied or tuple(range(len(state.teams))),
        scores_before=scores,
        notepads=teams.notepads(state.teams, scene.table),
        bets=(None,) * len(state.teams),
        clock=Clock(scene.now_ms + 1000 * options.seconds) if options.seconds else None,
    )
    if parked:
        round_ = _resume(parked, round_, scene.now_ms)
    return proceed(replace(state, phase=Phase.WRITING, parked=None), round_, scene.table)


def _resume(parked: Round, fresh: Round, now_ms: int) -> Round:
    """Go on where the players were. If the undo changed the mode or who writes, they keep what fits and start anew."""
    if (parked.mode, parked.writing) == (fresh.mode, fresh.writing):
        clock = parked.clock and parked.clock.resumed(now_ms)
        return replace(fresh, notepads=parked.notepads, bets=parked.bets, clock=clock)
    limit = fresh.mode.answer_limit
    notepads = tuple(
        replace(pad, answers=pad.answers[:limit] if pad.team in fresh.writing else (), circled=None, done=False)
        for pad in parked.notepads
    )
    return replace(fresh, notepads=notepads)
