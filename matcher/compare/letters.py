"""How alike the letters are of the words in which two answers differ."""

from typing import NamedTuple

from rapidfuzz.distance import OSA, JaroWinkler, Postfix, Prefix

from overens.matcher.compare.alignment import Alignment
from overens.matcher.compare.features import Against, For, Why
from overens.matcher.lang.letters import fold
from overens.matcher.read.spelling import sound
from overens.matcher.read.words import Spelling

__all__ = ["Letters", "letters", "negated_by_prefix"]


class Letters(NamedTuple):
    distance: float
    similarity: float
    jaro: float
    prefix: float
    prefix_share: float
    suffix_share: float
    contained: float
    length_gap: float
    sound: For
    undotted: For  # They differ only in diacritics, and one has none.
    initials: For
    misspelt: float  # 1 if a word had to be repaired, and 2 if one is unknown.
    unknown: Against  # Both hold an unknown word.
    zipf_low: float
    zipf_high: float

    def why_alike(self, pair: Alignment) -> Why | None:
        if pair.longer:
            return None
        if self.undotted or (self.distance <= 2 and self.misspelt):
            return Why("spelling")
        if self.initials:
            return Why("abbreviation")
        alone = len(pair.parts_a) == len(pair.parts_b) == 1
        return Why("derivation") if alone and self.prefix >= 3 and self.prefix_share > 0.7 else None

    def why_apart(self, pair: Alignment) -> Why | None:
        if negated_by_prefix(pair):
            return Why("opposite")
        slip = self.distance <= 2 and self.similarity >= 0.6
        alike = slip or self.similarity >= 0.7 or self.sound or (self.prefix > 2 and self.prefix_share == 1)
        return Why("lookalike") if alike and not pair.shared else None


def negated_by_prefix(pair: Alignment) -> bool:
    short, long = sorted((pair.a.term, pair.b.term), key=lambda term: len(term.letters))
    return any(long.letters == prefix + short.letters for prefix in long.phrase.language.words.negating_prefixes)


def letters(pair: Alignment) -> Letters:
    a, b = (pair.rest_a, pair.rest_b) if pair.each_has_rest else (pair.parts_a, pair.parts_b)
    x, y = (fold("".join(part.word.text for part in parts)) for parts in (a, b))
    initials = {fold("".join(part.word.text[:1] for part in parts)) for parts in (a, b) if len(parts) > 1}
    said_x, said_y = (
        [sound(part.word.text, reply.term.phrase.language) for part in parts]
        for parts, reply in ((a, pair.a), (b, pair.b))
    )
    shorter = max(1, min(len(x), len(y)))
    prefix = Prefix.similarity(x, y)
    spellings = [max(part.word.spelling for part in parts) for parts in (a, b)]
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
        max(max(spellings) - Spelling.RESTORED, 0),
        min(spellings) is Spelling.UNKNOWN,
        *sorted(min(part.word.zipf for part in parts) for parts in (a, b)),
    )
