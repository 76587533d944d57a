"""A question as the referee takes it: its telling words, its topics and its answer list."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from overens.matcher.embed.arrays import Matrix, unit
from overens.matcher.embed.shelf import ReadList, Shelf
from overens.matcher.embed.vectors import Vectors
from overens.matcher.knowledge.answer_lists import Lines
from overens.matcher.knowledge.concept_files import Topic
from overens.matcher.knowledge.terms import Terms
from overens.matcher.lang import AnswerLanguage
from overens.matcher.read.reader import Phrase, Reader
from overens.matcher.read.words import Word

__all__ = ["NO_QUESTION", "AnswerList", "Question", "Questions", "shelve"]

NO_QUESTION = -1.0  # In place of any closeness to the question.


class AnswerList(NamedTuple):
    """A question's own list: its `lines` on a shelf, and their `centres`. It is `declared` if a user gave it."""

    shelf: Shelf
    lines: range
    centres: Matrix
    declared: bool


@dataclass(frozen=True, slots=True)
class Question:
    """`relevance` says how near it is to a topic, from 0 to 2."""

    words: tuple[Word, ...]
    vectors: Matrix
    centre: Matrix
    relevance: Callable[[Topic], float]
    own: AnswerList | None

    def likeness(self, questions: Matrix) -> Matrix:
        return questions @ self.centre + (0 if self.words else NO_QUESTION)


class Questions:
    """`shelf` holds the bundled lists, and `declared` a user's own, which go before them."""

    def __init__(
        self, topics: Sequence[Topic], reader: Reader, vectors: Vectors, shelf: Shelf, declared: Shelf | None
    ) -> None:
        self.shelf = shelf
        self._declared = declared
        self._reader = reader
        self._vectors = vectors
        self._cues = {
            topic: np.stack([self._cue(cue.text, cue.language) for cue in topic.cues]) for topic in topics if topic.cues
        }
        self._centres = {topic: unit(cues.sum(axis=0)) for topic, cues in self._cues.items()}

    def read(self, text: str, language: AnswerLanguage) -> Question:
        words, vectors = _telling_words(self._reader.read(text, language), self._vectors)
        centre = unit(vectors.sum(axis=0))
        return Question(words, vectors, centre, cache(partial(self._relevance, vectors, centre)), self._own(text))

    def _own(self, text: str) -> AnswerList | None:
        for shelf in filter(None, (self._declared, self.shelf)):
            if (number := shelf.number(text)) is not None:
                lines = shelf.lines(number)
                return AnswerList(shelf, lines, shelf.centres(slice(lines.start, lines.stop)), shelf is self._declared)
        return None

    def _relevance(self, words: Matrix, centre: Matrix, topic: Topic) -> float:
        if not len(words) or topic not in self._cues:
            return NO_QUESTION
        return float((self._cues[topic] @ words.T).max() + self._centres[topic] @ centre)

    def _cue(self, text: str, language: AnswerLanguage) -> Matrix:
        """Cues are dictionary forms, and so need no reading."""
        return unit(np.sum([self._vectors.of_lemma(word, language) for word in text.casefold().split()], axis=0))


def shelve(lists: Iterable[tuple[str, AnswerLanguage, Lines]], terms: Terms, vectors: Vectors) -> Shelf:
    """Lists, each with its question and language. A wording is read as an answer is, less its asides."""
    return Shelf.of(
        [
            ReadList(
                question,
                unit(_telling_words(terms.reader.read(question, language), vectors)[1].sum(axis=0)),
                [[terms.of_answer(wording, language).senses[0].phrase for wording in line] for line in lines],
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
