"""The vectors of phrases and of single words, each encoded once."""

from functools import lru_cache

from overens.matcher.embed.arrays import Matrix
from overens.matcher.embed.encoder import Encoder
from overens.matcher.lang import LANGUAGES
from overens.matcher.read.reader import Phrase
from overens.matcher.read.words import Word

__all__ = ["Vectors"]

_CACHE_SIZE = 12_000


class Vectors:
    def __init__(self, encoder: Encoder) -> None:
        self._of_words = lru_cache(maxsize=_CACHE_SIZE)(encoder.encode)
        self.of_lemma = lru_cache(maxsize=_CACHE_SIZE)(
            lambda lemma, language: encoder.encode(Phrase((Word(lemma, lemma, (lemma,)),), language))
        )
        self.size = len(self.of_lemma("a", LANGUAGES[0]))

    def of(self, phrase: Phrase) -> Matrix:
        first, *rest = phrase.words
        return self._of_words(phrase) if rest else self.of_lemma(first.lemmas[0], phrase.language)
