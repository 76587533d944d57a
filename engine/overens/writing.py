"""From the question to the buzzer: drafts, bets, circles, the clock, and notepads on paper."""

from dataclasses import replace

from overens.engine.game import WRONG_PHASE, Command, Refusal, Scene
from overens.engine.lobby import NO_SUCH_PLAYER
from overens.engine.overens import refusals
from overens.engine.overens.commands import Bet, Circle, Done, Pause, Resume, Stop, TakePen, Transcribe, Write
from overens.engine.overens.deck import Deck
from overens.engine.overens.state import LateDraft, Notepad, Paper, Phase, Round, State
from overens.engine.scoring import Mode
from overens.engine.table import Table

__all__ = ["GRACE_MS", "awaited", "buzz", "can_stop", "hide", "is_late", "play", "proceed", "repeats", "with_paper"]

GRACE_MS = 2000  # for a draft typed just before the buzzer to arrive


def play(state: State, round_: Round, command: Command, scene: Scene[Deck]) -> State | Refusal:
    """A command while the players write or the host transcribes."""
    played: Round | Refusal
    match state.phase, command:
        case Phase.TRANSCRIBING, Transcribe() as typed:
            played = _transcribe(round_, typed, scene.table)
        case Phase.TRANSCRIBING, Stop():
            played = replace(round_, notepads=tuple(replace(notepad, done=True) for notepad in round_.notepads))
        case Phase.WRITING, Stop():
            return buzz(state, round_, scene.table) if can_stop(round_, scene.table) else refusals.STILL_WRITING
        case Phase.WRITING, Pause() | Resume():
            played = _pause(round_, scene.now_ms, paused=isinstance(command, Pause))
        case Phase.WRITING, (Write() | Done() | Bet() | Circle() | TakePen()) as stroke:
            played = _use_notepad(round_, stroke, scene)
        case _:
            return WRONG_PHASE
    return played if isinstance(played, Refusal) else proceed(state, played, scene.table)


def awaited(round_: Round, table: Table) -> list[int]:
    """The notepads still to be handed in. Nobody waits for one whose players have left."""
    return [
        index
        for index, notepad in enumerate(round_.notepads)
        if notepad.team in round_.writing and not notepad.done and notepad.in_use(table)
    ]


def is_late(round_: Round, now_ms: int) -> bool:
    return round_.clock is not None and round_.clock.left(now_ms) < -GRACE_MS


def repeats(round_: Round, command: Write | Done, player: str | None) -> bool:
    """Whether this hands in the very list that is already in, as a double tap does."""
    index = round_.notepad_of(player)
    return isinstance(command, Done) and index is not None and command.answers == round_.notepads[index].answers


def can_stop(round_: Round, table: Table) -> bool:
    """The host never cuts short the time of a player with a phone."""
    return round_.clock is None or not any(round_.notepads[index].typist(table) for index in awaited(round_, table))


def proceed(state: State, round_: Round, table: Table) -> State:
    """Send the round to the referee once every notepad is in, and every sheet of paper."""
    if awaited(round_, table):
        return replace(state, round=round_)
    if state.phase is Phase.WRITING and any(_wants_paper(state, round_, pad, table) for pad in round_.notepads):
        return buzz(state, round_, table)
    return replace(state, round=round_, phase=Phase.JUDGING)


def buzz(state: State, round_: Round, table: Table) -> State:
    """Every draft is handed in as it stands, and only paper is still awaited."""
    notepads = tuple(
        replace(notepad, done=notepad.typist(table) is not None and not _wants_paper(state, round_, notepad, table))
        for notepad in round_.notepads
    )
    return proceed(replace(state, phase=Phase.TRANSCRIBING), replace(round_, notepads=notepads), table)


def hide(round_: Round, player: str) -> Round:
    """Keep the draft from this player's phone. It still counts, unless the player writes another."""
    index = round_.notepad_of(player)
    if index is None or round_.review or not round_.notepads[index].written:
        return round_
    notepad = round_.notepads[index]
    return round_.with_notepad(index, replace(notepad, hidden_from=tuple(sorted({*notepad.hidden_from, player}))))


def with_paper(late: LateDraft, paper: Paper | None, limit: int) -> LateDraft:
    """The late draft, with as much of the notepad's paper as fits on its free lines."""
    if paper is None:
        return late
    answers, circled = _joined(late, paper, limit)
    return replace(late, answers=answers, circled=circled)


def _wants_paper(state: State, round_: Round, notepad: Notepad, table: Table) -> bool:
    """Whether someone with no phone shares this notepad, and it has lines left for what they wrote."""
    on_paper = any(player and player.paper for player in map(table.find, notepad.players))
    has_room = notepad.team in round_.writing and len(notepad.written) < round_.mode.answer_limit
    return state.edition > 1 and on_paper and has_room


def _pause(round_: Round, now_ms: int, *, paused: bool) -> Round | Refusal:
    if round_.clock is None:
        return refusals.NO_CLOCK
    if paused and round_.clock.left(now_ms) <= 0:
        return refusals.TOO_LATE
    return replace(round_, clock=round_.clock.paused(now_ms) if paused else round_.clock.resumed(now_ms))


def _use_notepad(round_: Round, command: Write | Done | Bet | Circle | TakePen, scene: Scene[Deck]) -> Round | Refusal:
    index = round_.notepad_of(scene.player)
    if index is None or round_.notepads[index].team not in round_.writing:
        return refusals.SITTING_OUT
    if is_late(round_, scene.now_ms):
        return refusals.TOO_LATE
    notepad = round_.notepads[index]
    match command:
        case Bet():
            return round_.with_bet(notepad.team, command.bet) if round_.mode is Mode.GAMBLERS else refusals.WRONG_MODE
        case TakePen():
            players = sorted(notepad.players, key=lambda player: player != scene.player)
            pen = notepad.pen + (notepad.typist(scene.table) != scene.player)
            return round_.with_notepad(index, replace(notepad, players=tuple(players), pen=pen))
        case _ if notepad.typist(scene.table) != scene.player:
            return refusals.NOT_THE_TYPIST
        case Circle() if round_.mode is not Mode.CIRCLED:
            return refusals.WRONG_MODE
        case Circle():
            return _write(round_, index, Done(round=command.round, circled=command.circled), done=False)
        case _:
            return _write(round_, index, command, done=isinstance(command, Done), writer=scene.player)


def _write(round_: Round, index: int, draft: Write | Done, *, done: bool, writer: str | None = None) -> Round | Refusal:
    """Replace a draft. A stale `seq` leaves it as it is, and a bet or a circle counts only in its own mode."""
    notepad = replace(round_.notepads[index], done=done or round_.notepads[index].done)
    if draft.seq is not None and notepad.seq is not None and draft.seq < notepad.seq:
        return round_.with_notepad(index, notepad)
    answers = notepad.answers if draft.answers is None else draft.answers
    if sum(1 for answer in answers if answer.strip()) > round_.mode.answer_limit:
        return refusals.TOO_MANY_ANSWERS
    circled = notepad.circled if draft.circled == "keep" else draft.circled
    if round_.mode is not Mode.CIRCLED:
        circled = None
    elif circled is not None and circled >= len(answers):
        if draft.circled != "keep":
            return refusals.NOTHING_TO_CIRCLE
        circled = None
    if round_.mode is Mode.GAMBLERS and draft.bet is not None:
        round_ = round_.with_bet(notepad.team, draft.bet)
    seq = notepad.seq if draft.seq is None else draft.seq
    hidden_from = tuple(player for player in notepad.hidden_from if player != writer or draft.answers is None)
    notepad = replace(notepad, answers=answers, circled=circled, seq=seq, hidden_from=hidden_from)
    return round_.with_notepad(index, notepad)


def _transcribe(round_: Round, command: Transcribe, table: Table) -> Round | Refusal:
    """The host may mend a paper notepad until the last one is in."""
    index = round_.notepad_of(command.player)
    if index is None:
        return NO_SUCH_PLAYER
    notepad = round_.notepads[index]
    if notepad.team not in round_.writing:
        return refusals.SITTING_OUT
    if notepad.done and notepad.typist(table):
        return refusals.NOT_ON_PAPER
    paper = Paper(command.answers, command.circled if round_.mode is Mode.CIRCLED else None)
    late = notepad.late and with_paper(notepad.late, paper, round_.mode.answer_limit)
    round_ = round_.with_notepad(index, replace(notepad, late=late, paper=paper))
    answers, circled = _joined(notepad, paper) if notepad.typist(table) else (paper.answers, paper.circled)
    return _write(
        round_, index, Write(round=command.round, answers=answers, bet=command.bet, circled=circled), done=True
    )


def _joined(typed: Notepad | LateDraft, paper: Paper, limit: int | None = None) -> tuple[tuple[str, ...], int | None]:
    """What was typed on a shared notepad, followed by what else the paper has. The typist's circle stands."""
    answers = tuple(dict.fromkeys(answer for answer in (*typed.answers, *paper.answers) if answer.strip()))[:limit]
    circled = [answer for pad in (typed, paper) for place, answer in enumerate(pad.answers) if place == pad.circled]
    return answers, next((answers.index(answer) for answer in circled if answer in answers), None)
