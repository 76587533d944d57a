"""Telling Polish from English, an answer at a time, by how common its words are in each."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

from overens.engine.verdicts import Language
from overens.matcher.reading import Reader
from overens.matcher.requests import LanguageChoice
from overens.matcher.text import fold, is_latin, normalise

__all__ = ["Detector"]

_SURE = 2.0  # A lean of this many Zipf points, a hundredfold, leaves no doubt.
_POLISH_LETTERS = frozenset("ąćęłńśźż")


class Detector:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._lean = lru_cache(maxsize=10_000)(self._measure)

    def of_texts(self, texts: Sequence[str]) -> Language:
        return "pl" if self._mean_lean(texts) > 0 else "en"

    def of_notepad(
        self, answers: Sequence[str], partner: Sequence[str], question: str, choice: LanguageChoice
    ) -> list[Language]:
        """The language of each answer. For a word of both (`pies`), the notepad, question and partner tip the scale.

        A chosen language gives way only to an answer that is plainly of the other, such as `weekend break` in Polish.
        """
        if choice == "auto":
            leans = list(map(self._bounded_lean, answers))
            others = 0.4 * self._bounded_lean(question) + 0.3 * self._mean_lean(partner)
            priors = [0.9 * (sum(leans) - lean) / max(len(leans) - 1, 1) + others / len(leans) for lean in leans]
        else:
            priors = [3.3 if choice == "pl" else -3.3] * len(answers)
        return ["pl" if self._lean(text) + prior > 0 else "en" for text, prior in zip(answers, priors, strict=True)]

    def _mean_lean(self, texts: Sequence[str]) -> float:
        return fmean(map(self._bounded_lean, texts)) if texts else 0.0

    def _bounded_lean(self, text: str) -> float:
        return max(-_SURE, min(_SURE, self._lean(text)))

    def _measure(self, text: str) -> float:
        """Above zero for Polish, below for English."""
        leans = [self._word_lean(word) for word in normalise(text).split() if word.isalpha()]
        return sum(leans) / len(leans) ** 0.5 if leans else 0.0

    def _word_lean(self, word: str) -> float:
        """A string in neither frequency list leans, less surely, to the language that can read or repair it."""
        if not _POLISH_LETTERS.isdisjoint(word):
            return 2 * _SURE
        polish, english = self._zipf(word, "pl"), self._zipf(word, "en")
        if polish or english or not is_latin(word):
            return polish - english
        lemmatisers = self._reader.lemmatisers
        return 0.5 * (lemmatisers["pl"].word(word).zipf - lemmatisers["en"].word(fold(word)).zipf)

    def _zipf(self, word: str, language: Language) -> float:
        forms = self._reader.vocabularies[language].spellings(fold(word))
        return forms[0].zipf if forms else 0.0
