"""The order of work, written once: read, look up, embed, compare, decide."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from cachetools import LRUCache

from overens.matcher.compare.evidence import Evidence, gather, worth_weighing
from overens.matcher.decide.judge import Judge
from overens.matcher.decide.reasons import Finding
from overens.matcher.decide.rules import certainly_apart, declared_alike, same_words
from overens.matcher.embed.context import Context, Reply
from overens.matcher.knowledge.terms import Term, Terms
from overens.matcher.lang import AnswerLanguage
from overens.matcher.read.detector import Detector
from overens.matcher.read.tidying import tidy
from overens.matcher.turns import Turns

__all__ = ["Asked", "Couple", "Pipeline", "Written", "couple"]

_FINDINGS = 30_000  # Enough for a round at each of 300 full tables.
_BATCH = 50

Couple = tuple[Term, Term]


class Asked(NamedTuple):
    """A question, and the code of the language that the caller chose for it, or `auto`."""

    question: str
    choice: str


class Written(NamedTuple):
    """A non-blank answer as typed, at its place on the notepad."""

    text: str
    place: int
    term: Term


def couple(a: Term, b: Term) -> Couple:
    """The two in a fixed order, so that nothing depends on which notepad came first."""
    return (a, b) if (a.form, a.phrase.language.code, a.text) <= (b.form, b.phrase.language.code, b.text) else (b, a)


class Pipeline:
    """Safe to share between threads. What it keeps from earlier calls saves time, and changes no result."""

    def __init__(self, terms: Terms, context: Context, judge: Judge) -> None:
        self._terms = terms
        self._context = context
        self._judge = judge
        self._detector = Detector(terms.reader)
        self._languages = {language.code: language for language in terms.reader.languages}
        self._found: LRUCache[tuple[Asked, Couple], Finding] = LRUCache(_FINDINGS)
        self._turns = Turns()

    def read(self, pads: tuple[Sequence[str], Sequence[str]], asked: Asked) -> list[list[Written]]:
        """Two partners' notepads, less their blanks."""
        filled = [{place: text for place, text in enumerate(pad) if tidy(text)} for pad in pads]
        chosen = self._languages.get(asked.choice)
        read = []
        with self._turns.turn():
            for text in self._turns.between(chain(*(pad.values() for pad in filled))):
                self._detector.leans(text)  # The slow part of telling languages apart, an answer at a time.
            for own, partner in (filled, filled[::-1]):
                languages = self._detector.of_notepad([*own.values()], [*partner.values()], asked.question, chosen)
                answers = self._turns.between(zip(own.items(), languages, strict=True))
                read.append([Written(text, place, self._terms.of_text(text, its)) for (place, text), its in answers])
        return read

    def language(self, asked: Asked, answers: Sequence[str] = ()) -> AnswerLanguage:
        """The one chosen, else the question's, else that of most answers."""
        texts = [asked.question] if any(map(str.isalpha, asked.question)) else answers
        with self._turns.turn():
            return self._languages.get(asked.choice) or self._detector.of_texts(texts)

    def findings(self, couples: Iterable[Couple], asked: Asked) -> dict[Couple, Finding]:
        language = self.language(asked)
        with self._turns.turn():
            wanted = dict.fromkeys(self._turns.between(couples))
            known = {each: found for each in self._turns.between(wanted) if (found := self._found.get((asked, each)))}
            cases = self._cases([each for each in wanted if each not in known], asked, language)
            while batch := dict(islice(cases, _BATCH)):
                for each, finding in zip(batch, self._judge.findings([*batch.values()]), strict=True):
                    known[each] = self._found[asked, each] = finding
        return known

    def cases(self, couples: Iterable[Couple], asked: Asked) -> dict[Couple, str | Evidence]:
        """What each couple is decided on: the code of the rule that settles it, or else the evidence."""
        language = self.language(asked)
        with self._turns.turn():
            return dict(self._cases(couples, asked, language))

    def _cases(
        self, couples: Iterable[Couple], asked: Asked, language: AnswerLanguage
    ) -> Iterator[tuple[Couple, str | Evidence]]:
        question = cache(lambda: self._context.question(asked.question, language))

        @cache
        def reply(term: Term) -> Reply:
            return self._context.reply(term, question())

        for a, b in self._turns.between(couples):
            if code := same_words(a, b) or declared_alike(a, b) or certainly_apart(a, b):
                yield (a, b), code
            elif worth_weighing(reply(a), reply(b)):
                yield (a, b), gather(reply(a), reply(b), question(), self._terms)
            else:
                yield (a, b), "sibling" if a.meanings.beside(b.meanings) else "unrelated"
