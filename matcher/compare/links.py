"""What the concepts and the lexicon say of two terms, as numbers. The order of the two is of no account."""

from typing import NamedTuple

from overens.matcher.embed.context import NO_QUESTION, Question
from overens.matcher.knowledge.terms import Term

__all__ = ["Links", "links"]


class Links(NamedTuple):
    lemma: float = 0
    concept_known: float = 0  # How many of the two are among the concepts.
    concept_plain: float = 0
    concept_scoped: float = 0
    concept_count: float = 0
    concept_topic: float = 0  # How near the question is to the topic of a shared concept.
    concept_rival: float = 0  # How much nearer it is to another sense of either.
    concept_name: float = 0
    concept_apart: float = 0  # Topics that list them on different lines.
    concept_apart_topic: float = 0
    concept_under: float = 0
    concept_beside: float = 0
    lexicon_known: float = 0
    lexicon_wordnet: float = 0
    lexicon_thesaurus: float = 0
    lexicon_dictionary: float = 0
    lexicon_derivation: float = 0
    lexicon_overlap: float = 0
    lexicon_under: float = 0
    lexicon_beside: float = 0
    lexicon_opposite: float = 0


def links(a: Term, b: Term, question: Question) -> Links:
    return Links._make((not a.keys.isdisjoint(b.keys), *_concept_links(a, b, question), *_lexicon_links(a, b)))


def _lexicon_links(a: Term, b: Term) -> tuple[float, ...]:
    x, y = a.entry, b.entry
    common = len(x.senses.keys() & y.senses.keys())
    return (
        bool(x.senses) + bool(y.senses),
        *x.shared(y),
        common and common / min(len(x.senses), len(y.senses)),
        max(x.under(y), y.under(x)),
        x.beside(y),
        x.opposes(y),
    )


def _concept_links(a: Term, b: Term, question: Question) -> tuple[float, ...]:
    x, y = a.meanings, b.meanings
    if not (x.uses and y.uses):
        return bool(x.uses or y.uses), *[0] * 10
    near = {concept: question.relevance.get(concept.topic, NO_QUESTION) for concept in (*x.uses, *y.uses)}
    plain = scoped = 0.0
    shared = x.uses.keys() & y.uses.keys()
    for concept in shared:
        first, second = x.uses[concept], y.uses[concept]
        weight = 0.5 if first.loose or second.loose else 1.0
        if first.scoped or second.scoped:
            scoped = max(scoped, weight)
        else:
            plain = max(plain, weight)
    topic = max((near[concept] for concept in shared), default=0)
    topics_x, topics_y = ({concept.topic for concept, use in each.uses.items() if not use.loose} for each in (x, y))
    apart = (topics_x & topics_y) - {concept.topic for concept in shared}
    return (
        2,
        plain,
        scoped,
        len(shared),
        topic,
        max(near.values()) - topic if shared else 0,
        not x.names.isdisjoint(y.names),
        len(apart),
        max((question.relevance.get(each, NO_QUESTION) for each in apart), default=0),
        x.under(y) or y.under(x),
        x.beside(y),
    )
