"""The calibrated classifier: a small neural network, stored as plain arrays."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from overens.matcher._paths import MODELS
from overens.matcher.compare.evidence import FEATURES
from overens.matcher.errors import SetupError

__all__ = ["CLASSIFIER", "Classifier"]

CLASSIFIER = MODELS / "classifier.npz"


@dataclass(frozen=True)
class Classifier:
    """One hidden layer. `rules` holds the confidence of each case that a rule decides, as measured in training.

    Features are held within the range that training saw, lest a very long answer be judged by extrapolation.
    """

    low: NDArray[np.float32]
    high: NDArray[np.float32]
    hidden: NDArray[np.float64]
    hidden_bias: NDArray[np.float64]
    output: NDArray[np.float64]
    output_bias: float
    match_from: float
    listed_match_from: float  # For two wordings on one line of the concepts, which need less.
    ask_from: float
    rules: dict[str, float]

    def predict(self, features: NDArray[np.float32]) -> NDArray[np.float64]:
        """The probability that a table would accept each row's pair."""
        layer = np.maximum(features.clip(self.low, self.high) @ self.hidden + self.hidden_bias, 0)
        return np.asarray((1 + np.tanh((layer @ self.output + self.output_bias) / 2)) / 2)

    def save(self, path: Path) -> None:
        arrays = {name: value for name, value in vars(self).items() if isinstance(value, np.ndarray)}
        rest = {name: value for name, value in vars(self).items() if name not in arrays}
        np.savez(path, allow_pickle=False, settings=json.dumps(rest | {"features": FEATURES}), **arrays)

    @classmethod
    def load(cls, path: Path = CLASSIFIER) -> Self:
        try:
            with np.load(path) as file:
                arrays = dict(file)
        except (OSError, ValueError) as error:
            raise SetupError(f"Cannot read {path} ({error}). Reinstall, or run `make train`.") from error
        settings = json.loads(str(arrays.pop("settings")))
        if tuple(settings.pop("features")) != FEATURES:
            raise SetupError(f"{path} was trained on other features. Run `make train FROM=classifier`.")
        return cls(**arrays, **settings)
