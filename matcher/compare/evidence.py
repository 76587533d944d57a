"""Everything that bears on whether two answers match, as the numbers that the classifier reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz.distance import OSA, JaroWinkler, Postfix, Prefix

from overens.matcher.compare.links import Links, links
from overens.matcher.embed.context import SUPPLIED, Part, Question, Reply, Role, centre
from overens.matcher.knowledge.terms import Term, Terms
from overens.matcher.read.lemmas import Spelling
from overens.matcher.read.spelling import sound

__all__ = ["FEATURES", "Evidence", "gather", "worth_weighing"]

# Further apart than this, with nothing else in common, answers are unrelated: by how many of the two the concepts know.
_NEAR = (0.16, 0.2, 0.36)
_SAME_WORD = 0.8
_SAME_DOING = 0.5


class Closeness(NamedTuple):
    cosine: float
    cosine_core: float
    cosine_worst_word: float  # Of the word that has the poorest counterpart in the other answer.
    cosine_covered: float  # The same, for the answer that the other covers better.
    cosine_best_word: float
    cosine_rest: float
    cosine_rest_to_shared: float
    cosine_rest_to_question: float
    cosine_question_low: float
    cosine_question_high: float


class Letters(NamedTuple):
    spelling_distance: float
    spelling_similarity: float
    spelling_jaro: float
    spelling_prefix: float
    spelling_prefix_share: float
    spelling_suffix_share: float
    spelling_contained: float
    spelling_length_gap: float
    spelling_sound: float
    spelling_undotted: float  # They differ only in diacritics, and one has none.
    spelling_initials: float
    spelling_worst: float
    spelling_zipf_low: float
    spelling_zipf_high: float


class Shape(NamedTuple):
    """The `rest` of an answer is its words that the other lacks."""

    translated: float
    words_fewer: float
    words_more: float
    words_shared: float
    rest_fewer: float
    rest_more: float
    rest_weighty: float  # Words of the rest that are neither light nor supplied by the question.
    rest_adjective: float
    rest_verb: float
    rest_noun: float
    rest_first: float
    heads_shared: float
    tags_shared: float
    verbs: float
    negated: float
    contrasted: float
    numbers_differ: float


FEATURES = (
    *Closeness._fields,
    *Letters._fields,
    *Shape._fields,
    *(f"{name}:{scope}" for scope in ("whole", "core", "rest") for name in Links._fields),
)


@dataclass(frozen=True, slots=True)
class Evidence:
    a: Reply
    b: Reply
    rest_a: Sequence[Part]
    rest_b: Sequence[Part]
    closeness: Closeness
    letters: Letters
    shape: Shape
    whole: Links
    core: Links
    rest: Links

    @property
    def numbers(self) -> tuple[float, ...]:
        return *self.closeness, *self.letters, *self.shape, *self.whole, *self.core, *self.rest


def worth_weighing(a: Reply, b: Reply) -> bool:
    """A quick test that spares the classifier most of a round's pairs."""
    x, y = a.term, b.term
    near = _NEAR[x.meanings.listed + y.meanings.listed]
    return bool(
        a.vector @ b.vector >= near
        or a.core_vector @ b.core_vector >= near
        or not a.traits.isdisjoint(b.traits)
        or x.meanings.under(y.meanings)
        or y.meanings.under(x.meanings)
        or max(x.entry.under(y.entry), y.entry.under(x.entry)) > 0.2
        or OSA.normalized_similarity(x.letters, y.letters) >= 0.7
    )


def gather(a: Reply, b: Reply, question: Question, terms: Terms) -> Evidence:
    if _doings_differ(a, b):
        a, b = a.literally(), b.literally()
    parts_a, parts_b = _unlinked(a), _unlinked(b)
    cosines = [[_word_cosine(x, y) for y in parts_b] for x in parts_a]
    best_a, best_b = [max(row) for row in cosines], [max(column) for column in zip(*cosines, strict=True)]
    rest_a = [part for part, best in zip(parts_a, best_a, strict=True) if best < _SAME_WORD]
    rest_b = [part for part, best in zip(parts_b, best_b, strict=True) if best < _SAME_WORD]
    shared = [part for part, best in zip(parts_a, best_a, strict=True) if best >= _SAME_WORD]
    if len(parts_a) == len(parts_b) == 1 or not shared:
        rest_a, rest_b, shared = parts_a, parts_b, []
    rest = rest_a + rest_b if shared else []

    whole = core = links(a.term, b.term, question)
    if a.core != a.term or b.core != b.term:
        mixes = {(a.core, b.core), (a.core, b.term), (a.term, b.core)}
        core = Links(*map(max, *(whole if mix == (a.term, b.term) else links(*mix, question) for mix in mixes)))
    each_has_rest = shared and rest_a and rest_b
    of_rest = links(_term(rest_a, terms), _term(rest_b, terms), question) if each_has_rest else Links()

    asked = _ordered(a.asked, b.asked)
    closeness = Closeness(
        float(a.vector @ b.vector),
        float(a.core_vector @ b.core_vector),
        *_ordered(min(best_a), min(best_b)),
        max(best_a),
        float(centre(rest_a) @ centre(rest_b)) if each_has_rest else -1,
        float(centre(rest) @ centre(shared)) if rest else -1,
        min((part.asked for part in rest if part.role is Role.CONTENT), default=-1),
        *asked,
    )
    heads, tags = (_head(a), _head(b)), "".join(part.word.tags for part in rest)
    shape = Shape(
        a.term.phrase.language != b.term.phrase.language,
        *_ordered(len(parts_a), len(parts_b)),
        len(shared),
        *_ordered(len(rest_a), len(rest_b)),
        sum(part.role not in (Role.LIGHT, Role.DOING) and part.asked < SUPPLIED for part in rest_a + rest_b),
        *("a" in tags, "v" in tags, "n" in tags),
        bool(rest) and any(parts and parts[0] is all_[0] for parts, all_ in ((rest_a, parts_a), (rest_b, parts_b))),
        _word_cosine(*heads),
        not set(heads[0].word.tags).isdisjoint(heads[1].word.tags),
        sum("v" in parts[0].word.tags for parts in (parts_a, parts_b)),
        bool(_words(a, Role.NEGATION)) != bool(_words(b, Role.NEGATION)),
        _words(a, Role.CONTRAST) != _words(b, Role.CONTRAST),
        {part.word.value for part in a.parts} - {None} != {part.word.value for part in b.parts} - {None},
    )
    compared = (rest_a, rest_b) if each_has_rest else (parts_a, parts_b)
    return Evidence(a, b, rest_a, rest_b, closeness, _letters(*compared), shape, whole, core, of_rest)


def _ordered(x: float, y: float) -> tuple[float, float]:
    return (x, y) if x <= y else (y, x)


def _doings_differ(a: Reply, b: Reply) -> bool:
    """As in `playing football` and `watching football`, but not `seeing friends` and `visiting friends`."""
    cosines = [_word_cosine(x, y) for x in a.parts if x.role is Role.DOING for y in b.parts if y.role is Role.DOING]
    return max(cosines, default=1.0) < _SAME_DOING


def _unlinked(reply: Reply) -> list[Part]:
    """Each word once."""
    parts = [part for part in reply.parts if part.role is not Role.LINK] or reply.parts
    return list({part.term: part for part in parts}.values())


def _word_cosine(a: Part, b: Part) -> float:
    return float(a.vector @ b.vector) if a.term.keys.isdisjoint(b.term.keys) else 1.0


def _term(parts: Sequence[Part], terms: Terms) -> Term:
    return terms.of_words([part.word for part in parts], parts[0].term.phrase.language)


def _words(reply: Reply, role: Role) -> set[str]:
    return {part.word.meant for part in reply.parts if part.role is role}


def _head(reply: Reply) -> Part:
    """The word that the others describe: the last in English, the first that is no adjective in Polish."""
    parts = [part for part in reply.parts if part.role is Role.CONTENT] or list(reply.parts)
    if reply.term.phrase.language.head_last:
        return parts[-1]
    return next((part for part in parts if "a" not in part.word.tags), parts[0])


def _letters(a: Sequence[Part], b: Sequence[Part]) -> Letters:
    x, y = ("".join(part.term.letters for part in parts) for parts in (a, b))
    initials = {"".join(part.term.letters[:1] for part in parts) for parts in (a, b) if len(parts) > 1}
    said_x, said_y = ([sound(part.word.text, part.term.phrase.language) for part in parts] for parts in (a, b))
    shorter = max(1, min(len(x), len(y)))
    prefix = Prefix.similarity(x, y)
    return Letters(
        min(OSA.distance(x, y), 6),
        OSA.normalized_similarity(x, y),
        JaroWinkler.similarity(x, y),
        min(prefix, 8),
        prefix / shorter,
        Postfix.similarity(x, y) / shorter,
        x in y or y in x,
        min(abs(len(x) - len(y)), 8),
        said_x == said_y,
        x == y and any(all(part.word.text.isascii() for part in parts) for parts in (a, b)),
        x in initials or y in initials,
        max(max(part.word.spelling for part in (*a, *b)) - Spelling.RESTORED, 0),
        *sorted(min(part.word.zipf for part in parts) for parts in (a, b)),
    )
