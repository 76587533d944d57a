"""Answers in the light of their question: its topic, and the words that it supplies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import reduce

import numpy as np
from rapidfuzz.distance import Prefix

from overens.matcher.embed.encoder import Matrix, unit
from overens.matcher.embed.vectors import Vectors
from overens.matcher.knowledge.concept_files import Topic
from overens.matcher.knowledge.terms import Term, Terms
from overens.matcher.lang import AnswerLanguage
from overens.matcher.read.lemmas import Word
from overens.matcher.read.tidying import normalise

__all__ = ["NO_QUESTION", "SUPPLIED", "Context", "Part", "Question", "Reply", "Role", "centre"]

NO_QUESTION = -1.0  # In place of any closeness to the question.
SUPPLIED = 0.8  # A word this close to one of the question's is supplied by it.
_AKIN = 0.45


class Role(Enum):
    CONTENT = auto()
    LIGHT = auto()
    DOING = auto()
    LINK = auto()
    CONTRAST = auto()
    NEGATION = auto()


@dataclass(frozen=True, slots=True)
class Part:
    """A word of an answer. `asked` is its closeness to the nearest word of the question."""

    word: Word
    term: Term
    role: Role
    vector: Matrix
    asked: float


@dataclass(frozen=True, slots=True)
class Reply:
    """An answer. Its `core` lacks prepositions, light verbs and what the question supplies."""

    term: Term
    vector: Matrix
    asked: float
    parts: tuple[Part, ...]
    core: Term
    core_vector: Matrix
    traits: frozenset[object]

    def literally(self) -> "Reply":
        """With its verb taken at full weight."""
        parts = tuple(replace(part, role=Role.CONTENT) if part.role is Role.DOING else part for part in self.parts)
        return replace(self, parts=parts, core=self.term, core_vector=self.vector)


@dataclass(frozen=True, slots=True)
class Question:
    """`relevance` says how near the question is to each topic, from 0 to 2. It is empty with no question."""

    words: tuple[Word, ...]
    vectors: Matrix
    relevance: dict[Topic, float]


class Context:
    def __init__(self, topics: Sequence[Topic], terms: Terms, vectors: Vectors) -> None:
        self._terms = terms
        self._vectors = vectors
        self._topics = [topic for topic in topics if topic.cues]
        cues = [[normalise(cue.text) for cue in topic.cues] for topic in self._topics]
        found = vectors.of(cue for words in cues for cue in words)
        if cues:
            self._cues = np.stack([found[cue] for words in cues for cue in words])
            self._starts = np.cumsum([0, *map(len, cues[:-1])])
            self._centres = unit(np.add.reduceat(self._cues, self._starts))

    def question(self, text: str, language: AnswerLanguage) -> Question:
        asked = self._telling_words(text, language)
        found = self._vectors.of(term.text for term in asked)
        vectors = np.array([found[term.text] for term in asked], dtype=np.float32)
        return Question(tuple(term.phrase.words[0] for term in asked), vectors, self._relevance(vectors))

    def reply(self, term: Term, question: Question) -> Reply:
        """A phrase that the concepts do not list is the sum of its words."""
        words = [self._terms.of_words([word], term.phrase.language) for word in term.phrase.words]
        found = self._vectors.of(each.text for each in words + [term] * bool(term.meanings.wording))
        return self._reply(term, words, found, question)

    def _telling_words(self, question: str, language: AnswerLanguage) -> list[Term]:
        phrase = self._terms.reader.read(question, language)
        lists, stop_words = language.words, self._terms.reader.lemmatisers[language].stop_words
        return [
            self._terms.of_words([word], language)
            for word in phrase.words
            if phrase.readable and len(word.text) > 1 and word.meant not in stop_words
            if lists.framing.isdisjoint(word.lemmas)
        ]

    def _relevance(self, words: Matrix) -> dict[Topic, float]:
        if not len(words) or not self._topics:
            return {}
        nearest = np.maximum.reduceat((self._cues @ words.T).max(axis=1), self._starts)
        return dict(zip(self._topics, (nearest + self._centres @ unit(words.sum(axis=0))).tolist(), strict=True))

    def _reply(self, term: Term, words: Sequence[Term], vectors: dict[str, Matrix], question: Question) -> Reply:
        parts = [_part(word, vectors[word.text], question) for word in words]
        kept = [part for part in parts if part.role is not Role.LINK] or parts
        vector = vectors[term.text] if term.meanings.wording else centre(kept)
        kept = [part for part in kept if part.role not in (Role.LIGHT, Role.DOING)] or kept
        kept = [part for part in kept if part.asked < SUPPLIED] or kept
        core, core_vector = term, vector
        if len(kept) < len(parts):
            core = self._terms.of_words([part.word for part in kept], term.phrase.language)
            core_vector = centre(kept)
        traits = {term.letters[:4], *(lemma for part in kept for lemma in part.word.lemmas)}.union(
            *(each.meanings.uses for each in (term, core)), *(each.entry.senses for each in (term, core))
        )
        asked = float((question.vectors @ vector).max()) if question.words else NO_QUESTION
        return Reply(term, vector, asked, tuple(parts), core, core_vector, frozenset(traits))


def centre(parts: Sequence[Part]) -> Matrix:
    return parts[0].vector if len(parts) == 1 else unit(reduce(np.add, (part.vector for part in parts)))


def _part(term: Term, vector: Matrix, question: Question) -> Part:
    word = term.phrase.words[0]
    cosines = (question.vectors @ vector).tolist() if question.words else []
    kin = any(_same_root(word, other, cosine) for other, cosine in zip(question.words, cosines, strict=True))
    asked = 1.0 if kin else max(cosines, default=0.0)
    return Part(word, term, _role(word, term.phrase.language), vector, asked)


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
