"""Fitting and calibrating the classifier."""

import warnings
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.special import logit
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler
from tqdm import tqdm

from overens.matcher.decide.classifier import Classifier
from overens.models.train.examples import Examples

__all__ = ["fit", "held_out"]

# Chosen on the validation set: the lowest that keep automatic precision and the number of asks within their targets.
_MATCH_FROM = 0.88
_LISTED_MATCH_FROM = 0.7
_ASK_FROM = 0.1

_FOLDS = 5
_NETWORKS = 5
_WIDTH = 48
_LONE_PAIR_WEIGHT = 0.35  # Lone pairs were written to be hard, so they say little of how often a table accepts.
_RULES = dict.fromkeys(["same", "inflection", "spelling", "synonym", "translation"], 1) | dict.fromkeys(
    ["number", "letter", "unknown", "sibling", "unrelated"], 0
)


def fit(examples: Examples, seed: int) -> Classifier:
    """Platt scaling on predictions for held-out rounds calibrates the network trained on them all."""
    chances, labels = held_out(examples, seed)[~examples.lone], examples.labels[~examples.lone]
    platt = LogisticRegression(C=np.inf).fit(logit(chances.clip(1e-6, 1 - 1e-6))[:, None], labels)
    slope, shift = float(platt.coef_[0, 0]), float(platt.intercept_[0])
    network = _ensemble(examples, np.arange(len(examples.labels)), seed)
    seen = examples.by_rule
    rules = {  # A rule starts with the credit of twenty cases, since some are rare in the rounds.
        code: round((seen[code, True] + 20 * expected) / (seen[code, True] + seen[code, False] + 20), 3)
        for code, expected in _RULES.items()
    }
    return replace(network, output=network.output * slope, output_bias=network.output_bias * slope + shift, rules=rules)


def held_out(examples: Examples, seed: int) -> NDArray[np.float64]:
    """Each example's probability, by networks that never saw its round."""
    chances = np.zeros(len(examples.labels))
    for train, test in tqdm(list(GroupKFold(_FOLDS).split(examples.features, groups=examples.rounds)), "Calibrating"):
        chances[test] = _ensemble(examples, train, seed).predict(examples.features[test])
    return chances


def _ensemble(examples: Examples, rows: NDArray[np.int64], seed: int) -> Classifier:
    """Several small networks side by side, their log-odds averaged, with the scaling of features folded in."""
    features, labels = examples.features[rows], examples.labels[rows]
    weights = np.where(examples.lone[rows], _LONE_PAIR_WEIGHT, 1.0)
    scaler = StandardScaler().fit(features)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # Stopping early is meant.
        networks = [
            MLPClassifier((_WIDTH,), alpha=0.3, max_iter=30, random_state=seed + n).fit(
                scaler.transform(features), labels, weights
            )
            for n in range(_NETWORKS)
        ]
    hidden = np.hstack([network.coefs_[0] for network in networks]) / scaler.scale_[:, None]
    return Classifier(
        low=features.min(axis=0),
        high=features.max(axis=0),
        hidden=hidden,
        hidden_bias=np.hstack([network.intercepts_[0] for network in networks]) - scaler.mean_ @ hidden,
        output=np.hstack([network.coefs_[1][:, 0] for network in networks]).astype(np.float64) / _NETWORKS,
        output_bias=float(np.mean([network.intercepts_[1] for network in networks])),
        match_from=_MATCH_FROM,
        listed_match_from=_LISTED_MATCH_FROM,
        ask_from=_ASK_FROM,
        rules={},
    )
