"""The cases that need no classifier, and those that must never count without the players' word."""

from overens.matcher.compare.evidence import Evidence
from overens.matcher.embed.context import NO_QUESTION, Part, Role
from overens.matcher.knowledge.terms import Term
from overens.matcher.read.lemmas import Spelling

__all__ = ["certainly_apart", "declared_alike", "listed_together", "needs_the_table", "same_words"]

_ON_TOPIC = 1.1


def same_words(a: Term, b: Term) -> str | None:
    """The reason code if these are the same words, however typed or inflected.

    Forms of one lemma that the other language tells apart (`glass`, `glasses`) are left to the classifier.
    """
    if a.form == b.form:
        return "same"
    if a.keys.isdisjoint(b.keys):
        return None
    if _listed_apart(a, b):
        return None
    if Spelling.REPAIRED in (a.spelling, b.spelling) or a.letters == b.letters:
        return "spelling"
    return "same" if a.numbers and _without(a, a.numbers) == _without(b, b.numbers) else "inflection"


def declared_alike(a: Term, b: Term) -> str | None:
    """The reason code if a user's own file puts the two on one line."""
    x, y = a.meanings.uses, b.meanings.uses
    if any(not (concept.topic.bundled or x[concept].scoped or y[concept].scoped) for concept in x.keys() & y.keys()):
        return "synonym" if a.phrase.language == b.phrase.language else "translation"
    return None


def certainly_apart(a: Term, b: Term) -> str | None:
    """The reason code for another script, or for the same words with another number or letter (`vitamin A`, `E`)."""
    if not (a.phrase.readable and b.phrase.readable):
        return "unknown"
    for code, x, y in (("number", a.numbers, b.numbers), ("letter", a.labels, b.labels)):
        if x and y and list(x.values()) != list(y.values()) and _without(a, x) == _without(b, y):
            return code
    return None


def listed_together(evidence: Evidence) -> bool:
    """On one line of the concepts. With no question, one answer may set the other's topic: `monitor`, `screen`."""
    whole = evidence.whole
    unasked = whole.concept_topic == NO_QUESTION and not evidence.letters.spelling_contained
    return not whole.concept_under and (whole.concept_plain == 1 or (whole.concept_scoped == 1 and unasked))


def needs_the_table(evidence: Evidence) -> bool:
    """Whether to ask however sure the classifier is: the cases where a false match would be most glaring."""
    a, b, whole, core = evidence.a.term, evidence.b.term, evidence.whole, evidence.core
    if whole.concept_plain:
        return False
    off_topic = whole.concept_scoped and 0 <= whole.concept_topic < _ON_TOPIC and not whole.lexicon_overlap
    vouched = core.concept_plain or core.concept_scoped or core.lexicon_overlap
    glaring = evidence.shape.negated or (a.numbers and b.numbers and evidence.shape.numbers_differ)
    strange = any(map(_is_unknown, evidence.rest_a)) and any(map(_is_unknown, evidence.rest_b))
    rambling = evidence.shape.rest_weighty > 2 and evidence.shape.words_shared and not whole.concept_scoped
    return bool(off_topic or strange or rambling or (glaring and not vouched))


def _listed_apart(a: Term, b: Term) -> bool:
    x, y = a.meanings, b.meanings
    together = any(not (x.uses[concept].loose or y.uses[concept].loose) for concept in x.uses.keys() & y.uses.keys())
    return x.listed and y.listed and not together and a.translations.isdisjoint(b.translations)


def _is_unknown(part: Part) -> bool:
    return part.role is Role.CONTENT and part.term.unknown


def _without(term: Term, places: dict[int, str]) -> list[str]:
    return [word.lemmas[-1] for place, word in enumerate(term.phrase.words) if place not in places]
