"""What the names, the concepts and the lexicon say of two answers."""

from typing import NamedTuple

from overens.matcher.compare.alignment import Alignment
from overens.matcher.compare.features import Against, For, Why
from overens.matcher.embed.questions import Question
from overens.matcher.knowledge.terms import Term, Terms

__all__ = ["PLAINLY_UNDER", "Links", "scoped_links"]

PLAINLY_UNDER = 0.2


class Links(NamedTuple):
    lemma: For = 0
    name: For = 0
    names_differ: Against = 0
    concept_known: float = 0  # How many of the two are among the concepts.
    concept_plain: For = 0
    concept_scoped: For = 0
    concept_count: For = 0
    concept_topic: float = 0  # How near the question is to the topic of a shared concept.
    concept_rival: Against = 0  # How much nearer it is to another sense of either.
    concept_name: For = 0
    concept_apart: Against = 0  # Topics that list them on different lines.
    concept_apart_topic: float = 0
    concept_under: Against = 0
    concept_beside: Against = 0
    concept_mention: float = 0
    lexicon_known: float = 0
    lexicon_wordnet: For = 0
    lexicon_thesaurus: For = 0
    lexicon_dictionary: For = 0
    lexicon_derivation: For = 0
    lexicon_overlap: For = 0
    lexicon_under: float = 0
    lexicon_beside: float = 0
    lexicon_opposite: Against = 0

    def why_alike(self, pair: Alignment) -> Why | None:
        if pair.longer:
            return None
        if self.lemma:
            return Why("inflection" if pair.a.term.keys & pair.b.term.keys else "paraphrase")
        if self.name:
            return Why("name")
        if self.concept_plain or self.lexicon_overlap:
            return Why("translation" if pair.translated else "synonym")
        return Why("context") if self.concept_scoped else None

    def why_apart(self, pair: Alignment) -> Why | None:
        """The concepts know better than the lexicon which is the narrower."""
        if self.lexicon_opposite:
            return Why("opposite")
        for a, b in ((pair.a.term, pair.b.term), (pair.a.core, pair.b.core)):
            down, up = a.meanings.under(b.meanings) * 1.0, b.meanings.under(a.meanings) * 1.0
            if down == up and not self.concept_beside:
                down, up = a.entry.under(b.entry), b.entry.under(a.entry)
            compound = a.form.endswith(b.form) or b.form.endswith(a.form)  # A `goldfish` is many steps under `fish`.
            plainly = compound or max(down, up) > PLAINLY_UNDER
            if down != up and plainly and (self.concept_under or self.lexicon_under):
                return Why("narrower", pair.a.term if down > up else pair.b.term)
        return Why("sibling") if self.concept_beside else None


_NO_LINKS = Links()


def scoped_links(pair: Alignment, terms: Terms) -> tuple[Links, Links, Links]:
    """Of the whole answers, of their cores, and of the words in which they differ."""
    a, b, question = pair.a, pair.b, pair.question
    whole = core = _links(a.term, b.term, question)
    if mixes := {(a.core, b.core), (a.core, b.term), (a.term, b.core)} - {(a.term, b.term)}:
        core = Links(*map(max, whole, *(_links(*mix, question) for mix in mixes)))
    if not pair.each_has_rest:
        return whole, core, _NO_LINKS
    x, y = (
        terms.of_words([part.word for part in rest], reply.term.phrase.language)
        for rest, reply in ((pair.rest_a, a), (pair.rest_b, b))
    )
    return whole, core, _links(x, y, question)


def _links(a: Term, b: Term, question: Question) -> Links:
    one_name = not a.named.things.isdisjoint(b.named.things)
    names = one_name, bool(a.named.things and b.named.things) and not one_name
    return Links._make((not a.keys.isdisjoint(b.keys), *names, *_concept_links(a, b, question), *_lexicon_links(a, b)))


def _lexicon_links(a: Term, b: Term) -> tuple[float, ...]:
    x, y = a.entry, b.entry
    if not (x.senses and y.senses):
        return bool(x.senses or y.senses), *[0] * 8
    common = len(x.senses.keys() & y.senses.keys())
    return (
        2,
        *x.shared(y),
        common and common / min(len(x.senses), len(y.senses)),
        max(x.under(y), y.under(x)),
        x.beside(y),
        x.opposes(y),
    )


def _concept_links(a: Term, b: Term, question: Question) -> tuple[float, ...]:
    x, y = a.meanings, b.meanings
    if not (x.uses and y.uses):
        return bool(x.uses or y.uses), *[0] * 11
    plain = scoped = 0.0
    shared = x.uses.keys() & y.uses.keys()
    for concept in shared:
        first, second = x.uses[concept], y.uses[concept]
        weight = 0.5 if first.loose or second.loose else 1.0
        if first.scoped or second.scoped:
            scoped = max(scoped, weight)
        else:
            plain = max(plain, weight)
    topic = max((question.relevance(concept.topic) for concept in shared), default=0)
    topics_x, topics_y = ({concept.topic for concept, use in each.uses.items() if not use.loose} for each in (x, y))
    apart = (topics_x & topics_y) - {concept.topic for concept in shared}
    return (
        2,
        plain,
        scoped,
        len(shared),
        topic,
        max(question.relevance(concept.topic) for concept in (*x.uses, *y.uses)) - topic if shared else 0,
        not x.names.isdisjoint(y.names),
        len(apart),
        max(map(question.relevance, apart), default=0),
        x.under(y) or y.under(x),
        x.beside(y),
        x.mention(b.form) or y.mention(a.form),
    )
