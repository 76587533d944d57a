"""Which lines of the answer lists hold a phrase. Lines are numbered through all the lists, one after another."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from overens.matcher.read.reader import Phrase

__all__ = ["Listings", "digest"]

_KEYS = 4


def digest(text: str) -> int:
    """Six bytes tell a million keys apart, and take less room than the keys."""
    return int.from_bytes(blake2b(text.encode(errors="replace"), digest_size=6).digest())


class Listings(NamedTuple):
    """`keys` are the sorted digests of every wording's keys, and `lines` the line of each."""

    keys: NDArray[np.int64]
    lines: NDArray[np.int32]

    @classmethod
    def of(cls, lines: Iterable[Sequence[Phrase]]) -> Self:
        rows = sorted({(key, line) for line, phrases in enumerate(lines) for each in phrases for key in _digests(each)})
        keys, numbers = np.array(rows, dtype=np.int64).reshape(-1, 2).T
        return cls(np.ascontiguousarray(keys), numbers.astype(np.int32))

    def holding(self, phrase: Phrase) -> frozenset[int]:
        wanted = _digests(phrase)
        bounds = self.keys.searchsorted([key + step for key in wanted for step in (0, 1)]).tolist()
        spans = zip(bounds[::2], bounds[1::2], strict=True)
        return frozenset(line for start, end in spans if start < end for line in self.lines[start:end].tolist())


def _digests(phrase: Phrase) -> set[int]:
    return set(map(digest, {phrase.form, *phrase.keys[:_KEYS]}))
