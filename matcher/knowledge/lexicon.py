"""What the dictionaries say of two phrases: one sense, one under the other, side by side, or opposed."""

from dataclasses import dataclass
from enum import IntEnum

from overens.matcher._store import Store
from overens.matcher.lang import LANGUAGES
from overens.matcher.read.reader import Phrase

__all__ = ["Entry", "Lexicon", "Source"]

_LEVELS = 6  # Higher than this everything is a thing.
_COMMON_SENSES = 6


class Source(IntEnum):
    """Where a sense comes from. A sense's number leaves this remainder when divided by their count."""

    WORDNET = 0
    THESAURUS = 1
    DICTIONARY = 2
    DERIVATION = 3


_SOURCES = len(Source)


@dataclass(frozen=True, slots=True)
class Entry:
    """A phrase's senses, each with its rank among those of its source, and those above, each with its distance."""

    senses: dict[int, int]
    above: dict[int, int]
    parents: frozenset[int]
    opposites: frozenset[int]

    def shared(self, other: "Entry") -> list[float]:
        """For each source, how much the two have in common: 1 for a first sense of both, less for rarer senses."""
        weights = [0.0] * _SOURCES
        for sense in sorted(self.senses.keys() & other.senses.keys()):
            weights[sense % _SOURCES] += 1 / (1 + self.senses[sense] + other.senses[sense])
        return weights

    def under(self, other: "Entry") -> float:
        """How plainly this is a kind of the other: 1 for one step to its first sense, as from hammer to hand tool."""
        senses = self.above.keys() & other.senses.keys()
        return max((1 / (self.above[sense] + other.senses[sense]) for sense in senses), default=0.0)

    def beside(self, other: "Entry") -> bool:
        return not self.parents.isdisjoint(other.parents)

    def opposes(self, other: "Entry") -> bool:
        return not (self.opposites.isdisjoint(other.senses) and other.opposites.isdisjoint(self.senses))


class Lexicon:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._broader, self._opposite = store.relation("broader"), store.relation("opposite")

    def entry(self, phrase: Phrase) -> Entry:
        """A phrase missing from its own language is tried as a loan from the other."""
        found = [self._store.senses(phrase.language.code, key) for key in phrase.keys]
        if not any(found):
            found = [self._store.senses(other.code, phrase.form) for other in LANGUAGES if other is not phrase.language]
        senses: dict[int, int] = {}
        for numbers in found:
            ranks = [0] * _SOURCES
            for sense in numbers:
                source = sense % _SOURCES
                senses[sense] = min(ranks[source], senses.get(sense, ranks[source]))
                ranks[source] += 1
        common = {
            sense: rank
            for sense, rank in senses.items()
            if rank < _COMMON_SENSES and sense % _SOURCES <= Source.THESAURUS
        }
        parents = frozenset(parent for sense in common for parent in self._broader[sense])
        opposites = frozenset(opposite for sense in common for opposite in self._opposite[sense])
        return Entry(senses, self._above(common), parents, opposites)

    def _above(self, senses: dict[int, int]) -> dict[int, int]:
        """The senses above these. Starting from a rarer sense counts as further."""
        above: dict[int, int] = {}
        level = senses
        for _ in range(_LEVELS):
            higher: dict[int, int] = {}
            for sense, distance in level.items():
                for parent in self._broader[sense]:
                    if distance + 1 < above.get(parent, 99):
                        above[parent] = higher[parent] = distance + 1
            level = higher
        return above
