"""How well a crowd's answers are grouped: precision and recall over the pairs that share a group.

`python -m overens.eval.crowds` measures it on the model-written crowds, which are the ones to tune on.
"""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, combinations, count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from overens.eval.labelled import SETS, Label, Round
from overens.eval.measures import Estimate
from overens.matcher import Referee
from overens.matcher.requests import LanguageChoice

__all__ = [
    "NOTEPAD",
    "Crowd",
    "Grouping",
    "PairwiseScores",
    "average_linkage",
    "deal_matches",
    "grouped",
    "pairwise",
    "read_crowds",
    "report",
]

NOTEPAD = 5
_MATCHES = 2
_RESAMPLES = 1000


class Crowd(NamedTuple):
    """`groups` holds the positions of the answers that are one thing."""

    question: str
    answers: Sequence[str]
    groups: Sequence[Sequence[int]]
    language: LanguageChoice = "auto"


class PairwiseScores(NamedTuple):
    precision: float
    recall: float
    f1: Estimate


Grouping = Callable[[Crowd], Sequence[Sequence[int]]]


def read_crowds(path: Path) -> Iterator[Crowd]:
    """A file in the form of an answer list: `# Question`, then the wordings of one thing on each line."""
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        heading, *lines = block.split("\n")
        things, places = [line.split(", ") for line in lines], count()
        groups = [[next(places) for _ in wordings] for wordings in things]
        yield Crowd(heading.removeprefix("# "), [*chain(*things)], groups)


def deal_matches(crowd: Crowd, rng: random.Random) -> Round:
    """A round with up to two matches, each two wordings of one strict group. The rest are from other groups."""
    several = [group for group in crowd.groups if len(group) > 1]
    shared = rng.sample(several, min(_MATCHES, len(several)))
    others = [group for group in crowd.groups if group not in shared]
    rest = [rng.choice(group) for group in rng.sample(others, min(2 * (NOTEPAD - len(shared)), len(others)))]
    answers = [crowd.answers[place] for place in chain(*(rng.sample(group, 2) for group in shared), rest)]
    matches = [Label(a=place, b=place) for place in range(len(shared))]
    return Round(language=crowd.language, question=crowd.question, a=answers[::2], b=answers[1::2], matches=matches)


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


def report(referee: Referee, crowds: Sequence[Crowd]) -> None:
    print(f"Grouping the different answers to {len(crowds)} questions, by pairs:")
    for name, method in (("referee", grouped(referee)), ("average linkage", average_linkage(referee))):
        precision, recall, f1 = pairwise(method, crowds)
        print(
            f"{name:16} precision {precision:.3f}  recall {recall:.3f}  F1 {f1.value:.3f} ({f1.low:.2f}–{f1.high:.2f})"
        )


def _pairs(groups: Iterable[Sequence[int]]) -> set[tuple[int, int]]:
    return {pair for group in groups for pair in combinations(sorted(group), 2)}


if __name__ == "__main__":
    report(Referee(), [*read_crowds(SETS / "crowds-validation.txt")])
