"""An answer in the light of its question: its vectors, its core, and its place on the answer lists."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Prefix

from overens.matcher.embed.arrays import Matrix, unit
from overens.matcher.embed.placing import Listed, Placing, listed_in, place
from overens.matcher.embed.questions import NO_QUESTION, Question, Questions
from overens.matcher.embed.vectors import Vectors
from overens.matcher.knowledge.terms import Term, Terms
from overens.matcher.lang import AnswerLanguage
from overens.matcher.read.words import Word

__all__ = ["SUPPLIED", "Context", "Part", "Reply", "Role", "centre"]

SUPPLIED = 0.8  # A word this close to one of the question's is supplied by it.
_AKIN = 0.45


class Role(Enum):
    CONTENT = auto()
    LIGHT = auto()
    DOING = auto()
    LINK = auto()
    CONTRAST = auto()
    NEGATION = auto()


class Part(NamedTuple):
    """A word of an answer. `asked` is its closeness to the nearest word of the question."""

    word: Word
    role: Role
    vector: Matrix
    asked: float


@dataclass(frozen=True, slots=True)
class Reply:
    """An answer. Its `core` lacks prepositions, light verbs and what the question supplies.

    `traits` are what it would share with any answer worth weighing against it.
    """

    term: Term
    vector: Matrix
    asked: float
    parts: tuple[Part, ...]
    core: Term
    core_vector: Matrix
    listed: Listed
    placing: Placing | None
    traits: frozenset[object]

    @property
    def line(self) -> int | None:
        """The line of the question's own list on which it surely belongs."""
        return self.placing.line if self.placing else None

    def literally(self) -> "Reply":
        """With its verb taken at full weight."""
        parts = tuple(part._replace(role=Role.CONTENT) if part.role is Role.DOING else part for part in self.parts)
        return replace(self, parts=parts, core=self.term, core_vector=self.vector)


class Context:
    def __init__(self, terms: Terms, vectors: Vectors, questions: Questions) -> None:
        self.questions = questions
        self._terms = terms
        self._vectors = vectors

    def reply(self, term: Term, question: Question) -> Reply:
        language = term.phrase.language
        parts = [
            _part(word, language, self._vectors.of_lemma(word.lemmas[0], language), question)
            for word in term.phrase.words
        ]
        kept = [part for part in parts if part.role is not Role.LINK] or parts
        kept = [part for part in kept if part.role not in (Role.LIGHT, Role.DOING)] or kept
        kept = [part for part in kept if part.asked < SUPPLIED] or kept
        core = self._terms.of_words([part.word for part in kept], language) if len(kept) < len(parts) else term
        vector = self._vectors.of(term.phrase)
        listed = listed_in(self.questions.shelf, term.phrase, core.phrase, vector, question)
        traits = {term.letters[:3], *(lemma for part in kept for lemma in part.word.lemmas)}.union(
            term.meanings.uses, core.meanings.uses, term.entry.senses, core.entry.senses, term.named.things
        )
        return Reply(
            term,
            vector,
            max((question.vectors @ vector).tolist(), default=NO_QUESTION),
            tuple(parts),
            core,
            vector if core is term else self._vectors.of(core.phrase),
            listed,
            question.own and place(term.phrase, vector, question.own),
            frozenset(traits),
        )


def centre(parts: Sequence[Part]) -> Matrix:
    return parts[0].vector if len(parts) == 1 else unit(np.add.reduce([part.vector for part in parts]))


def _part(word: Word, language: AnswerLanguage, vector: Matrix, question: Question) -> Part:
    cosines = (question.vectors @ vector).tolist()
    kin = any(_same_root(word, other, cosine) for other, cosine in zip(question.words, cosines, strict=True))
    return Part(word, _role(word, language), vector, 1.0 if kin else max(cosines, default=0.0))


def _same_root(a: Word, b: Word, cosine: float) -> bool:
    """Of one lemma, or a noun and its adjective. A short root (`boks`, `bokserski`) needs a like meaning too."""
    shorter = min(len(a.lemmas[0]), len(b.lemmas[0]))
    root = Prefix.similarity(a.lemmas[0], b.lemmas[0])
    return not set(a.lemmas).isdisjoint(b.lemmas) or root >= max(3 if cosine >= _AKIN else 5, shorter - 1)


def _role(word: Word, language: AnswerLanguage) -> Role:
    lists = language.words
    if word.text in lists.prepositions:
        return Role.LINK
    if word.meant in lists.contrasts:
        return Role.CONTRAST
    if not lists.negations.isdisjoint(word.lemmas):
        return Role.NEGATION
    if not lists.doings.isdisjoint(word.lemmas):
        return Role.DOING
    return Role.CONTENT if lists.light.isdisjoint(word.lemmas) else Role.LIGHT
