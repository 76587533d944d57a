"""Drafts that missed the buzzer: the reveal shows them, and the table decides whether they count."""

from dataclasses import replace

from overens.engine.game import Refusal, Scene
from overens.engine.overens import refusals
from overens.engine.overens.commands import Admit, Late
from overens.engine.overens.deck import Deck
from overens.engine.overens.state import LateDraft, Phase, Round, State
from overens.engine.overens.writing import is_late, with_paper
from overens.engine.scoring import Mode

__all__ = ["admit", "hand_over"]


def hand_over(state: State, round_: Round, command: Late, scene: Scene[Deck]) -> State | Refusal:
    """Keep the newest late draft of a notepad, until one is admitted. One that differs in nothing is dropped."""
    index = round_.notepad_of(scene.player)
    if index is None or round_.notepads[index].team not in round_.writing:
        return refusals.SITTING_OUT
    notepad = round_.notepads[index]
    if state.phase is Phase.WRITING and not is_late(round_, scene.now_ms):
        return refusals.STILL_WRITING
    if notepad.typist(scene.table) != scene.player:
        return refusals.NOT_THE_TYPIST
    if sum(1 for answer in command.answers if answer.strip()) > round_.mode.answer_limit:
        return refusals.TOO_MANY_ANSWERS
    circled = command.circled if round_.mode is Mode.CIRCLED else None
    if circled is not None and circled >= len(command.answers):
        return refusals.NOTHING_TO_CIRCLE
    late = with_paper(LateDraft(command.answers, circled, command.seq), notepad.paper, round_.mode.answer_limit)
    newest = notepad.late or notepad
    is_stale = command.seq is not None and newest.seq is not None and command.seq <= newest.seq
    if is_stale or (late.answers, late.circled) == (newest.answers, newest.circled):
        return state
    if state.phase is Phase.FINISHED or notepad.counted is not notepad:
        return refusals.TOO_LATE
    return replace(state, round=round_.with_notepad(index, replace(notepad, late=late)))


def admit(state: State, round_: Round, command: Admit) -> State | Refusal:
    """Send the round back to the referee, with the late draft or without it. The rulings so far will stand."""
    index = round_.notepad_of(command.player)
    if index is None or (late := round_.notepads[index].late) is None:
        return refusals.NOTHING_LATE
    if late.admitted == command.admit:
        return state
    notepad = replace(round_.notepads[index], late=replace(late, admitted=command.admit))
    return replace(state, phase=Phase.JUDGING, round=round_.with_notepad(index, notepad), deck_spent=False)
