"""A question as the referee takes it: its telling words, its topics, its answer list and the lists of its like."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from overens.matcher.embed.arrays import Matrix, unit
from overens.matcher.embed.shelf import ReadList, Shelf
from overens.matcher.embed.vectors import Vectors
from overens.matcher.knowledge.answer_lists import Lines
from overens.matcher.knowledge.concept_files import Topic
from overens.matcher.lang import AnswerLanguage
from overens.matcher.read.reader import Phrase, Reader
from overens.matcher.read.words import Word

__all__ = ["NO_QUESTION", "AnswerList", "Question", "Questions", "shelve"]

NO_QUESTION = -1.0  # In place of any closeness to the question.
_BORROWED = 4


class AnswerList(NamedTuple):
    """A question's own list: its `lines` on a shelf, and their `centres`. It is `declared` if a user gave it."""

    shelf: Shelf
    lines: range
    centres: Matrix
    declared: bool


@dataclass(frozen=True, slots=True)
class Question:
    """`relevance` says how near it is to each topic, from 0 to 2, and `likeness` to each bundled list's question.

    `borrowed` has the centres of the lines of the likest lists, other than its own.
    """

    words: tuple[Word, ...]
    vectors: Matrix
    relevance: dict[Topic, float]
    likeness: Matrix
    own: AnswerList | None
    borrowed: Matrix | None


class Questions:
    """`shelf` holds the bundled lists, and `declared` a user's own, which go before them."""

    def __init__(
        self, topics: Sequence[Topic], reader: Reader, vectors: Vectors, shelf: Shelf, declared: Shelf | None
    ) -> None:
        self.shelf = shelf
        self._declared = declared
        self._reader = reader
        self._vectors = vectors
        self._topics = [topic for topic in topics if topic.cues]
        cues = [[self._cue(cue.text, cue.language) for cue in topic.cues] for topic in self._topics]
        if cues:
            self._cues = np.stack([vector for each in cues for vector in each])
            self._starts = np.cumsum([0, *map(len, cues[:-1])])
            self._centres = unit(np.add.reduceat(self._cues, self._starts))

    def read(self, text: str, language: AnswerLanguage) -> Question:
        words, vectors = _telling_words(self._reader.read(text, language), self._vectors)
        centre = unit(vectors.sum(axis=0))
        likeness = self.shelf.questions @ centre
        if not words:
            return Question(words, vectors, {}, likeness + NO_QUESTION, self._own(text), None)
        likest = np.argpartition(-likeness, min(_BORROWED, len(likeness) - 1))[: _BORROWED + 1].tolist()
        own = self.shelf.number(text)
        others = sorted((number for number in likest if number != own), key=lambda number: -likeness[number])
        borrowed = self.shelf.centres([line for number in others[:_BORROWED] for line in self.shelf.lines(number)])
        return Question(words, vectors, self._relevance(vectors, centre), likeness, self._own(text), borrowed)

    def _own(self, text: str) -> AnswerList | None:
        for shelf in filter(None, (self._declared, self.shelf)):
            if (number := shelf.number(text)) is not None:
                lines = shelf.lines(number)
                return AnswerList(shelf, lines, shelf.centres(list(lines)), shelf is self._declared)
        return None

    def _relevance(self, words: Matrix, centre: Matrix) -> dict[Topic, float]:
        if not self._topics:
            return {}
        nearest = np.maximum.reduceat((words @ self._cues.T).max(axis=0), self._starts)
        return dict(zip(self._topics, (nearest + self._centres @ centre).tolist(), strict=True))

    def _cue(self, text: str, language: AnswerLanguage) -> Matrix:
        """Cues are dictionary forms, and so need no reading."""
        return unit(np.sum([self._vectors.of_lemma(word, language) for word in text.casefold().split()], axis=0))


def shelve(lists: Iterable[tuple[str, AnswerLanguage, Lines]], reader: Reader, vectors: Vectors) -> Shelf:
    """Lists, each with its question and language."""
    return Shelf.of(
        [
            ReadList(
                question,
                unit(_telling_words(reader.read(question, language), vectors)[1].sum(axis=0)),
                [[reader.read(wording, language) for wording in line] for line in lines],
            )
            for question, language, lines in lists
        ],
        vectors,
    )


def _telling_words(question: Phrase, vectors: Vectors) -> tuple[tuple[Word, ...], Matrix]:
    lists = question.language.words
    words = tuple(
        word
        for word in question.words
        if question.readable and len(word.text) > 1 and word.meant not in lists.stop_words
        if lists.framing.isdisjoint(word.lemmas)
    )
    rows = [vectors.of_lemma(word.lemmas[0], question.language) for word in words]
    return words, np.array(rows, np.float32).reshape(len(words), vectors.size)
