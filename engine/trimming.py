"""Cuts a grid down to what a room keeps, so that no notepads make a room large or slow."""

from dataclasses import replace
from hashlib import sha256

from overens.engine.grid import Answer, Grid, Pair
from overens.engine.pairing import PRECEDENT, pair_up
from overens.engine.verdicts import Verdict

__all__ = ["MAX_CELLS", "trim"]

MAX_CELLS = 100  # twice the longest notepad, and four times all the pairs of two notepads of five
_LONGEST_KEY = 40


def trim(grid: Grid) -> Grid:
    """The best pairing and the likeliest other pairs. It scores the same, and trimming it again changes nothing."""
    cells = grid.cells
    if len(cells) > MAX_CELLS:
        paired = {(pair.a_index, pair.b_index) for pair in pair_up(grid).pairs}

        def rank(pair: Pair) -> tuple[bool, bool, bool, float]:
            chosen = (pair.a_index, pair.b_index) in paired
            return chosen, pair.reason.code == PRECEDENT, pair.verdict is not Verdict.NO, pair.confidence

        cells = tuple(sorted(cells, key=rank, reverse=True)[:MAX_CELLS])
    return Grid(tuple(map(_compact, grid.a)), tuple(map(_compact, grid.b)), cells, grid.notes)


def _compact(answer: Answer) -> Answer:
    if max(len(answer.form), len(answer.key)) <= _LONGEST_KEY:
        return answer
    return replace(answer, form=_token(answer.form), key=_token(answer.key))


def _token(words: str) -> str:
    """Forms and keys are only ever compared, so a digest can stand for the end of a long one."""
    if len(words) <= _LONGEST_KEY:
        return words
    return words[:16] + sha256(words.encode(errors="replace")).hexdigest()[:16]
