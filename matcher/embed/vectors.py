"""Vectors for texts: computed ahead for common wordings, else encoded and kept in a bounded cache."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from overens.matcher.embed.encoder import ENCODER, Encoder, Matrix, unit
from overens.matcher.errors import SetupError

__all__ = ["Ahead", "Aligned", "Vectors", "read_ahead", "write_ahead"]

_AHEAD = ENCODER / "ahead.npz"
_CACHE_SIZE = 10_000
_ANCHORS = 4_000


class Ahead(NamedTuple):
    """The bundled encoder's vectors for common texts, at a byte a dimension: only their direction matters."""

    texts: list[str]
    vectors: NDArray[np.int8]


def read_ahead() -> Ahead:
    try:
        with np.load(_AHEAD) as file:
            return Ahead(file["texts"].tobytes().decode().split("\n"), file["vectors"])
    except (OSError, ValueError) as error:
        raise SetupError(f"Cannot read {_AHEAD} ({error}). Reinstall, or run `make train`.") from error


def write_ahead(texts: list[str], vectors: Matrix) -> None:
    small = np.round(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
    np.savez(_AHEAD, texts=np.frombuffer("\n".join(texts).encode(), np.uint8), vectors=small)


class Aligned:
    """Another encoder, mapped linearly onto the bundled one's space, whose cosines the classifier has learnt."""

    def __init__(self, encoder: Encoder, ahead: Ahead) -> None:
        self._encoder = encoder
        step = len(ahead.texts) // _ANCHORS
        theirs, ours = encoder.encode(ahead.texts[::step]), unit(ahead.vectors[::step].astype(np.float32))
        self._centre = theirs.mean(axis=0)
        theirs -= self._centre
        spread = theirs.T @ theirs
        self._map = np.linalg.solve(spread + 0.1 * np.diag(spread).mean() * np.eye(len(spread)), theirs.T @ ours)

    def encode(self, texts: Sequence[str]) -> Matrix:
        return unit((self._encoder.encode(texts) - self._centre) @ self._map)


class Vectors:
    def __init__(self, encoder: Encoder, ahead: Ahead | None = None) -> None:
        texts, self._table = ahead or Ahead([], np.empty(0, np.int8))
        self._rows = {text: row for row, text in enumerate(texts)}
        self._encoder = encoder
        self._cache: LRUCache[str, Matrix] = LRUCache(_CACHE_SIZE)

    def of(self, texts: Iterable[str]) -> dict[str, Matrix]:
        wanted = sorted(set(texts))
        found = {text: self._cache[text] for text in wanted if text in self._cache}
        if new := [text for text in wanted if text not in self._rows and text not in found]:
            found.update(zip(new, map(np.copy, self._encoder.encode(new)), strict=True))
        self._cache.update(found)
        if listed := [text for text in wanted if text in self._rows]:
            rows = self._table[[self._rows[text] for text in listed]]
            found.update(zip(listed, unit(rows.astype(np.float32)), strict=True))
        return found
