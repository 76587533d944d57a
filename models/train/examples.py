"""The classifier's training examples: every cross pair of the labelled training rounds, seen as the referee sees it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from overens.eval.labelled import SETS, Round, read_rounds
from overens.matcher.context import Context
from overens.matcher.encoder import Matrix
from overens.matcher.evidence import Evidence
from overens.matcher.judge import couple, examine
from overens.matcher.language import Detector
from overens.matcher.terms import Terms
from overens.matcher.text import normalise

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


def _cases(terms: Terms, context: Context, rounds: Iterable[Round]) -> Iterator[tuple[int, str, str | Evidence, bool]]:
    """For each scored pair: its round's number, the question shown, a rule's code or the evidence, and the label."""
    detector = Detector(terms.reader)
    for number, round_ in enumerate(rounds):
        first, second = (
            list(map(terms.of_text, own, detector.of_notepad(own, partner, round_.question, round_.choice)))
            for own, partner in ((round_.a, round_.b), (round_.b, round_.a))
        )
        couples = {(i, j): couple(a, b) for i, a in enumerate(first) for j, b in enumerate(second)}
        language = detector.of_texts([round_.question])
        for question in (round_.question, "")[: 1 + (number % _UNASKED == 0)]:
            results = examine(couples.values(), question, language, terms, context)
            for cell, each in couples.items():
                if cell not in round_.unsure:
                    yield number, question, results[each], cell in round_.match_kinds


def gather_examples(terms: Terms, context: Context) -> Examples:
    rows = []
    by_rule = Counter[tuple[str, bool]]()
    rounds = training_rounds()
    for number, _, result, label in _cases(terms, context, tqdm(rounds, "Gathering evidence")):
        if isinstance(result, str):
            by_rule[result, label] += 1
        else:
            rows.append((result.numbers, label, number, len(rounds[number].a) == 1))
    features, labels, numbers, lone = map(np.array, zip(*rows, strict=True))
    return Examples(features.astype(np.float32), labels, numbers, lone, by_rule)
