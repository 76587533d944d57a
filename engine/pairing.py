"""The best one-to-one pairing of two notepads."""

from collections.abc import Sequence
from dataclasses import dataclass

import lap
import numpy as np

from overens.engine.grid import Answer, Grid, Note, Pair, Ruling, Rulings, Source
from overens.engine.verdicts import Language, Reason, Verdict

__all__ = ["PRECEDENT", "RULING", "Circled", "Pairing", "joins_circled", "overrule", "pair_up", "ruling_reason"]

RULING = "ruling"
PRECEDENT = "precedent"

Circled = tuple[int | None, int | None]
_Keys = tuple[str, str]

_SUREST_FIRST = tuple(Verdict)
_GROUNDS = {
    ("en", "players"): "The players ruled that",
    ("en", "precedent"): "This table ruled earlier that",
    ("en", "tie"): "The vote was tied, so the referee decided that",
    ("en", "default"): "Nobody voted, so the referee decided that",
    ("pl", "players"): "Gracze uznali, że",
    ("pl", "precedent"): "Gracze uznali już wcześniej, że",
    ("pl", "tie"): "W głosowaniu był remis, więc sędzia uznał, że",
    ("pl", "default"): "Nikt nie głosował, więc sędzia uznał, że",
}
_OUTCOMES = {
    ("en", True): "these match.",
    ("en", False): "these do not match.",
    ("pl", True): "to jest to samo.",
    ("pl", False): "to nie jest to samo.",
}


@dataclass(frozen=True)
class Pairing:
    """The `match` and `ask` pairs, one-to-one, and the refused pairs that a player would expect explained."""

    pairs: tuple[Pair, ...]
    near_misses: tuple[Pair, ...]
    notes: tuple[Note, ...]


def pair_up(
    grid: Grid, rulings: Sequence[Ruling] = (), circled: Circled = (None, None), language: Language = "en"
) -> Pairing:
    """Pair the answers: rulings first, then the most matches, then the circled pair, then the most asks.

    An answer repeated on a notepad counts once. Of two rulings on one pair, the later wins.
    """
    key_a, key_b = _keys(grid.a), _keys(grid.b)
    best: dict[_Keys, Pair] = {}
    for pair in overrule(grid, rulings, language).cells:
        keys = key_a[pair.a_index], key_b[pair.b_index]
        if keys not in best or _precedence(pair, circled) < _precedence(best[keys], circled):
            best[keys] = pair

    chosen = [keys for keys, pair in best.items() if pair.verdict is not Verdict.NO]
    if not len(chosen) == len({a for a, _ in chosen}) == len({b for _, b in chosen}):  # some vie for one answer
        size = min(len(grid.a), len(grid.b))
        chosen = _assign({keys: _weight(best[keys], joins_circled(grid, best[keys], circled), size) for keys in chosen})
    settled = [keys for keys in chosen if best[keys].verdict is Verdict.MATCH]
    used_a, used_b = {a for a, _ in settled}, {b for _, b in settled}
    near_misses = [
        pair
        for (a, b), pair in best.items()
        if pair.verdict is Verdict.NO
        and (pair.reason.code in (RULING, PRECEDENT) or a not in used_a or b not in used_b)
    ]
    return Pairing(_in_order([best[keys] for keys in chosen]), _in_order(near_misses), grid.notes)


def overrule(grid: Grid, rulings: Sequence[Ruling], language: Language) -> Grid:
    """The grid with each ruling in place of the referee's call."""
    ruled = Rulings(rulings).in_grid(grid) if rulings else ()
    if not ruled:
        return grid
    cells = {(pair.a_index, pair.b_index): pair for pair in grid.cells}
    for a, b, ruling in ruled:
        verdict = Verdict.MATCH if ruling.match else Verdict.NO
        reason = ruling_reason(ruling.match, ruling.source, language)
        cells[a.index, b.index] = Pair(a.text, b.text, a.index, b.index, verdict, float(ruling.match), reason)
    return Grid(grid.a, grid.b, tuple(cells.values()), grid.notes)


def ruling_reason(match: bool, source: Source, language: Language) -> Reason:
    text = f"{_GROUNDS[language, source]} {_OUTCOMES[language, match]}"
    return Reason(PRECEDENT if source == "precedent" else RULING, text)


def joins_circled(grid: Grid, pair: Pair, circled: Circled) -> bool:
    """Whether the pair is of the two circled answers. Circling a repeat is circling the answer."""
    first, second = circled
    if first is None or second is None:
        return False
    key_a, key_b = _keys(grid.a), _keys(grid.b)
    return (key_a.get(first), key_b.get(second)) == (key_a[pair.a_index], key_b[pair.b_index])


def _keys(answers: Sequence[Answer]) -> dict[int, str]:
    return {answer.index: answer.key for answer in answers}


def _precedence(pair: Pair, circled: Circled) -> tuple[float, ...]:
    """Of several pairs of the same two words, the surest stands for all; then the circled, then the first."""
    circles = (pair.a_index == circled[0]) + (pair.b_index == circled[1])
    return _SUREST_FIRST.index(pair.verdict), -pair.confidence, -circles, pair.a_index, pair.b_index


def _weight(pair: Pair, is_circled: bool, size: int) -> float:
    """One number for a list of priorities, each outweighing all that `size` pairs can gather below it."""
    is_match = pair.verdict is Verdict.MATCH
    weight = 0.0
    for priority in (pair.reason.code == RULING, is_match, is_match and is_circled, True, is_circled, pair.confidence):
        weight = weight * (size + 1) + priority
    return weight


def _assign(weights: dict[_Keys, float]) -> list[_Keys]:
    """The heaviest one-to-one choice. Ties break by the words alone, so the order of the notepads is of no account."""
    flipped = {(b, a): weight for (a, b), weight in weights.items()}
    if sorted(flipped.items()) < sorted(weights.items()):
        return [(a, b) for b, a in _assign(flipped)]
    rows, columns = sorted({a for a, _ in weights}), sorted({b for _, b in weights})
    # lap solves what scipy's linear_sum_assignment does, without the start-up time and memory of importing scipy.
    _, picks, _ = lap.lapjv(-np.array([[weights.get((a, b), 0.0) for b in columns] for a in rows]), extend_cost=True)
    return [
        (a, columns[pick]) for a, pick in zip(rows, picks, strict=True) if pick >= 0 and (a, columns[pick]) in weights
    ]


def _in_order(pairs: list[Pair]) -> tuple[Pair, ...]:
    return tuple(sorted(pairs, key=lambda pair: (pair.a_index, pair.b_index)))
