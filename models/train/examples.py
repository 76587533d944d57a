"""The classifier's training examples: every cross pair of the labelled training rounds, seen as the referee sees it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from overens.eval.labelled import SETS, Round, read_rounds
from overens.matcher.compare.evidence import Evidence
from overens.matcher.embed.encoder import Matrix
from overens.matcher.pipeline import Asked, Pipeline, couple
from overens.matcher.read.tidying import normalise

__all__ = ["Examples", "gather_examples", "training_rounds"]

_UNASKED = 4  # One round in this many is shown again without its question, which a caller may leave out.


@dataclass(frozen=True)
class Examples:
    """The pairs that rules leave open, with the round of each; and how often each rule's pairs were matches.

    A pair is `lone` if it was written by itself, not as part of two notepads.
    """

    features: Matrix
    labels: NDArray[np.bool_]
    rounds: NDArray[np.int64]
    lone: NDArray[np.bool_]
    by_rule: Counter[tuple[str, bool]]


def training_rounds() -> list[Round]:
    """Less any round whose question the test or validation set also asks."""
    held_out = {normalise(r.question) for name in ("test", "validation") for r in read_rounds(SETS / f"{name}.jsonl")}
    files = sorted([*SETS.glob("train-*"), *SETS.glob("dev-*")])
    return [round_ for file in files for round_ in read_rounds(file) if normalise(round_.question) not in held_out]


def _cases(pipeline: Pipeline, rounds: Iterable[Round]) -> Iterator[tuple[int, str, str | Evidence, bool]]:
    """For each scored pair: its round's number, the question shown, a rule's code or the evidence, and the label."""
    for number, round_ in enumerate(rounds):
        for question in (round_.question, "")[: 1 + (number % _UNASKED == 0)]:
            asked = Asked(question, round_.choice)
            first, second = pipeline.read((round_.a, round_.b), asked)
            couples = {(a.place, b.place): couple(a.term, b.term) for a in first for b in second}
            results = pipeline.cases(couples.values(), asked)
            for cell, each in couples.items():
                if cell not in round_.unsure:
                    yield number, question, results[each], cell in round_.match_kinds


def gather_examples(pipeline: Pipeline) -> Examples:
    rows = []
    by_rule = Counter[tuple[str, bool]]()
    rounds = training_rounds()
    for number, _, result, label in _cases(pipeline, tqdm(rounds, "Gathering evidence")):
        if isinstance(result, str):
            by_rule[result, label] += 1
        else:
            rows.append((result.numbers, label, number, len(rounds[number].a) == 1))
    features, labels, numbers, lone = map(np.array, zip(*rows, strict=True))
    return Examples(features.astype(np.float32), labels, numbers, lone, by_rule)
