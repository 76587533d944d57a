"""Vectors, and the files of arrays that models are kept in."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overens.matcher.errors import SetupError

__all__ = ["Matrix", "pack_texts", "quantise", "read_arrays", "unit", "unpack_texts"]

Matrix = NDArray[np.float32]


def unit(vectors: Matrix) -> Matrix:
    if vectors.ndim == 1:
        return vectors / max(float(vectors @ vectors) ** 0.5, 1e-9)
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9), dtype=np.float32)


def quantise(vectors: Matrix) -> tuple[NDArray[np.int8], Matrix]:
    """Rows at a byte a number, and what each must be multiplied by."""
    scales = np.maximum(np.abs(vectors).max(axis=1), 1e-9) / 127
    return np.round(vectors / scales[:, None]).astype(np.int8), scales.astype(np.float32)


def read_arrays(path: Path) -> dict[str, NDArray[Any]]:
    try:
        with np.load(path) as file:
            return dict(file)
    except (OSError, ValueError) as error:
        raise SetupError(f"Cannot read {path} ({error}). Reinstall, or run `make train`.") from error


def pack_texts(texts: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(texts).encode(), np.uint8)


def unpack_texts(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().splitlines()
