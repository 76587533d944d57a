"""A set of lemmas for each word, with missing diacritics restored and honest slips repaired."""

import re
from collections.abc import Sequence
from functools import lru_cache

from overens.matcher.lang import AnswerLanguage
from overens.matcher.lang.language import Lemma
from overens.matcher.lang.letters import fold
from overens.matcher.lang.vocabulary import Vocabulary
from overens.matcher.read.spelling import Speller
from overens.matcher.read.words import Spelling, Word

__all__ = ["LOAN_ZIPF", "Lemmatiser"]

# Folding can join two real words (woda, wóda). One typed without diacritics also stands for the other only when
# that is commoner by this many Zipf points, and is taken to be the other outright by the second margin.
_ALSO_MEANS = 0.3
_MEANS = 1.2
_STRETCHED = re.compile(r"(.)\1{2,}")  # duuużo
LOAN_ZIPF = 3.3  # A word this common in the other language is a loan, not a slip.


class Lemmatiser:
    def __init__(
        self, language: AnswerLanguage, vocabulary: Vocabulary, foreign: Sequence[Vocabulary], speller: Speller | None
    ) -> None:
        self._stop_words = language.words.stop_words
        self._vocabulary = vocabulary
        self._foreign = foreign
        self._speller = speller
        self._analyse = lru_cache(maxsize=8)(language.analyser(vocabulary))  # A word is analysed twice running.
        self.word = lru_cache(maxsize=20_000)(self._word)

    def _word(self, text: str) -> Word:
        if not text.replace("'", "").isalpha() or len(text) == 1 or "'" in text[:2]:
            return Word(text, text, (text,), zipf=self._vocabulary.zipf(text))
        if spellings := self._spellings(text):
            return self._meaning(text, spellings, Spelling.RIGHT if spellings[0] == text else Spelling.RESTORED)
        if (zipf := max(other.zipf(text) for other in self._foreign)) >= LOAN_ZIPF:
            return Word(text, text, (text,), "n", zipf)
        if _STRETCHED.search(text):
            shorter = (self.word(_STRETCHED.sub(letters, text)) for letters in (r"\1", r"\1\1"))
            if (word := min(shorter, key=lambda word: (word.spelling, -word.zipf))).spelling <= Spelling.RESTORED:
                return word._replace(text=text, spelling=Spelling.REPAIRED)
        if self._speller and (repairs := self._speller.repair(text)):
            return self._meaning(text, repairs, Spelling.REPAIRED)
        return Word(text, text, (fold(text),), spelling=Spelling.UNKNOWN)

    def _spellings(self, text: str) -> list[str]:
        """The words that the text may be, but for diacritics, the likeliest first."""
        others = [form for form in self._vocabulary.spellings(fold(text)) if form.text != text]
        fuller = [form for form in others if all(t == f or t.isascii() for t, f in zip(text, form.text, strict=False))]
        if not self._analyse(text):
            return sorted((form.text for form in fuller), key=self._stop_words.__contains__)
        own = self._vocabulary.zipf(text)
        fuller = [form for form in fuller if form.zipf >= own + _ALSO_MEANS]
        spellings = [form.text for form in fuller]
        displaced = fuller and fuller[0].zipf >= own + _MEANS and text not in self._vocabulary.everyday
        return [*spellings, text] if displaced else [text, *spellings]

    def _meaning(self, text: str, spellings: list[str], spelling: Spelling) -> Word:
        vocabulary = self._vocabulary
        found = [lemma for word in spellings for lemma in self._lemmas(word)]
        lemmas = tuple(dict.fromkeys(lemma.text for lemma in found)) or (spellings[0],)
        tags = "".join(sorted({tag for lemma in found for tag in lemma.tags}))
        zipf = max(map(vocabulary.zipf, (spellings[0], *lemmas)))
        governed = tuple(lemma.text for lemma in found if lemma.governed)
        return Word(text, spellings[0], lemmas, tags, zipf, spelling, None, governed)

    def _lemmas(self, word: str) -> list[Lemma]:
        """The word itself first, then the commonest."""
        lemmas, zipf = self._analyse(word), self._vocabulary.zipf
        return sorted(lemmas, key=lambda lemma: (lemma.text != word, -zipf(lemma.text))) if lemmas[1:] else lemmas
