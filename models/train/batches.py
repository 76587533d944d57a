"""Batches of synonym pairs for the encoder, in which every other pair is a hard negative.

A batch holds the concepts of one topic, so siblings and broader terms meet; and a few lexicon senses, each with the
sense above it and its opposite. No labelled round goes in: those are kept for the classifier.
"""

import random
import sqlite3
from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing

from overens.matcher._store import LEXICON, Store
from overens.matcher.knowledge.concept_files import Topic
from overens.matcher.knowledge.lexicon import Source
from overens.matcher.read.tidying import normalise

__all__ = ["Group", "batches", "common_lemmas"]

Group = list[str]  # Wordings of one thing.

_CONCEPTS = 72
_SENSES = 24
_LEMMAS = """
SELECT e.language, e.key, e.senses FROM forms f
CROSS JOIN entries e ON e.language = f.language AND e.key = iif(f.text = '', f.folded, f.text)
WHERE f.zipf >= ? AND length(e.key) > 2 ORDER BY 1, 2
"""


def common_lemmas(zipf: float) -> list[tuple[str, str, list[int]]]:
    """The lexicon's single words that are at least this frequent: language, word and senses."""
    with closing(sqlite3.connect(LEXICON)) as db:
        rows = db.execute(_LEMMAS, (round(zipf * 10),))
        return [(language, word, array("I", senses).tolist()) for language, word, senses in rows]


def batches(topics: Sequence[Topic], rng: random.Random) -> Iterator[list[Group]]:
    """Endless. No wording stands in two groups of a batch."""
    by_topic = [
        [[normalise(w.text) for w in concept.wordings if not w.scoped] for concept in topic.concepts]
        for topic in topics
    ]
    families = _families()
    while True:
        rng.shuffle(by_topic)
        for concepts in by_topic:
            groups = rng.sample(concepts, min(_CONCEPTS, len(concepts)))
            full = len(groups) + _SENSES
            while len(groups) < full:
                groups += rng.choice(families)
            yield list(_distinct(groups))


def _families() -> list[list[Group]]:
    """Each lexicon sense that is the first sense of two common words, with its broader and opposite senses."""
    members = defaultdict(list)
    for _, word, senses in common_lemmas(2.5):
        for source in (Source.WORDNET, Source.DICTIONARY):
            if first := next((sense for sense in senses if sense % len(Source) == source), None):
                members[first].append(word)
    relations = Store().relation("broader"), Store().relation("opposite")
    return [
        [words, *(members[other] for relation in relations for other in relation[sense] if other in members)]
        for sense, words in members.items()
        if len(words) > 1
    ]


def _distinct(groups: Sequence[Group]) -> Iterator[Group]:
    seen: set[str] = set()
    for group in groups:
        if group and seen.isdisjoint(group):
            seen.update(group)
            yield list(dict.fromkeys(group))
