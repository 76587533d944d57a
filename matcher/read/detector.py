"""Telling languages apart, an answer at a time, by how common its words are in each."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

from overens.matcher.lang import AnswerLanguage
from overens.matcher.lang.letters import fold, is_latin
from overens.matcher.read.reader import Reader
from overens.matcher.read.tidying import normalise

__all__ = ["Detector"]

_SURE = 2.0  # A lean of this many Zipf points, a hundredfold, leaves no doubt.
_CHOSEN = 3.3

_Leans = dict[AnswerLanguage, float]


class Detector:
    """A text's lean to a language is how much commoner its words are there than in the first language."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._first, *self._others = reader.languages
        self._numeric = self._first.words.signs | self._first.words.cardinals.keys()  # `ten` and `one` say nothing.
        self.leans = lru_cache(maxsize=12_000)(self._leans)

    def of_texts(self, texts: Sequence[str]) -> AnswerLanguage:
        return self._best({language: self._mean_lean(texts, language) for language in self._others})

    def of_notepad(
        self, answers: Sequence[str], partner: Sequence[str], question: str, chosen: AnswerLanguage | None
    ) -> list[AnswerLanguage]:
        """The language of each answer. A word of two languages (`pies`) follows the notepad, question and partner.

        A chosen language gives way only to an answer that is plainly in another, such as `weekend break` in Polish.
        """
        priors = {language: self._priors(answers, partner, question, chosen, language) for language in self._others}
        return [
            self._best({language: lean + priors[language][place] for language, lean in self.leans(text).items()})
            for place, text in enumerate(answers)
        ]

    def _priors(
        self,
        answers: Sequence[str],
        partner: Sequence[str],
        question: str,
        chosen: AnswerLanguage | None,
        language: AnswerLanguage,
    ) -> list[float]:
        if chosen:
            return [_CHOSEN * ((chosen is language) - (chosen is self._first))] * len(answers)
        leans = [self._bounded_lean(text, language) for text in answers]
        others = 0.4 * self._bounded_lean(question, language) + 0.3 * self._mean_lean(partner, language)
        return [0.9 * (sum(leans) - lean) / max(len(leans) - 1, 1) + others / len(leans) for lean in leans]

    def _best(self, leans: _Leans) -> AnswerLanguage:
        language = max(leans, key=leans.__getitem__)
        return language if leans[language] > 0 else self._first

    def _mean_lean(self, texts: Sequence[str], language: AnswerLanguage) -> float:
        return fmean(self._bounded_lean(text, language) for text in texts) if texts else 0.0

    def _bounded_lean(self, text: str, language: AnswerLanguage) -> float:
        return max(-_SURE, min(_SURE, self.leans(text)[language]))

    def _leans(self, text: str) -> _Leans:
        words = [
            word for word in normalise(text).replace("'", "").split() if word.isalpha() and word not in self._numeric
        ]
        return {
            language: sum(self._word_lean(word, language) for word in words) / max(len(words), 1) ** 0.5
            for language in self._others
        }

    def _word_lean(self, word: str, language: AnswerLanguage) -> float:
        """A string in neither frequency list leans, less surely, to the language that can read or repair it."""
        if not set(language.own_letters).isdisjoint(word):
            return 2 * _SURE
        here, there = self._zipf(word, language), self._zipf(word, self._first)
        if here or there or not is_latin(word):
            return here - there
        lemmatisers = self._reader.lemmatisers
        return 0.5 * (lemmatisers[language].word(word).zipf - lemmatisers[self._first].word(fold(word)).zipf)

    def _zipf(self, word: str, language: AnswerLanguage) -> float:
        forms = self._reader.vocabularies[language].spellings(fold(word))
        return forms[0].zipf if forms else 0.0
