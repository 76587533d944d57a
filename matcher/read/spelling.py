"""Guessing what a misspelt word meant. Only ever asked about a string that is not itself a word."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from overens.matcher._store import Form
from overens.matcher.lang import AnswerLanguage
from overens.matcher.lang.letters import fold
from overens.matcher.lang.vocabulary import Vocabulary

__all__ = ["SHORTEST_SLIP", "Speller", "is_slip", "sound"]

SHORTEST_SLIP = 4  # Nearly every shorter string is one slip from several words.
_TWO_SLIPS_FROM = 8
_LONGEST = 30
_FAMILIAR_ZIPF = 3.5
_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"


@lru_cache(maxsize=10_000)
def sound(word: str, language: AnswerLanguage) -> str:
    """Roughly as it is said, so that `pułka` is `półka`."""
    for simple, other in language.words.sounds:
        word = word.replace(other, simple)
    return re.sub(r"(.)\1+", r"\1", fold(word))


def is_slip(typed: str, meant: str, language: AnswerLanguage) -> bool:
    """One letter is lost, added or swapped, or has given way to a key beside it or to a letter that sounds like it."""
    x, y = fold(typed), fold(meant)
    if len(y) < 3 or not (x + y).isalpha() or OSA.distance(x, y) != 1:
        return False
    changed = [p + q for p, q in zip(x, y, strict=True) if p != q] if len(x) == len(y) else []
    if len(changed) != 1:
        return True
    return changed[0] in _KEYBOARD or changed[0][::-1] in _KEYBOARD or sound(typed, language) == sound(meant, language)


class Speller:
    def __init__(self, language: AnswerLanguage, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        sounds = language.words.sounds
        self._sounds = [*sounds, *((right, wrong) for wrong, right in sounds)]
        self._shelves = defaultdict(list)
        for word in vocabulary.common_words():
            self._shelves[word[0], len(word)].append(word)

    def repair(self, word: str) -> list[str]:
        """The likeliest one or two words meant: `ogurek` → `ogórek`, `umbrlela` → `umbrella`. Never for a number."""
        if not word.isalpha() or len(word) > _LONGEST:
            return []
        folded = fold(word)
        costs = dict(self._slips(folded)) if len(word) >= SHORTEST_SLIP else {}
        alike = list(self._sound_alikes(word))
        if not costs and len(word) < _TWO_SLIPS_FROM:
            costs = {fold(twice): 0.9 for once in alike for twice in self._sound_alikes(once)}  # nusz
        costs |= dict.fromkeys(map(fold, (word, *alike)), 0.3)
        ranked = sorted(
            (cost - self._familiarity(form), form.text)
            for candidate, cost in costs.items()
            for form in self._vocabulary.spellings(candidate)
            if cost < 1 or len(candidate) != len(folded) or self._is_familiar(form)
        )
        return [text for cost, text in ranked[:2] if cost < ranked[0][0] + 0.25]

    def _is_familiar(self, form: Form) -> bool:
        """One letter in place of another makes many a rare word, so `sulfite` is not taken for `sulfate`."""
        return form.zipf >= _FAMILIAR_ZIPF or form.text in self._vocabulary.everyday

    def _familiarity(self, form: Form) -> float:
        return 0.1 * min(form.zipf, 4.5) + 0.3 * (form.text in self._vocabulary.everyday)

    def _slips(self, folded: str) -> Iterator[tuple[str, float]]:
        """Words a slip or two away that start alike. Swapped and doubled letters are the commonest slips."""
        reach = 2 if len(folded) >= _TWO_SLIPS_FROM else 1
        for length in range(len(folded) - reach, len(folded) + reach + 1):
            shelf = self._shelves.get((folded[0], length), ())
            for word, distance, _ in process.extract(folded, shelf, scorer=OSA.distance, score_cutoff=2, limit=None):
                moved_letter = len(word) > SHORTEST_SLIP and sorted(word) == sorted(folded)
                substring = word in folded or folded in word
                if distance <= 1 or moved_letter or (distance <= reach and not substring):
                    yield word, distance - 0.4 * (set(word) == set(folded))

    def _sound_alikes(self, word: str) -> Iterator[str]:
        for typed, meant in self._sounds:
            for found in re.finditer(typed, word):
                yield word[: found.start()] + meant + word[found.end() :]
