"""The measures of a method over labelled rounds, each with a 95% interval."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from overens.engine.grid import Grid
from overens.engine.pairing import pair_up
from overens.engine.verdicts import Verdict
from overens.eval.labelled import Round

__all__ = [
    "Estimate",
    "KindResult",
    "Measures",
    "Method",
    "Mistake",
    "Outcome",
    "by_kind",
    "measure",
    "outcome",
    "share",
]

Method = Callable[[Round], Grid]

_RESAMPLES = 1000
_Z = 1.96


class Mistake(NamedTuple):
    round: str
    question: str
    a: str
    b: str
    kind: str
    expected: str
    verdict: str
    confidence: float | None
    reason: str


@dataclass(frozen=True)
class Outcome:
    """One round's tallies, overall and under each kind of labelled pair."""

    language: str
    counts: Counter[str]
    kinds: Counter[tuple[str, str, str]]
    mistakes: list[Mistake]


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Measures:
    """A measure is None when the rounds hold nothing to take it on."""

    rounds: int
    precision: Estimate | None
    recall: Estimate | None
    f1: Estimate | None
    automatic_precision: Estimate | None
    reach: Estimate | None
    asks: Estimate | None
    generality_errors: Estimate | None


@dataclass(frozen=True)
class KindResult:
    """The shares of one kind of labelled pair that counted at once, were taken (confidence 0.5), or were proposed."""

    pairs: int
    automatic: Estimate | None
    taken: Estimate | None
    proposed: Estimate | None


def outcome(round_: Round, grid: Grid) -> Outcome:
    matches, traps = round_.match_kinds, round_.trap_kinds
    cells = {(pair.a_index, pair.b_index): pair for pair in grid.cells}
    proposed = {(pair.a_index, pair.b_index): pair for pair in pair_up(grid).pairs}
    asks = sum(pair.verdict is Verdict.ASK for pair in proposed.values())
    scored = proposed.keys() - set(round_.unsure)
    taken = {cell for cell in scored if proposed[cell].confidence >= 0.5}
    automatic = {cell for cell in scored if proposed[cell].verdict is Verdict.MATCH}
    general = [cell for cell, kind in traps.items() if kind == "generality"]
    counts = Counter(
        rounds=1,
        matches=len(matches),
        taken=len(taken),
        taken_right=len(taken & matches.keys()),
        automatic=len(automatic),
        automatic_right=len(automatic & matches.keys()),
        reached=len(scored & matches.keys()),
        asks=asks,
        general=len(general),
        general_wrong=sum(cell in cells and cells[cell].verdict is Verdict.MATCH for cell in general),
    )
    kinds = Counter(
        (side, kind, tally)
        for side, labels in (("matches", matches), ("traps", traps))
        for cell, kind in labels.items()
        for tally, group in (("pairs", labels), ("automatic", automatic), ("taken", taken), ("proposed", scored))
        if cell in group
    )
    mistakes = [
        Mistake(
            *(round_.id, round_.question, round_.a[cell[0]], round_.b[cell[1]]),
            (traps | matches).get(cell, "other"),
            "match" if cell in matches else "no",
            *((pair.verdict, pair.confidence, pair.reason.code) if (pair := cells.get(cell)) else ("no", None, "")),
        )
        for cell in sorted(taken ^ matches.keys())
    ]
    return Outcome(round_.language, counts, kinds, mistakes)


def measure(outcomes: Sequence[Outcome]) -> Measures:
    total = sum((each.counts for each in outcomes), Counter[str]())
    return Measures(
        len(outcomes),
        share(total["taken_right"], total["taken"]),
        share(total["taken_right"], total["matches"]),
        _ratio([(2 * each.counts["taken_right"], each.counts["taken"] + each.counts["matches"]) for each in outcomes]),
        share(total["automatic_right"], total["automatic"]),
        share(total["reached"], total["matches"]),
        _ratio([(each.counts["asks"], 1) for each in outcomes]),
        share(total["general_wrong"], total["general"]),
    )


def by_kind(outcomes: Sequence[Outcome]) -> dict[str, dict[str, KindResult]]:
    total = sum((each.kinds for each in outcomes), Counter[tuple[str, str, str]]())
    results: dict[str, dict[str, KindResult]] = {"matches": {}, "traps": {}}
    for side, kind in sorted({(side, kind) for side, kind, _ in total}):
        pairs = total[side, kind, "pairs"]
        shares = (share(total[side, kind, tally], pairs) for tally in ("automatic", "taken", "proposed"))
        results[side][kind] = KindResult(pairs, *shares)
    return results


def share(part: int, whole: int) -> Estimate | None:
    """With Wilson's interval, which stays honest at 0 and 1."""
    if not whole:
        return None
    centre = (part + _Z**2 / 2) / (whole + _Z**2)
    margin = _Z * (part * (whole - part) / whole + _Z**2 / 4) ** 0.5 / (whole + _Z**2)
    return Estimate(part / whole, max(0.0, centre - margin), min(1.0, centre + margin))


def _ratio(rounds: Sequence[tuple[int, int]]) -> Estimate | None:
    """A ratio of sums, with an interval from resampling whole rounds."""
    if not any(whole for _, whole in rounds):
        return None
    tallies = np.array(rounds)
    rng = np.random.default_rng(0)
    sums = np.array([rng.choice(tallies, len(tallies)).sum(axis=0) for _ in range(_RESAMPLES)])
    sums = sums[sums[:, 1] > 0]
    low, high = np.percentile(sums[:, 0] / sums[:, 1], [2.5, 97.5])
    return Estimate(float(tallies[:, 0].sum() / tallies[:, 1].sum()), float(low), float(high))
