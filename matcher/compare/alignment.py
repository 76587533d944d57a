"""Two answers laid side by side, word against word."""

from collections.abc import Sequence
from dataclasses import dataclass

from overens.matcher.embed.context import Part, Reply, Role
from overens.matcher.embed.questions import Question
from overens.matcher.knowledge.terms import Term

__all__ = ["Alignment", "align", "word_cosine"]

_SAME_WORD = 0.8
_COVERED_TWICE = 0.75
_SAME_DOING = 0.5


@dataclass(frozen=True, slots=True)
class Alignment:
    """`best` has each word's cosine to its nearest in the other answer. An answer's `rest` is what the other lacks."""

    a: Reply
    b: Reply
    question: Question
    parts_a: Sequence[Part]
    parts_b: Sequence[Part]
    best_a: Sequence[float]
    best_b: Sequence[float]
    shared: Sequence[Part]
    rest_a: Sequence[Part]
    rest_b: Sequence[Part]

    @property
    def translated(self) -> bool:
        return self.a.term.phrase.language is not self.b.term.phrase.language

    @property
    def each_has_rest(self) -> bool:
        return bool(self.shared and self.rest_a and self.rest_b)

    @property
    def longer(self) -> Term | None:
        """The answer that is the other plus more words."""
        if self.shared and bool(self.rest_a) != bool(self.rest_b):
            return self.a.term if self.rest_a else self.b.term
        if self.a.core == self.b.core:
            return next((x.term for x in (self.a, self.b) if any(part.role is Role.LINK for part in x.parts)), None)
        return None


def align(a: Reply, b: Reply, question: Question) -> Alignment:
    if _doings_differ(a, b):
        a, b = a.literally(), b.literally()
    parts_a, parts_b = _unlinked(a), _unlinked(b)
    cosines = [[word_cosine(x, y) for y in parts_b] for x in parts_a]
    columns = list(zip(*cosines, strict=True))
    best_a, best_b = _nearest(cosines, columns), _nearest(columns, cosines)
    rest_a = [part for part, best in zip(parts_a, best_a, strict=True) if best < _SAME_WORD]
    rest_b = [part for part, best in zip(parts_b, best_b, strict=True) if best < _SAME_WORD]
    shared = [part for part, best in zip(parts_a, best_a, strict=True) if best >= _SAME_WORD]
    if len(parts_a) == len(parts_b) == 1 or not shared:
        rest_a, rest_b, shared = parts_a, parts_b, []
    return Alignment(a, b, question, parts_a, parts_b, best_a, best_b, shared, rest_a, rest_b)


def word_cosine(a: Part, b: Part) -> float:
    return float(a.vector @ b.vector) if set(a.word.lemmas).isdisjoint(b.word.lemmas) else 1.0


def _nearest(rows: Sequence[Sequence[float]], columns: Sequence[Sequence[float]]) -> list[float]:
    """A word that both answers have covers only itself, so the `book` of `buy a book` is no match for `read`."""
    caps = [_COVERED_TWICE if 1.0 in column else 1.0 for column in columns]
    return [1.0 if 1.0 in row else max(map(min, row, caps)) for row in rows]


def _doings_differ(a: Reply, b: Reply) -> bool:
    """As in `playing football` and `watching football`, but not `seeing friends` and `visiting friends`."""
    cosines = [word_cosine(x, y) for x in a.parts if x.role is Role.DOING for y in b.parts if y.role is Role.DOING]
    return max(cosines, default=1.0) < _SAME_DOING


def _unlinked(reply: Reply) -> list[Part]:
    """Each word once."""
    parts = [part for part in reply.parts if part.role is not Role.LINK] or reply.parts
    return list({part.word.text: part for part in parts}.values())
