"""The classifier's training examples: every cross pair of the labelled training rounds, seen as the referee sees it."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import cast

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from overens.eval.crowds import deal_matches, read_crowds
from overens.eval.labelled import SETS, Round, read_rounds
from overens.matcher._store import Store
from overens.matcher.decide.judge import Case, Judge
from overens.matcher.decide.rules import Rule
from overens.matcher.decide.senses import couples
from overens.matcher.embed.arrays import Matrix
from overens.matcher.embed.context import Context
from overens.matcher.embed.encoder import PhraseModel
from overens.matcher.embed.questions import Questions
from overens.matcher.embed.shelf import Shelf
from overens.matcher.embed.vectors import Vectors
from overens.matcher.knowledge.ahead import ReadAhead
from overens.matcher.knowledge.answer_lists import question_key
from overens.matcher.knowledge.concept_files import Topic
from overens.matcher.knowledge.names import read_things
from overens.matcher.knowledge.terms import Terms
from overens.matcher.pipeline import Asked, Pipeline
from overens.models.train.absurd import absurd_rounds

__all__ = ["Examples", "gather_examples", "training_rounds", "unfitted_pipeline"]

_DEALS = 4
_UNASKED = 4  # One round in this many is shown again without its question, which a caller may leave out.
_HELD_OUT = ("test", "validation", "speech-test", "speech-validation", "speech-sample")


@dataclass(frozen=True)
class Examples:
    """The pairs that rules leave open, with the round of each; and how often each rule's pairs were matches.

    A pair is `lone` if it was written by itself, not as part of two notepads.
    """

    features: Matrix
    labels: NDArray[np.bool_]
    rounds: NDArray[np.int64]
    lone: NDArray[np.bool_]
    by_rule: Counter[tuple[Rule, bool]]


def unfitted_pipeline(topics: Sequence[Topic]) -> Pipeline:
    """One that gathers evidence as the referee does, whatever features the stored classifier was fitted to."""
    terms = Terms(topics, read_things(), Store(), ReadAhead.load())
    vectors = Vectors(PhraseModel())
    questions = Questions(topics, terms.reader, vectors, Shelf.load(), None)
    return Pipeline(terms, Context(terms, vectors, questions), cast(Judge, None))


def training_rounds(seed: int) -> list[Round]:
    """The written rounds and those dealt from crowds, less any whose question a test or validation set also asks."""
    held_out = {question_key(each.question) for name in _HELD_OUT for each in read_rounds(SETS / f"{name}.jsonl")}
    files = sorted([*SETS.glob("train-*"), *SETS.glob("dev-*")])
    held_out |= {question_key(crowd.question) for crowd in read_crowds(SETS / "crowds-validation.txt")}
    rng = random.Random(seed)
    dealt = (deal_matches(crowd, rng) for crowd in read_crowds(SETS / "crowds-train.txt") for _ in range(_DEALS))
    every = chain(*map(read_rounds, files), dealt)
    rounds = [round_ for round_ in every if question_key(round_.question) not in held_out]
    return [*rounds, *absurd_rounds([round_ for round_ in rounds if len(round_.a) > 1], seed)]


def gather_examples(pipeline: Pipeline, rounds: Sequence[Round]) -> Examples:
    rows = []
    by_rule = Counter[tuple[Rule, bool]]()
    for number, round_ in enumerate(tqdm(rounds, "Gathering evidence")):
        for question in (round_.question, "")[: 1 + (number % _UNASKED == 0)]:
            for case, label in _cases(pipeline, round_, Asked(question, round_.choice)):
                if isinstance(case, Rule):
                    by_rule[case, label] += 1
                else:
                    rows.append((np.array(case.numbers, np.float32), label, number, len(round_.a) == 1))
    features, labels, numbers, lone = map(np.array, zip(*rows, strict=True))
    return Examples(features, labels, numbers, lone, by_rule)


def _cases(pipeline: Pipeline, round_: Round, asked: Asked) -> Iterator[tuple[Case, bool]]:
    """Only the pairs whose answers have one sense each: of several, the label does not say which it is for."""
    first, second = pipeline.read((round_.a, round_.b), asked)
    cells = {
        (a.place, b.place): couples(a.meant, b.meant)[-1]
        for a in first
        for b in second
        if (a.place, b.place) not in round_.unsure and len(a.meant.senses + b.meant.senses) == 2
        if not (a.meant.options or b.meant.options)
    }
    cases = pipeline.cases(cells.values(), asked)
    return ((cases[each], cell in round_.match_kinds) for cell, each in cells.items())
