"""Where a crowd's answers lie among each other, by their vectors."""

from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np

from overens.matcher.jobs.case import Case
from overens.matcher.pipeline import Written

__all__ = ["Crowding"]

_NEIGHBOURS = 8


class Crowding:
    """An answer is named by its place on the notepad."""

    def __init__(self, answers: Sequence[Written], case: Case) -> None:
        self._places = [answer.place for answer in answers]
        self._rows = {place: row for row, place in enumerate(self._places)}
        vectors = case.vectors(answers) if answers else np.zeros((0, 1))
        keys = np.array([case.keys[answer.term.form] for answer in answers])
        self._cosines = vectors @ vectors.T
        self._of_nearest = self._cosines.max(axis=1, where=keys[:, None] != keys, initial=-1)

    def neighbours(self) -> Iterable[tuple[int, int]]:
        """Each answer with the eight nearest to it. In a small crowd, that is with all the others."""
        if len(self._places) <= 2 * _NEIGHBOURS:
            return combinations(self._places, 2)
        nearest = np.argsort(-self._cosines, axis=1, kind="stable")[:, : _NEIGHBOURS + 1].tolist()
        return ((self._places[a], self._places[b]) for a, row in enumerate(nearest) for b in row if a != b)

    def outdone(self, first: int, second: int) -> float:
        """How much nearer the two are to other words than to each other. It is 0 if each is the other's nearest."""
        a, b = self._rows[first], self._rows[second]
        return max(float((self._of_nearest[a] + self._of_nearest[b]) / 2 - self._cosines[a, b]), 0)
