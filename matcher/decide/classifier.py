"""The calibrated classifier: gradient-boosted trees, stored as plain arrays."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from overens.matcher._paths import MODELS
from overens.matcher.compare.evidence import COMPARERS, FEATURES
from overens.matcher.embed.arrays import Matrix, read_arrays
from overens.matcher.errors import SetupError

__all__ = ["CLASSIFIER", "Classifier"]

CLASSIFIER = MODELS / "classifier.npz"

_NAMES = [f"{feature.comparer}.{feature.name}" for feature in FEATURES]


@dataclass(frozen=True)
class Classifier:
    """The nodes of all the trees, in one row. A node's children stand side by side from `left`; a leaf is its own.

    `shares` says, for each leaf, how much of its log-odds comes from the splits on each comparer's features. `rules`
    holds the confidence of each rule, as measured in training.
    """

    roots: NDArray[np.int64]
    feature: NDArray[np.int64]
    threshold: NDArray[np.float64]
    left: NDArray[np.int64]
    shares: NDArray[np.float64]
    bias: float
    depth: int
    match_from: float
    listed_match_from: float  # For two wordings on one line of the concepts, which need less.
    suspect_match_from: float  # For a suspect pair, which needs more.
    ask_from: float
    rules: dict[str, float]

    def predict(self, features: Matrix) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """For each row, the chance that a table would accept it, and each comparer's share of the log-odds."""
        numbers = features.ravel()
        starts = np.arange(0, len(numbers), len(FEATURES))[:, None]
        nodes = self.roots
        for _ in range(self.depth):
            nodes = self.left[nodes] + (numbers[starts + self.feature[nodes]] > self.threshold[nodes])
        shares = self.shares.take(nodes, axis=0).sum(axis=1).reshape(-1, len(COMPARERS))
        return (1 + np.tanh((shares.sum(axis=1) + self.bias) / 2)) / 2, shares

    def save(self, path: Path) -> None:
        arrays = {name: value for name, value in vars(self).items() if isinstance(value, np.ndarray)}
        rest = {name: value for name, value in vars(self).items() if name not in arrays}
        np.savez_compressed(path, allow_pickle=False, settings=json.dumps(rest | {"features": _NAMES}), **arrays)

    @classmethod
    def load(cls, path: Path = CLASSIFIER) -> Self:
        arrays: dict[str, Any] = read_arrays(path)
        settings = json.loads(str(arrays.pop("settings")))
        if settings.pop("features") != _NAMES:
            raise SetupError(f"{path} was trained on other features. Run `make train FROM=classifier`.")
        return cls(**arrays, **settings)
