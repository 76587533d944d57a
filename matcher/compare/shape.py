"""How two answers are built: which words they share, and what kind of words are left over."""

from typing import NamedTuple

from overens.matcher.compare.alignment import Alignment, word_cosine
from overens.matcher.compare.features import Against, For, Why, ordered
from overens.matcher.embed.context import SUPPLIED, Part, Reply, Role

__all__ = ["Shape", "shape"]


class Shape(NamedTuple):
    translated: float
    words_fewer: float
    words_more: float
    words_shared: float
    rest_fewer: float
    rest_more: float
    rest_weighty: Against  # Words of the rest that are neither light nor supplied by the question.
    rest_adjective: float
    rest_verb: float
    rest_noun: float
    rest_first: float
    heads_shared: For
    tags_shared: float
    verbs: float
    negated: Against
    contrasted: Against
    numbered: float  # How many of the two hold a value.

    def why_alike(self, pair: Alignment) -> Why | None:
        if not (longer := pair.longer):
            return None
        supplied = any(part.asked >= SUPPLIED for part in (*pair.rest_a, *pair.rest_b))
        return Why("context") if supplied else Why("phrase", longer)

    def why_apart(self, pair: Alignment) -> Why | None:
        if self.negated and self.words_shared:
            return Why("opposite")
        if self.heads_shared < 1:
            return None
        if longer := pair.longer:
            return Why("narrower", longer)
        return Why("sibling") if pair.each_has_rest else None


def shape(pair: Alignment) -> Shape:
    a, b = pair.a, pair.b
    sides = ((pair.rest_a, pair.parts_a), (pair.rest_b, pair.parts_b))
    rest = [*pair.rest_a, *pair.rest_b]
    heads, tags = (_head(a), _head(b)), "".join(part.word.tags for part in rest if pair.shared)
    return Shape(
        pair.translated,
        *ordered(len(pair.parts_a), len(pair.parts_b)),
        len(pair.shared),
        *ordered(len(pair.rest_a), len(pair.rest_b)),
        sum(part.role not in (Role.LIGHT, Role.DOING) and part.asked < SUPPLIED for part in rest),
        *("a" in tags, "v" in tags, "n" in tags),
        bool(pair.shared) and any(left and left[0] is parts[0] for left, parts in sides),
        word_cosine(*heads),
        not set(heads[0].word.tags).isdisjoint(heads[1].word.tags),
        sum("v" in parts[0].word.tags for _, parts in sides),
        bool(_words(a, Role.NEGATION)) != bool(_words(b, Role.NEGATION)),
        _words(a, Role.CONTRAST) != _words(b, Role.CONTRAST),
        bool(a.term.values) + bool(b.term.values),
    )


def _words(reply: Reply, role: Role) -> set[str]:
    return {part.word.meant for part in reply.parts if part.role is role}


def _head(reply: Reply) -> Part:
    """The word that the others describe: the last, or the first that is no adjective."""
    parts = [part for part in reply.parts if part.role is Role.CONTENT] or list(reply.parts)
    if reply.term.phrase.language.head_last:
        return parts[-1]
    return next((part for part in parts if "a" not in part.word.tags), parts[0])
