"""How well a crowd's answers are grouped: precision and recall over the pairs that share a group."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from overens.eval.measures import Estimate
from overens.matcher import Referee

__all__ = ["Crowd", "Grouping", "PairwiseScores", "average_linkage", "grouped", "pairwise"]

_RESAMPLES = 1000


class Crowd(NamedTuple):
    """`groups` holds the positions of the answers that are one thing."""

    question: str
    answers: Sequence[str]
    groups: Sequence[Sequence[int]]


class PairwiseScores(NamedTuple):
    precision: float
    recall: float
    f1: Estimate


Grouping = Callable[[Crowd], Sequence[Sequence[int]]]


def grouped(referee: Referee) -> Grouping:
    return lambda crowd: [group.indices for group in referee.group(crowd.answers, crowd.question).groups]


def average_linkage(referee: Referee) -> Grouping:
    """The baseline: judge every pair, and join the two closest groups while their mean confidence is 0.5 or more."""

    def method(crowd: Crowd) -> list[list[int]]:
        (grid,) = referee.grids([(crowd.answers, crowd.answers)], crowd.question)
        confidences = np.zeros((len(crowd.answers),) * 2)
        for cell in grid.cells:
            confidences[cell.a_index, cell.b_index] = cell.confidence
        groups = [[index] for index in range(len(crowd.answers))]
        while True:
            shares = np.array([np.isin(range(len(confidences)), group) / len(group) for group in groups])
            means = np.triu(shares @ confidences @ shares.T, 1)
            if means.max() < 0.5:
                return groups
            first, second = divmod(int(means.argmax()), len(groups))
            groups[first] += groups.pop(second)

    return method


def pairwise(method: Grouping, crowds: Iterable[Crowd]) -> PairwiseScores:
    """Over the pairs of all the crowds together. The 95% interval is from resampling the crowds."""
    pairs = [(_pairs(method(crowd)), _pairs(crowd.groups)) for crowd in crowds]
    counts = np.array([(len(found & true), len(found), len(true)) for found, true in pairs])
    right, found, true = counts.sum(axis=0).tolist()
    resampled = counts[np.random.default_rng(0).integers(len(counts), size=(_RESAMPLES, len(counts)))].sum(axis=1)
    low, high = np.quantile(2 * resampled[:, 0] / resampled[:, 1:].sum(axis=1).clip(1), (0.025, 0.975)).tolist()
    return PairwiseScores(right / max(found, 1), right / true, Estimate(2 * right / (found + true), low, high))


def _pairs(groups: Iterable[Sequence[int]]) -> set[tuple[int, int]]:
    return {pair for group in groups for pair in combinations(sorted(group), 2)}
