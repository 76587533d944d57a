"""Batches of synonym pairs for the encoder, in which every other pair is a hard negative.

A batch holds the concepts of one topic, so siblings and broader terms meet; and a few lexicon senses, each with the
sense above it and its opposite. No labelled round goes in: those are kept for the classifier.
"""

import random
from collections.abc import Iterator, Sequence

from overens.matcher.knowledge.concept_files import Topic
from overens.matcher.read.tidying import normalise
from overens.models.train.senses import families_of_senses

__all__ = ["Group", "batches"]

Group = list[str]  # Wordings of one thing.

_CONCEPTS = 72
_SENSES = 24


def batches(topics: Sequence[Topic], rng: random.Random) -> Iterator[list[Group]]:
    """Endless. No wording stands in two groups of a batch."""
    by_topic = [
        [[normalise(w.text) for w in concept.wordings if not w.scoped] for concept in topic.concepts]
        for topic in topics
    ]
    families = families_of_senses()
    while True:
        rng.shuffle(by_topic)
        for concepts in by_topic:
            groups = rng.sample(concepts, min(_CONCEPTS, len(concepts)))
            full = len(groups) + _SENSES
            while len(groups) < full:
                groups += rng.choice(families)
            yield list(_distinct(groups))


def _distinct(groups: Sequence[Group]) -> Iterator[Group]:
    seen: set[str] = set()
    for group in groups:
        if group and seen.isdisjoint(group):
            seen.update(group)
            yield list(dict.fromkeys(group))
