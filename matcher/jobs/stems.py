"""A rough key for an answer, quick enough to file a hundred thousand rulings at start without reading them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice, product

from overens.matcher.identity import ruling_words
from overens.matcher.lang.letters import fold
from overens.matcher.pipeline import Written
from overens.matcher.read.tidying import normalise

__all__ = ["stem", "stems"]

_LEMMA_CHOICES = 16
_DROPPED = ruling_words("places") | ruling_words("small")
_STEM = re.compile(f"(.{{3,}}?)(?:{'|'.join(sorted(ruling_words('endings')))})?")


def stem(text: str) -> str:
    """The words in alphabetical order, less small words, diacritics and regular endings: `W garażu` → `garaz`."""
    return _joined(normalise(text).split())


def stems(answer: Written) -> set[str]:
    """The stems of the answer as typed and of its dictionary forms: `psy` → `psy`, `pie`."""
    choices = product(*(word.lemmas for word in answer.term.phrase.words))
    return {stem(answer.text), *map(_joined, islice(choices, _LEMMA_CHOICES))}


def _joined(words: Iterable[str]) -> str:
    return " ".join(sorted(filter(None, map(_of_word, words))))


@lru_cache(maxsize=20_000)
def _of_word(word: str) -> str:
    if (word := fold(word)) in _DROPPED:
        return ""
    return found[1] if (found := _STEM.fullmatch(word)) else word
