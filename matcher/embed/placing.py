"""Placing an answer on the lines of answer lists: on its question's own, softly, and on all the others by its words."""

from typing import NamedTuple

import numpy as np

from overens.matcher.embed.arrays import Matrix, unit
from overens.matcher.embed.questions import AnswerList, Question
from overens.matcher.embed.shelf import Shelf
from overens.matcher.read.reader import Phrase

__all__ = ["Listed", "Placing", "listed_in", "place"]

_ELSEWHERE = 0.55  # An answer no closer than this to any line is as likely to be on none.
_SHARPNESS = 14.0
_FIRM = 0.9
_SENSES = 6
_SENSE_SHARPNESS = 6.0


class Placing(NamedTuple):
    """For each line of the question's list, its cosine and the chance that the answer belongs there.

    `lines` are those that hold its very words.
    """

    lines: frozenset[int]
    cosines: Matrix
    chances: Matrix

    @property
    def line(self) -> int | None:
        """The line that it surely belongs on."""
        best = int(self.chances.argmax())
        return best if self.chances[best] >= _FIRM else None


class Listed(NamedTuple):
    """The bundled lines that hold the answer's words, or else its core's, by their list.

    `likeness` says how like this question each of those lists' is. `sense` is the answer's vector, drawn towards the
    lines of the likest.
    """

    lines: frozenset[int]
    lists: dict[int, int]
    likeness: dict[int, float]
    whole: bool
    sense: Matrix


def place(phrase: Phrase, vector: Matrix, own: AnswerList) -> Placing:
    lines = frozenset(line - own.lines.start for line in own.shelf.holding(phrase) if line in own.lines)
    cosines = own.centres @ vector
    for line in lines:
        cosines[line] = 1.0
    odds = np.exp(_SHARPNESS * (cosines - _ELSEWHERE))
    return Placing(lines, cosines, odds / (1 + odds.sum()))


def listed_in(shelf: Shelf, phrase: Phrase, core: Phrase, vector: Matrix, question: Question) -> Listed:
    whole = shelf.holding(phrase)
    found = whole or shelf.holding(core)
    if not found:
        return Listed(found, {}, {}, False, vector)
    lines = np.array(sorted(found))
    lists = shelf.list_of_line[lines]
    likeness = question.likeness(shelf.questions[lists])
    likest = (-likeness).argsort(kind="stable")[:_SENSES]
    drawn = unit(np.exp(_SENSE_SHARPNESS * likeness[likest]) @ shelf.centres(lines[likest]))
    line_in, likeness_of = (dict(zip(lists.tolist(), each.tolist(), strict=True)) for each in (lines, likeness))
    return Listed(found, line_in, likeness_of, bool(whole), unit(vector + drawn))
