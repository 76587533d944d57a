"""The order of work, written once: read, look up, embed, compare, decide."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache

from overens.matcher.compare.evidence import gather, worth_weighing
from overens.matcher.decide.judge import Case, Judge
from overens.matcher.decide.reasons import Finding
from overens.matcher.decide.rules import by_lists, by_rule, far_apart
from overens.matcher.decide.senses import Couple, couples, settle
from overens.matcher.embed.arrays import Matrix
from overens.matcher.embed.context import Context, Reply
from overens.matcher.embed.questions import Question
from overens.matcher.knowledge.terms import Meant, Term, Terms
from overens.matcher.lang import AnswerLanguage
from overens.matcher.read.detector import Detector
from overens.matcher.read.tidying import tidy
from overens.matcher.turns import Turns

__all__ = ["Asked", "Pipeline", "Written"]

# Enough for a round at each of 200 full tables, with its half-typed answers.
_FINDINGS = 40_000
_REPLIES = 10_000
_QUESTIONS = 256
_BATCH = 50


class Asked(NamedTuple):
    """A question, and the code of the language that the caller chose for it, or `auto`."""

    question: str
    choice: str


class Written(NamedTuple):
    """A non-blank answer as typed, at its place on the notepad."""

    text: str
    place: int
    meant: Meant

    @property
    def term(self) -> Term:
        return self.meant.term


class Pipeline:
    """Safe to share between threads. What it keeps from earlier calls saves time, and changes no result."""

    def __init__(self, terms: Terms, context: Context, judge: Judge) -> None:
        self.judge = judge
        self._terms = terms
        self._context = context
        self._detector = Detector(terms.reader)
        self._languages = {language.code: language for language in terms.reader.languages}
        self._question = lru_cache(maxsize=_QUESTIONS)(self._read_question)
        self._reply = lru_cache(maxsize=_REPLIES)(lambda asked, term: context.reply(term, self._question(asked)))
        self._found: LRUCache[tuple[Asked, Term, Term], Finding] = LRUCache(_FINDINGS)
        self._turns = Turns()

    def read(self, pads: tuple[Sequence[str], Sequence[str]], asked: Asked) -> list[list[Written]]:
        """Two partners' notepads, less their blanks."""
        filled = [{place: text for place, text in enumerate(pad) if tidy(text)} for pad in pads]
        chosen = self._languages.get(asked.choice)
        read = []
        with self._turns.turn():
            words = [[self._words(text) for text in self._turns.between(pad.values())] for pad in filled]
            for pad, own, partner in zip(filled, words, words[::-1], strict=True):
                languages = self._detector.of_notepad(own, partner, asked.question, chosen)
                answers = self._turns.between(zip(pad.items(), languages, strict=True))
                read.append([Written(text, place, self._terms.of_answer(text, its)) for (place, text), its in answers])
        return read

    def language(self, asked: Asked, answers: Sequence[str] = ()) -> AnswerLanguage:
        """The one chosen, else the question's, else that of most answers."""
        with self._turns.turn():
            return self._language(asked, answers)

    def findings(self, pairs: Sequence[tuple[Written, Written]], asked: Asked) -> list[Finding]:
        between = self._turns.between
        with self._turns.turn():
            wanted = dict.fromkeys(chain.from_iterable(couples(a.meant, b.meant) for a, b in between(pairs)))
            found = {each: finding for each in between(wanted) if (finding := self._found.get((asked, *each)))}
            cases = self._cases([each for each in wanted if each not in found], asked)
            while batch := dict(islice(cases, _BATCH)):
                for each, finding in zip(batch, self.judge.findings([*batch.values()]), strict=True):
                    found[each] = self._found[asked, *each] = finding
            return [settle(a.meant, b.meant, found) for a, b in between(pairs)]

    def cases(self, wanted: Iterable[Couple], asked: Asked) -> dict[Couple, Case]:
        """What each couple is decided on: the rule that settles it, or else the evidence."""
        with self._turns.turn():
            return dict(self._cases(wanted, asked))

    def replies(self, terms: Iterable[Term], asked: Asked) -> list[Reply]:
        with self._turns.turn():
            return [self._reply(asked, term) for term in self._turns.between(terms)]

    def vectors(self, answers: Sequence[Written], asked: Asked) -> Matrix:
        """A row of length 1 for each answer, in the sense that the question suggests."""
        return np.array([reply.listed.sense for reply in self.replies((x.meant.senses[0] for x in answers), asked)])

    def lines(self, answers: Iterable[Written], asked: Asked) -> list[int | None]:
        """For each answer, the line of the question's list on which it surely belongs."""
        return [reply.line for reply in self.replies((x.meant.senses[0] for x in answers), asked)]

    def _words(self, text: str) -> str:
        """An answer less its asides. The slow part of telling its language is done here, an answer at a time."""
        words = self._terms.said(text).text
        self._detector.leans(words)
        return words

    def _language(self, asked: Asked, answers: Sequence[str]) -> AnswerLanguage:
        if chosen := self._languages.get(asked.choice):
            return chosen
        worded = any(map(str.isalpha, asked.question))
        return self._detector.of_texts([asked.question] if worded else list(map(self._words, answers)))

    def _read_question(self, asked: Asked) -> Question:
        return self._context.questions.read(asked.question, self._language(asked, ()))

    def _cases(self, wanted: Iterable[Couple], asked: Asked) -> Iterator[tuple[Couple, Case]]:
        question = self._question(asked)
        declared = bool(question.own and question.own.declared)
        reply = partial(self._reply, asked)

        def case(a: Term, b: Term) -> Case:
            if rule := (declared and by_lists(reply(a), reply(b))) or by_rule(a, b):
                return rule
            x, y = reply(a), reply(b)
            return gather(x, y, question, self._terms) if worth_weighing(x, y) else far_apart(a, b)

        return ((each, case(*each)) for each in self._turns.between(wanted))
