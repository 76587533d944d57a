"""Fitting and calibrating the classifier."""

from dataclasses import replace
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from tqdm import tqdm

from overens.engine.verdicts import Verdict
from overens.matcher.compare.evidence import COMPARERS, FEATURES
from overens.matcher.decide.classifier import Classifier
from overens.matcher.decide.rules import Rule
from overens.models.train.examples import Examples

__all__ = ["as_arrays", "fit", "grow"]

# Chosen on the validation sets: the lowest that keep automatic precision and the number of asks within their targets.
_MATCH_FROM = 0.91
_LISTED_MATCH_FROM = 0.85
_SUSPECT_MATCH_FROM = 0.97
_ASK_FROM = 0.2

_FOLDS = 3
_TREES = 400
_DEPTH = 5
_SETTINGS = {
    "objective": "binary",
    "learning_rate": 0.07,
    "max_depth": _DEPTH,
    "num_leaves": 20,
    "min_data_in_leaf": 30,
    "lambda_l2": 5.0,
    "feature_fraction": 0.35,
    "bagging_fraction": 0.8,
    "bagging_freq": 1,
    "max_bin": 63,
    "monotone_constraints": [feature.leaning for feature in FEATURES],
    "monotone_constraints_method": "intermediate",
    "use_missing": False,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}
_LONE_PAIR_WEIGHT = 0.6  # Lone pairs were written to be hard, so they say little of how often a table accepts.
_EXPECTED = {Verdict.MATCH: 1.0, Verdict.ASK: 0.6, Verdict.NO: 0.0}
_CREDIT = 20  # A rule starts with this many cases as expected, since some are rare in the rounds.


def fit(examples: Examples, seed: int) -> Classifier:
    """Platt scaling on predictions for held-out rounds calibrates the trees grown on them all."""
    odds = np.zeros(len(examples.labels))
    for train, test in tqdm(list(GroupKFold(_FOLDS).split(examples.features, groups=examples.rounds)), "Calibrating"):
        odds[test] = grow(examples, train, seed).predict(examples.features[test], raw_score=True)
    platt = LogisticRegression(C=np.inf).fit(odds[~examples.lone, None], examples.labels[~examples.lone])
    slope, shift = float(platt.coef_[0, 0]), float(platt.intercept_[0])
    trees = as_arrays(grow(examples, np.arange(len(odds)), seed))
    seen = examples.by_rule
    rules = {
        rule.name: round(
            (seen[rule, True] + _CREDIT * _EXPECTED[rule.verdict]) / (seen[rule, True] + seen[rule, False] + _CREDIT), 3
        )
        for rule in Rule
    }
    return replace(trees, shares=trees.shares * slope, bias=trees.bias * slope + shift, rules=rules)


def grow(examples: Examples, rows: NDArray[np.int64], seed: int) -> Any:
    weights = np.where(examples.lone[rows], _LONE_PAIR_WEIGHT, 1.0)
    data = lightgbm.Dataset(examples.features[rows], examples.labels[rows], weight=weights)
    return lightgbm.train(_SETTINGS | {"seed": seed}, data, _TREES)


def as_arrays(booster: Any) -> Classifier:
    """The step in value from a node to its child is credited to the comparer whose feature the node tests."""
    roots = [tree["tree_structure"] for tree in booster.dump_model()["tree_info"]]
    queue = [(root, np.zeros(len(COMPARERS))) for root in roots]
    rows = []
    for number, (node, shares) in enumerate(queue):
        if "leaf_value" in node:
            rows.append((0, np.inf, number, shares))
            continue
        rows.append((node["split_feature"], node["threshold"], len(queue), shares))
        credited = np.eye(len(COMPARERS))[COMPARERS.index(FEATURES[node["split_feature"]].comparer)]
        for child in (node["left_child"], node["right_child"]):
            queue.append((child, shares + credited * (_value(child) - _value(node))))
    feature, threshold, left, all_shares = map(np.array, zip(*rows, strict=True))
    bias = sum(map(_value, roots))
    return Classifier(
        np.arange(len(roots)),
        feature,
        threshold,
        left,
        all_shares,
        bias,
        _DEPTH,
        _MATCH_FROM,
        _LISTED_MATCH_FROM,
        _SUSPECT_MATCH_FROM,
        _ASK_FROM,
        {},
    )


def _value(node: dict[str, Any]) -> float:
    return float(node["leaf_value"] if "leaf_value" in node else node["internal_value"])
