"""Limits on the classifier, where a false match would be most glaring."""

from typing import NamedTuple

from overens.matcher.compare.alignment import Alignment
from overens.matcher.compare.evidence import Evidence
from overens.matcher.compare.letters import negated_by_prefix
from overens.matcher.decide.rules import homographs, linked_apart, two_names
from overens.matcher.embed.context import Part, Role
from overens.matcher.embed.questions import NO_QUESTION
from overens.matcher.knowledge.names import BRANDS, FIRST_NAMES
from overens.matcher.knowledge.terms import Term
from overens.matcher.read.words import Agreement, Spelling

__all__ = ["DOUBTFUL", "Ceiling", "ceiling", "listed_together", "needs_the_table", "suspect"]

DOUBTFUL = 0.45  # An ask this unsure does not count when nobody votes.
_REFUSED = 0.04
_ON_TOPIC = 1.2
_KIND_OF = 0.5  # The lexicon has one within two steps of the other.
_RAMBLING = 5  # Words more than the other answer has.


class Ceiling(NamedTuple):
    """The most confidence that a pair may get, and the code of the reason why."""

    confidence: float
    code: str


def ceiling(evidence: Evidence) -> Ceiling | None:
    pair = evidence.pair
    a, b = pair.a.term, pair.b.term
    if _values_clash(a, b):
        return Ceiling(DOUBTFUL, "number")
    if a.signs and b.signs and a.signs != b.signs:
        return Ceiling(_REFUSED, "sign")
    if pair.shared and {part.role for part in (*pair.rest_a, *pair.rest_b)} == {Role.NEGATION} and pair.longer:
        return Ceiling(DOUBTFUL, "opposite")  # Asked what went wrong, `no signal` may still be `signal`.
    if _opposed(a, b) and not _on_one_line(evidence):
        return Ceiling(_REFUSED, "opposite")
    if linked_apart(a, b) and not _on_one_line(evidence):
        return Ceiling(DOUBTFUL, "similar")
    if homographs(a, b):
        return Ceiling(DOUBTFUL, "lookalike")
    if _rivals(a, b) and not evidence.lists.own_together:
        return Ceiling(DOUBTFUL, "different_name")
    if 1 in (evidence.whole.concept_plain, evidence.whole.concept_scoped):
        return None
    if two_names(a, b) and not (a.named.ordinary or b.named.ordinary):
        return Ceiling(DOUBTFUL if _on_one_line(evidence) else _REFUSED, "different_name")
    return None if _on_one_line(evidence) else _unvouched_ceiling(evidence)


def _unvouched_ceiling(evidence: Evidence) -> Ceiling | None:
    """For a pair that neither the concepts nor the answer lists have on one line."""
    pair, letters = evidence.pair, evidence.letters
    a, b = pair.a.term, pair.b.term
    if two_names(a, b) and not evidence.whole.lexicon_overlap:
        return Ceiling(_REFUSED, "different_name")
    if negated_by_prefix(pair):
        return Ceiling(_REFUSED, "opposite")
    if _reordered(a, b):
        return Ceiling(DOUBTFUL, "order")
    if _sequel(a, b) or _sequel(b, a):
        return Ceiling(DOUBTFUL, "number")
    if any(map(_is_unknown, pair.rest_a)) and any(map(_is_unknown, pair.rest_b)) and not _share_a_word(pair):
        return Ceiling(DOUBTFUL, "lookalike") if letters.similarity >= 0.75 else Ceiling(_REFUSED, "unknown")
    if _like_surnames(evidence):
        return Ceiling(DOUBTFUL, "lookalike")
    if _other_head(evidence) and _only_shares_a_verb(pair):
        return Ceiling(DOUBTFUL, "lookalike")
    inside = letters.distance <= 2 and letters.suffix_share > 0 and letters.similarity >= 0.6 and letters.misspelt != 1
    excused = letters.sound or letters.undotted or letters.contained or evidence.core.lexicon_overlap or pair.translated
    return Ceiling(DOUBTFUL, "lookalike") if inside and len(pair.shared) < 2 and not excused else None


def needs_the_table(evidence: Evidence) -> bool:
    """Whether to ask, however sure the classifier is: about a kind of the other, a negation, or a rambling answer."""
    if listed_together(evidence):
        return False
    pair, whole, shape = evidence.pair, evidence.whole, evidence.shape
    if shape.rest_weighty and (whole.concept_under or whole.lexicon_under >= _KIND_OF):
        return True
    rambling = abs(len(pair.a.parts) - len(pair.b.parts)) > _RAMBLING
    return bool(shape.words_shared and (rambling or shape.negated) and not _vouched(evidence))


def suspect(evidence: Evidence) -> bool:
    """Whether the pair is of a kind on which the classifier is too ready to see a match."""
    whole, rest, shape = evidence.whole, evidence.rest, evidence.shape
    if listed_together(evidence):
        return False
    if whole.concept_scoped:
        return True  # In a sense that the question may not have.
    if not shape.words_shared:
        return evidence.letters.prefix >= (3 if whole.concept_known == 2 else 4)  # sałata, sałatka
    narrowed = evidence.pair.longer and shape.rest_weighty  # smoked mackerel, mackerel
    siblings = rest.concept_apart and not rest.concept_count  # bus ticket, train ticket
    return bool(narrowed or siblings or shape.contrasted or (shape.rest_weighty > 3 and not _vouched(evidence)))


def listed_together(evidence: Evidence) -> bool:
    """On one line of the question's list, or of the concepts, in a sense that the question calls for.

    With no question, one answer sets the other's sense.
    """
    whole = evidence.whole
    unasked = whole.concept_topic == NO_QUESTION and not evidence.letters.contained
    in_sense = whole.concept_scoped == 1 and (unasked or whole.concept_topic >= _ON_TOPIC)
    return bool(evidence.lists.own_together or in_sense or (whole.concept_plain == 1 and not whole.concept_under))


def _vouched(evidence: Evidence) -> bool:
    core = evidence.core
    return bool(_on_one_line(evidence) or core.concept_plain or core.concept_scoped or core.lexicon_overlap)


def _other_head(evidence: Evidence) -> bool:
    """One answer is the other plus a word that makes it another thing, as `garlic bread` is no `garlic`."""
    return bool(evidence.pair.longer and evidence.shape.heads_shared < 1 and evidence.shape.rest_weighty)


def _only_shares_a_verb(pair: Alignment) -> bool:
    """As `park` does with `parking lot`, and `box` with `boxing gloves`."""
    short, long = sorted((pair.a.term.phrase, pair.b.term.phrase), key=lambda phrase: len(phrase.words))
    (word, *more), first = short.words, long.words[0]
    verbal = long.language.head_last and "v" in first.tags and not long.is_noun(first)
    return verbal and not more and short.is_noun(word) and word.meant in first.lemmas[1:]


def _rivals(a: Term, b: Term) -> bool:
    """Two brands, which the concepts may give for one kind of thing, or two people who share only a surname."""
    if two_names(a, b) and all(term.named.of_kind(BRANDS) and not term.named.ordinary for term in (a, b)):
        return True
    if not (a.phrase.words[1:] and a.phrase.words[1:] == b.phrase.words[1:]):
        return False
    x, y = a.first_word_named, b.first_word_named
    return all(each.exact and each.of_kind(FIRST_NAMES) for each in (x, y)) and x.things.isdisjoint(y.things)


def _sequel(short: Term, long: Term) -> bool:
    """A name against itself with a number: `Toy Story`, `Toy Story 2`."""
    *name, last = long.phrase.words
    return bool(last.value and short.named.things) and [x.text for x in name] == [x.text for x in short.phrase.words]


def _on_one_line(evidence: Evidence) -> bool:
    return bool(evidence.lists.own_together) or evidence.lists.together > evidence.lists.apart


def _values_clash(a: Term, b: Term) -> bool:
    """Whether each has a value that the other lacks."""
    return all(
        any(all(x.agreement(y) is Agreement.DIFFERENT for y in other.values.values()) for x in own.values.values())
        for own, other in ((a, b), (b, a))
    )


def _opposed(a: Term, b: Term) -> bool:
    """The same words but for a small one and its opposite: `over 30`, `under 30`."""
    x, y = a.phrase.words, b.phrase.words
    differing = [(p.meant, q.meant) for p, q in zip(x, y, strict=False) if set(p.lemmas).isdisjoint(q.lemmas)]
    opposites = a.phrase.language.words.opposites
    return len(x) == len(y) and len(differing) == 1 and (differing[0] in opposites or differing[0][::-1] in opposites)


def _like_surnames(evidence: Evidence) -> bool:
    """Two rightly spelt words of which no dictionary has a sense, so that only their letters speak for a match."""
    whole = evidence.whole
    known = whole.concept_known or whole.lexicon_known or whole.lemma or whole.name
    return evidence.shape.words_more == 1 and evidence.letters.distance > 1 and not (known or evidence.letters.misspelt)


def _reordered(a: Term, b: Term) -> bool:
    """Two nouns that have changed places: a `horse race` is no `race horse`, though `dog walking` is `walking dogs`.

    A value or a negation may not move either: `season 2`, `2 seasons`.
    """
    x, y = a.phrase.words, b.phrase.words
    if len(x) != len(y) or len(x) < 2 or not a.keys.isdisjoint(b.keys):
        return False
    if (a.values and len(x) == 2) or any(word.text in a.phrase.language.words.negations for word in x):
        return sorted(word.lemmas[-1] for word in x) == sorted(word.lemmas[-1] for word in y)
    if len(x) > 3:
        return False
    swapped = all(not set(p.lemmas).isdisjoint(q.lemmas) for p, q in zip(x, reversed(y), strict=True))
    return swapped and all(term.phrase.is_noun(term.phrase.words[end]) for term in (a, b) for end in (0, -1))


def _share_a_word(pair: Alignment) -> bool:
    """A real one, which a digit or two letters in a keyboard mash are not."""
    return any(len(part.word.text) > 2 and not (part.word.value or _is_unknown(part)) for part in pair.shared)


def _is_unknown(part: Part) -> bool:
    return part.role is Role.CONTENT and part.word.spelling is Spelling.UNKNOWN
