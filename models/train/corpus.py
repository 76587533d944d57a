"""What the phrase model learns from: the answer lists, the concepts, the names and the lexicon's synonyms.

No labelled round goes in. Those are kept for the classifier, which must see the model as it is on new answers.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from overens.matcher.embed.encoder import MAX_WORDS
from overens.matcher.knowledge.concept_files import Topic
from overens.matcher.knowledge.names import read_things
from overens.matcher.lang import LANGUAGES, AnswerLanguage
from overens.matcher.read.detector import Detector
from overens.matcher.read.reader import Reader
from overens.models.train.ahead import bundled_lists
from overens.models.train.senses import common_lemmas, families_of_senses

__all__ = ["Corpus", "Group", "Lemmas", "gather_corpus"]

Lemmas = tuple[str, tuple[str, ...]]  # The code of a language, and a phrase's lemmas.
Group = list[Lemmas]  # Wordings of one thing.

_RIVALS = 25
_SETS_A_BATCH = 4
_FAMILIES_A_BATCH = 20
_COMMON_ZIPF = 2.0


@dataclass(frozen=True)
class Corpus:
    """The groups of a set, such as the lines of one list, are near each other and must be told apart."""

    sets: list[list[Group]]
    families: list[list[Group]]
    common: list[tuple[str, str]]

    def words(self) -> list[tuple[str, str]]:
        used = ((code, lemma) for code, lemmas in self._phrases(self.sets + self.families) for lemma in lemmas)
        return sorted({*self.common, *used})

    def pairs(self) -> list[tuple[str, str]]:
        """Neighbouring lemmas that occur more than once."""
        counts = Counter(pair for _, lemmas in self._phrases(self.sets) for pair in pairwise(lemmas))
        return sorted(pair for pair, count in counts.items() if count > 1)

    @property
    def batches_an_epoch(self) -> int:
        return len(self.sets) // _SETS_A_BATCH

    def batches(self, rng: random.Random) -> Iterator[list[Group]]:
        """One epoch. No wording stands in two groups of a batch."""
        sets = rng.sample(self.sets, len(self.sets))
        for number in range(self.batches_an_epoch):
            chosen = sets[number :: self.batches_an_epoch][:_SETS_A_BATCH] + rng.sample(
                self.families, _FAMILIES_A_BATCH
            )
            seen: set[tuple[str, ...]] = set()
            batch = []
            for group in (group for groups in chosen for group in groups):
                if seen.isdisjoint(lemmas for _, lemmas in group):
                    seen.update(lemmas for _, lemmas in group)
                    batch.append(group)
            yield batch

    @staticmethod
    def _phrases(sets: Iterable[list[Group]]) -> Iterator[Lemmas]:
        return (phrase for groups in sets for group in groups for phrase in group)


def gather_corpus(topics: Sequence[Topic], reader: Reader) -> Corpus:
    def group(wordings: Iterable[tuple[str, AnswerLanguage]]) -> Group:
        phrases = (reader.read(*wording) for wording in wordings)
        return sorted({(p.language.code, tuple(word.lemmas[0] for word in p.words[:MAX_WORDS])) for p in phrases})

    sets = [[group((w, language) for w in line) for line in lines] for _, language, lines in bundled_lists()]
    detect = Detector(reader).of_texts
    rivals = [[group((w.text, w.language) for w in c.wordings if not w.scoped) for c in t.concepts] for t in topics]
    for _, things in groupby(read_things(), key=lambda thing: thing.kind):
        named = ([wording for wording in thing.wordings if wording[0] != "~"] for thing in things)
        rivals.append([group((wording, detect([wording])) for wording in each) for each in named if each])
    sets += [groups[start : start + _RIVALS] for groups in rivals for start in range(0, len(groups), _RIVALS)]

    common = [(code, lemma) for code, lemma, _ in common_lemmas(_COMMON_ZIPF)]
    codes = {lemma: code for code, lemma in sorted(common, key=lambda word: _zipf(reader, *word))}
    families: list[list[Group]] = [
        [[(codes[w], (w,)) for w in sorted(set(each[:4]))] for each in family] for family in families_of_senses()
    ]
    return Corpus([[each for each in groups if each] for groups in sets], families, common)


def _zipf(reader: Reader, code: str, lemma: str) -> float:
    return next(reader.vocabularies[language] for language in LANGUAGES if language.code == code).zipf(lemma)
