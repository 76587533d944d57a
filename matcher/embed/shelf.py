"""Answer lists, ready to place an answer on: each line's wordings as keys, and their centre as a vector."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from overens.matcher._paths import MODELS
from overens.matcher.embed.arrays import Matrix, pack_texts, quantise, read_arrays, unit, unpack_texts
from overens.matcher.embed.vectors import Vectors
from overens.matcher.knowledge.answer_lists import question_key
from overens.matcher.knowledge.listings import Listings
from overens.matcher.read.reader import Phrase

__all__ = ["SHELF", "ReadList", "Shelf"]

SHELF = MODELS / "lists.npz"


class ReadList(NamedTuple):
    question: str
    vector: Matrix
    lines: Sequence[Sequence[Phrase]]


class Shelf:
    """Lists are numbered, and so are their lines, through all the lists. `questions` has a vector for each list."""

    def __init__(self, arrays: dict[str, NDArray[Any]]) -> None:
        self._arrays = arrays
        self._numbers = {key: number for number, key in enumerate(unpack_texts(arrays["question_keys"]))}
        self._starts: list[int] = arrays["starts"].tolist()
        self.questions: Matrix = arrays["questions"].astype(np.float32)
        self.list_of_line: NDArray[np.int64] = np.repeat(np.arange(len(self._numbers)), np.diff(self._starts))
        self.holding = lru_cache(maxsize=256)(Listings(arrays["keys"], arrays["lines"]).holding)

    @classmethod
    def of(cls, lists: Sequence[ReadList], vectors: Vectors) -> Self:
        lines = [line for each in lists for line in each.lines]
        centres, scales = quantise(unit(np.stack([sum(map(vectors.of, line), np.float32(0)) for line in lines])))
        arrays: dict[str, NDArray[Any]] = {
            "question_keys": pack_texts(question_key(each.question) for each in lists),
            "questions": np.array([each.vector for each in lists], np.float16),
            "starts": np.cumsum([0, *(len(each.lines) for each in lists)]),
            "centres": centres,
            "scales": scales,
        }
        return cls(arrays | Listings.of(lines)._asdict())

    @classmethod
    def load(cls, path: Path = SHELF) -> Self:
        return cls(read_arrays(path))

    def save(self, path: Path = SHELF) -> None:
        np.savez(path, allow_pickle=False, **self._arrays)

    def number(self, question: str) -> int | None:
        return self._numbers.get(question_key(question))

    def lines(self, number: int) -> range:
        return range(self._starts[number], self._starts[number + 1])

    def centres(self, lines: slice | NDArray[np.int64]) -> Matrix:
        return np.asarray(self._arrays["centres"][lines] * self._arrays["scales"][lines, None])
