"""The parts of a view that show a review. Each list is bounded, whatever the players write or rule."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from overens.engine.game import Scene
from overens.engine.grid import Pair
from overens.engine.overens.deck import Deck
from overens.engine.overens.review import close, voters
from overens.engine.overens.rounds import sequel
from overens.engine.overens.state import Decision, Notepad, Phase, Review, Round, State
from overens.engine.pairing import PRECEDENT, RULING
from overens.engine.scoring import TeamResult

__all__ = [
    "DisputeView",
    "LateView",
    "OutlookView",
    "ResultView",
    "RulingView",
    "disputes",
    "late",
    "outlook",
    "results",
    "rulings",
    "settled",
]

_REMARKS = 25  # near misses, and notes, for each team: all that two notepads of five can have
_RULINGS = 100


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


@dataclass(frozen=True)
class LateView:
    """A draft that missed the buzzer: the answers that it adds to the notepad, and those that it drops."""

    team: int
    players: tuple[str, ...]
    added: tuple[str, ...]
    dropped: tuple[str, ...]
    circled: str | None  # the answer that it circles, if the notepad circled another or none
    admitted: bool


@dataclass(frozen=True)
class OutlookView:
    """What `next` would do now: how many open pairs it would count and refuse, the scores, and what would follow."""

    accepted: int
    refused: int
    scores: tuple[int, ...]
    then: Literal["round", "tie_break", "end"]


def results(round_: Round, review: Review) -> tuple[ResultView, ...]:
    return tuple(
        ResultView(
            **vars(replace(result, near_misses=_nearest(result.near_misses), notes=result.notes[:_REMARKS])),
            bet=round_.bets[team],
            notepads=tuple(
                RevealedNotepad(pad.players, pad.counted.answers, pad.counted.circled) for pad in round_.pair_of(team)
            ),
        )
        for team, result in enumerate(review.results)
    )


def disputes(round_: Round, review: Review, scene: Scene[Deck]) -> tuple[DisputeView, ...]:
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


def rulings(decisions: Sequence[Decision]) -> tuple[RulingView, ...]:
    return tuple(
        RulingView(made.team, ruling.a.text, ruling.b.text, ruling.a.index, ruling.b.index, ruling.match, made.by)
        for made in decisions[-_RULINGS:]
        for ruling in [made.ruling]
    )


def settled(state: State) -> tuple[RulingView, ...]:
    """What the host's going on decided, for as long as that can be undone."""
    round_ = state.previous if state.phase is Phase.WRITING else state.round
    review = round_.review if round_ else None
    return rulings(review.decisions[review.closing.decided :]) if review and review.closing else ()


def outlook(state: State, round_: Round, review: Review, scene: Scene[Deck]) -> OutlookView:
    closed = close(state, round_, review)
    made = [decision.ruling.match for decision in closed.decisions[len(review.decisions) :]]
    after = replace(round_, review=closed)
    return OutlookView(made.count(True), made.count(False), after.scores, sequel(state, after, scene.table))


def late(round_: Round) -> tuple[LateView, ...]:
    return tuple(view for notepad in round_.notepads if (view := _late(notepad)))


def _late(notepad: Notepad) -> LateView | None:
    if (draft := notepad.late) is None:
        return None
    added = tuple(answer for answer in draft.answers if answer.strip() and answer not in notepad.answers)
    dropped = tuple(answer for answer in notepad.written if answer not in draft.answers)
    old, new = (None if pad.circled is None else pad.answers[pad.circled] for pad in (notepad, draft))
    if not (added or dropped) and old == new:
        return None
    return LateView(notepad.team, notepad.players, added, dropped, None if old == new else new, draft.admitted)


def _nearest(misses: Sequence[Pair]) -> tuple[Pair, ...]:
    """Those that were ruled on and then the closest, in the order that they had."""
    ranked = sorted(misses, key=lambda pair: (pair.reason.code not in (RULING, PRECEDENT), -pair.confidence))
    return tuple(sorted(ranked[:_REMARKS], key=lambda pair: (pair.a_index, pair.b_index)))
