"""The lexicon's common words, and those of them that share a sense."""

import sqlite3
from array import array
from collections import defaultdict
from contextlib import closing

from overens.matcher._store import LEXICON, Store
from overens.matcher.knowledge.lexicon import Source

__all__ = ["common_lemmas", "families_of_senses"]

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


def families_of_senses() -> list[list[list[str]]]:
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
