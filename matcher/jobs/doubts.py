"""The calls that the referee is unsure of, and what a second opinion makes of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from overens.engine.grid import Pair
from overens.engine.verdicts import Language, Reason, Verdict
from overens.matcher.decide.reasons import sentence
from overens.matcher.read.tidying import tidy

__all__ = ["MAX_DOUBTS", "SECONDS", "SECOND_OPINION", "Adviser", "Call", "Doubt", "review"]

SECOND_OPINION = "second_opinion"
MAX_DOUBTS = 50
SECONDS = 5.0  # the longest wait for an opinion, unless the user sets another

_DOUBTFUL_FROM = 0.1
_BY_RULE = frozenset({"number", "letter", "sign", "different_name", "unknown"})
_TRUST = 0.9  # The confidence given to an adviser's word. It is a convention, since we cannot measure every adviser.


class Doubt(NamedTuple):
    question: str
    a: str
    b: str


Adviser = Callable[[Sequence[Doubt]], Mapping[Doubt, bool]]
"""Says which pairs match. It leaves out those that it cannot judge."""


class Call(NamedTuple):
    """A call on a pair, with its question and the language of its reason."""

    pair: Pair
    question: str
    spoken: Language


def review(calls: Sequence[Call], adviser: Adviser | None) -> list[Pair]:
    """The pairs, once the adviser has been asked in one go about the most doubtful of them."""
    doubts = [_doubt(call) if adviser and _is_unsure(call.pair) else None for call in calls]
    ranked = sorted(
        (abs(call.pair.confidence - 0.5), doubt) for call, doubt in zip(calls, doubts, strict=True) if doubt
    )
    wanted = [*dict.fromkeys(doubt for _, doubt in ranked)][:MAX_DOUBTS]
    opinions = adviser(wanted) if adviser and wanted else {}
    return [
        _advised(call, opinions[doubt]) if doubt and doubt in opinions else call.pair
        for call, doubt in zip(calls, doubts, strict=True)
    ]


def _is_unsure(pair: Pair) -> bool:
    """A ruling is a match or has no confidence at all, so it never is."""
    nearly = pair.verdict is Verdict.NO and pair.confidence >= _DOUBTFUL_FROM and pair.reason.code not in _BY_RULE
    return nearly or pair.verdict is Verdict.ASK


def _doubt(call: Call) -> Doubt:
    return Doubt(tidy(call.question), *sorted((tidy(call.pair.a), tidy(call.pair.b))))


def _advised(call: Call, match: bool) -> Pair:
    """A refusal of a narrower answer keeps its reason, which tells a host more than the adviser can."""
    pair = call.pair
    if not match and pair.verdict is Verdict.NO and pair.reason.narrower:
        return replace(pair, confidence=round(1 - _TRUST, 3))
    verdict = Verdict.MATCH if match else Verdict.NO
    reason = Reason(SECOND_OPINION, sentence(f"{verdict}_{SECOND_OPINION}", call.spoken, a=pair.a, b=pair.b))
    return replace(pair, verdict=verdict, confidence=round(_TRUST if match else 1 - _TRUST, 3), reason=reason)
