"""How near two answers are by their vectors: whole, at the core, and word by word."""

from typing import NamedTuple

from overens.matcher.compare.alignment import Alignment
from overens.matcher.compare.features import For, Why, ordered
from overens.matcher.embed.context import Role, centre

__all__ = ["Closeness", "closeness"]

_RELATED = 0.4


class Closeness(NamedTuple):
    cosine: For
    core: For
    sense: For  # Each taken in the sense that it has on the lists of like questions.
    sense_to_other: For
    worst_word: For  # Of the word that has the poorest counterpart in the other answer.
    covered: For  # The same, for the answer that the other covers better.
    best_word: float
    rest: float
    rest_to_shared: float
    rest_to_question: float
    question_low: float
    question_high: float

    def why_alike(self, pair: Alignment) -> Why:
        if pair.translated:
            return Why("translation")
        return Why("paraphrase" if len(pair.parts_a) + len(pair.parts_b) > 3 else "synonym")

    def why_apart(self, pair: Alignment) -> Why:
        a, b = pair.a.term, pair.b.term
        mentioned = a.meanings.mention(b.form) or b.meanings.mention(a.form)
        return Why("related" if self.cosine >= _RELATED or pair.shared or mentioned else "unrelated")


def closeness(pair: Alignment) -> Closeness:
    a, b = pair.a, pair.b
    rest = [*pair.rest_a, *pair.rest_b] if pair.shared else []
    return Closeness(
        float(a.vector @ b.vector),
        float(a.core_vector @ b.core_vector),
        float(a.listed.sense @ b.listed.sense),
        max(float(a.listed.sense @ b.vector), float(a.vector @ b.listed.sense)),
        *ordered(min(pair.best_a), min(pair.best_b)),
        max(pair.best_a),
        float(centre(pair.rest_a) @ centre(pair.rest_b)) if pair.each_has_rest else -1,
        float(centre(rest) @ centre(pair.shared)) if rest else -1,
        min((part.asked for part in rest if part.role is Role.CONTENT), default=-1),
        *ordered(a.asked, b.asked),
    )
