"""Looking phrases up among the everyday concepts."""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from overens.matcher._paths import DATA
from overens.matcher.knowledge.concept_files import Concept, Topic, Wording
from overens.matcher.lang import LANGUAGES, AnswerLanguage
from overens.matcher.lang.letters import compact, fold
from overens.matcher.read.reader import Phrase, Reader
from overens.matcher.read.tidying import normalise

__all__ = ["READ_AHEAD", "Concepts", "Meanings", "Use", "everyday_words", "read_wording"]

# The bundled wordings, already read. It only saves time: a wording that it lacks is read at start-up.
READ_AHEAD = DATA / "lexicon" / "wordings.json.gz"


class Use(NamedTuple):
    """How a phrase comes to mean a concept. It is `loose` if only by its lemma, when it is listed itself elsewhere."""

    scoped: bool
    loose: bool


@dataclass(frozen=True, slots=True)
class Meanings:
    """The concepts that a phrase may mean. Names join the lines that different topics have for one concept."""

    uses: dict[Concept, Use]
    wording: str | None
    listed: bool
    names: frozenset[str]
    above: frozenset[str]
    parents: frozenset[str]

    def under(self, other: "Meanings") -> bool:
        return not self.above.isdisjoint(other.names)

    def beside(self, other: "Meanings") -> bool:
        return not self.parents.isdisjoint(other.parents)


def everyday_words(topics: Sequence[Topic]) -> dict[AnswerLanguage, set[str]]:
    texts: dict[AnswerLanguage, set[str]] = {language: set() for language in LANGUAGES}
    for _, wording in _wordings(topics):
        texts[wording.language].add(wording.text)
    words = {language: set(normalise(" ".join(found)).split()) for language, found in texts.items()}
    return {language: found if language.own_letters else set(map(fold, found)) for language, found in words.items()}


def read_wording(reader: Reader, wording: Wording) -> str:
    """Its form, then its other keys, between bars."""
    phrase = reader.read(wording.text, wording.language)
    return "|".join(dict.fromkeys((phrase.form, *phrase.keys)))


class Concepts:
    def __init__(self, topics: Sequence[Topic], reader: Reader) -> None:
        self._reader = reader
        ahead = json.loads(gzip.decompress(READ_AHEAD.read_bytes())) if READ_AHEAD.exists() else defaultdict(dict)
        self._index: dict[AnswerLanguage, dict[str, list[tuple[Concept, Wording, str]]]] = {
            language: defaultdict(list) for language in reader.languages
        }
        for concept, wording in _wordings(topics):
            keys = (ahead[wording.language.code].get(wording.text) or read_wording(reader, wording)).split("|")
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
            min(hits, key=lambda hit: (hit[2] not in forms, hit[2] not in nearest))[1].text if hits else None,
            listed,
            frozenset(concept.name for concept in usual),
            frozenset(broader.name for concept in usual for broader in concept.above),
            frozenset(broader.name for concept in usual for broader in concept.broader),
        )

    def translations(self, meanings: Meanings, language: AnswerLanguage) -> set[str]:
        """The keys of the first wording, in the other language, of each concept that a phrase is listed under."""
        listed = (concept for concept, use in meanings.uses.items() if not (use.loose or use.scoped))
        firsts = (next((w for w in concept.wordings if w.language != language), None) for concept in listed)
        return {key for first in firsts if first for key in self._reader.read(first.text, first.language).keys}


def _wordings(topics: Sequence[Topic]) -> Iterator[tuple[Concept, Wording]]:
    return ((concept, wording) for topic in topics for concept in topic.concepts for wording in concept.wordings)
