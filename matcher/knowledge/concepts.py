"""Looking phrases up among the everyday concepts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from overens.matcher.knowledge.ahead import ReadAhead
from overens.matcher.knowledge.concept_files import Concept, Topic, Wording
from overens.matcher.lang import AnswerLanguage
from overens.matcher.lang.letters import compact
from overens.matcher.read.reader import Phrase, Reader

__all__ = ["Concepts", "Meanings", "Use"]

_STEM = 7


class Use(NamedTuple):
    """How a phrase comes to mean a concept. It is `loose` if only by its lemma, when it is listed itself elsewhere."""

    scoped: bool
    loose: bool


@dataclass(frozen=True, slots=True)
class Meanings:
    """The concepts that a phrase may mean. Names join the lines that different topics have for one concept.

    `stems` are those of the other words by which its usual concepts go.
    """

    uses: dict[Concept, Use]
    listed: bool
    names: frozenset[str]
    above: frozenset[str]
    parents: frozenset[str]
    stems: frozenset[str]

    def under(self, other: "Meanings") -> bool:
        return not self.above.isdisjoint(other.names)

    def mention(self, word: str) -> bool:
        """As `browser` mentions `internet`, since it is also an `internet browser`."""
        return word[:_STEM] in self.stems

    def beside(self, other: "Meanings") -> bool:
        return not self.parents.isdisjoint(other.parents)


_UNLISTED = Meanings({}, False, frozenset(), frozenset(), frozenset(), frozenset())


class Concepts:
    def __init__(self, topics: Sequence[Topic], reader: Reader, ahead: ReadAhead) -> None:
        self._reader = reader
        self._index: dict[AnswerLanguage, dict[str, list[tuple[Concept, Wording, str]]]] = {
            language: defaultdict(list) for language in reader.languages
        }
        for concept, wording in _wordings(topics):
            keys = ahead.keys(wording.text, wording.language, reader)
            hit, index = (concept, wording, keys[0]), self._index[wording.language]
            for key in keys:
                index[key].append(hit)

    def meanings(self, phrase: Phrase) -> Meanings:
        """A phrase missing from its own language is tried as a loan from the other."""
        forms = (phrase.form, compact(phrase.meant.split()))
        index = self._index[phrase.language]
        hits = [hit for key in dict.fromkeys((*forms, *phrase.keys)) for hit in index.get(key, ())]
        if not hits:
            hits = [hit for other in self._index.values() for hit in other.get(forms[0], ()) if hit[2] in forms]
        if not hits:
            return _UNLISTED
        plain = {form for _, wording, form in hits if not wording.scoped}
        listed = not plain.isdisjoint(forms)
        nearest = forms if listed else (*forms, *phrase.keys)  # Unlisted, `games` goes by `game` before `gaming`.
        uses: dict[Concept, Use] = {}
        for concept, wording, form in hits:
            use = Use(wording.scoped, form not in nearest and not plain.isdisjoint(nearest))
            uses[concept] = min(use, uses.get(concept, use))
        usual = [concept for concept, use in uses.items() if not use.scoped and not use.loose]
        usual = usual or [concept for concept, use in uses.items() if not use.loose]
        return Meanings(
            uses,
            listed,
            frozenset(concept.name for concept in usual),
            frozenset(broader.name for concept in usual for broader in concept.above),
            frozenset(broader.name for concept in usual for broader in concept.broader),
            frozenset(_stems(usual, phrase.language)),
        )

    def translations(self, meanings: Meanings, language: AnswerLanguage) -> set[str]:
        """The keys of the first wording, in the other language, of each concept that a phrase is listed under."""
        listed = (concept for concept, use in meanings.uses.items() if not (use.loose or use.scoped))
        firsts = (next((w for w in concept.wordings if w.language != language), None) for concept in listed)
        return {key for first in firsts if first for key in self._reader.read(first.text, first.language).keys}


def _stems(concepts: Sequence[Concept], language: AnswerLanguage) -> Iterator[str]:
    texts = (w.text for concept in concepts for w in concept.wordings if w.language is language and " " in w.text)
    return (word[:_STEM] for word in " ".join(texts).split())


def _wordings(topics: Sequence[Topic]) -> Iterator[tuple[Concept, Wording]]:
    return ((concept, wording) for topic in topics for concept in topic.concepts for wording in concept.wordings)
