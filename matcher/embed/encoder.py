"""A phrase to a unit vector, by the bundled phrase model."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from overens.matcher._paths import MODELS
from overens.matcher.embed.arrays import Matrix, read_arrays, unit, unpack_texts
from overens.matcher.lang import LANGUAGES
from overens.matcher.lang.letters import fold
from overens.matcher.read.reader import Phrase

__all__ = ["GRAMS", "MAX_WORDS", "PHRASE_MODEL", "Encoder", "PhraseModel", "grams", "pair_name", "word_name"]

PHRASE_MODEL = MODELS / "phrases.npz"
GRAMS = 2**16
MAX_WORDS = 12
_MAX_GRAMS = 20


class Encoder(Protocol):
    def encode(self, phrase: Phrase) -> Matrix:
        """A vector of length 1."""


def grams(lemma: str) -> list[int]:
    """The rows of a word's runs of four and five letters."""
    word = f"<{fold(lemma)}>".encode(errors="replace")
    runs = (word[start : start + size] for size in (4, 5) for start in range(max(1, len(word) - size + 1)))
    return [zlib.crc32(run) % GRAMS for run in runs][:_MAX_GRAMS]


def word_name(code: str, lemma: str) -> str:
    return f"{code}:{lemma}"


def pair_name(before: str, lemma: str) -> str:
    return f"{before}+{lemma}"


class PhraseModel:
    """Reads a phrase whole: each word is changed and weighed by the word before it and by the rest, then all add up.

    A word has a vector of its own, or else that of its runs of letters; a lone word needs no more. Some pairs of words
    add a vector of theirs.
    """

    def __init__(self, path: Path = PHRASE_MODEL) -> None:
        arrays = read_arrays(path)
        self._rows = {name: row for row, name in enumerate(unpack_texts(arrays.pop("names")), start=GRAMS)}
        self._table: NDArray[np.int8] = arrays["table"]
        self._scales: Matrix = arrays["scales"]
        self._layers: Sequence[Matrix] = [arrays[name] for name in ("hidden", "hidden_bias", "output", "output_bias")]
        self._word = lru_cache(maxsize=10_000)(self._word_vector)

    def encode(self, phrase: Phrase) -> Matrix:
        lemmas = [word.lemmas[0] for word in phrase.words[:MAX_WORDS]]
        if not lemmas[1:]:
            return unit(self._word(phrase.language.code, lemmas[0]))
        size = self._table.shape[1]
        seen = np.zeros((len(lemmas), 3 * size), np.float32)  # Each word, the one before it, and the rest.
        words = seen[:, :size]
        for place, lemma in enumerate(lemmas):
            words[place] = self._word(phrase.language.code, lemma)
            if place and (row := self._rows.get(pair_name(lemmas[place - 1], lemma))):
                words[place] += self._row(row)
        seen[1:, size : 2 * size] = words[:-1]
        seen[:, 2 * size :] = words.sum(axis=0) - words
        hidden, hidden_bias, output, output_bias = self._layers
        change = np.maximum(seen @ hidden + hidden_bias, 0) @ output + output_bias
        return unit((1 + np.tanh(change[:, 0] / 2)) @ (words + change[:, 1:]))

    def _row(self, row: int) -> Matrix:
        vector: Matrix = self._table[row] * self._scales[row]
        return vector

    def _word_vector(self, code: str, lemma: str) -> Matrix:
        for each in (code, *(language.code for language in LANGUAGES)):
            if row := self._rows.get(word_name(each, lemma)):
                return self._row(row)
        rows = grams(lemma)
        return np.asarray(self._scales[rows] @ self._table[rows] / len(rows), np.float32)
