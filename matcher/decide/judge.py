"""The decision on a pair: by its rule, or else by the classifier within its guards."""

import math
from collections.abc import Sequence

import numpy as np

from overens.engine.verdicts import Verdict
from overens.matcher.compare.evidence import Evidence
from overens.matcher.compare.features import Why
from overens.matcher.decide.classifier import Classifier
from overens.matcher.decide.guards import ceiling, listed_together, needs_the_table, suspect
from overens.matcher.decide.reasons import Finding
from overens.matcher.decide.rules import Rule

__all__ = ["Case", "Judge"]

Case = Rule | Evidence

_NEARLY = 0.03
_CLAIMABLE_COSINE = 0.5
_CLAIMABLE_RULES = {Rule.SIGN, Rule.DIFFERENT_NAME}
_DOUBTS = {"narrower", "lookalike"}  # Any other reason against is too sure a thing to say of a pair that may match.


class Judge:
    def __init__(self, classifier: Classifier) -> None:
        self._classifier = classifier
        self._by_rule = {
            rule: Finding(rule.verdict, classifier.rules[rule.name], rule.code, claimable=rule in _CLAIMABLE_RULES)
            for rule in Rule
        }

    def findings(self, cases: Sequence[Case]) -> list[Finding]:
        weighed = iter(self._weigh([case for case in cases if isinstance(case, Evidence)]))
        return [self._by_rule[case] if isinstance(case, Rule) else next(weighed) for case in cases]

    def shares(self, evidence: Evidence) -> list[float]:
        """What each comparer adds to the log-odds of a match."""
        return list(self._classifier.predict(np.array([evidence.numbers], np.float32))[1][0])

    def bar(self, evidence: Evidence) -> float:
        """The confidence from which this pair is a match."""
        if needs_the_table(evidence):
            return math.inf
        if suspect(evidence):
            return self._classifier.suspect_match_from
        return self._classifier.listed_match_from if listed_together(evidence) else self._classifier.match_from

    def _weigh(self, cases: Sequence[Evidence]) -> list[Finding]:
        if not cases:
            return []
        chances, shares = self._classifier.predict(np.array([case.numbers for case in cases], np.float32))
        return list(map(self._finding, cases, chances.tolist(), shares.tolist()))

    def _finding(self, evidence: Evidence, chance: float, shares: Sequence[float]) -> Finding:
        limit = ceiling(evidence) if chance >= _NEARLY else None
        confidence = round(min(chance, limit.confidence) if limit else chance, 3)
        if confidence >= self._classifier.ask_from and confidence >= self.bar(evidence):
            return Finding(Verdict.MATCH, confidence, *_why(evidence, shares, alike=True))
        why = Why(limit.code) if limit else _why(evidence, shares, alike=False)
        if confidence >= self._classifier.ask_from:
            return Finding(Verdict.ASK, confidence, *(why if limit or why.code in _DOUBTS else Why("similar")))
        return Finding(Verdict.NO, confidence, *why, claimable=_claimable(evidence, why, chance))


def _why(evidence: Evidence, shares: Sequence[float], *, alike: bool) -> Why:
    """The reason of the comparer that moved the classifier furthest this way, among those that have one to give.

    Closeness always has one, but only a vague one, so it speaks last.
    """
    closeness, *others = evidence.comparisons
    ranked = sorted(zip(shares[1:], others, strict=True), key=lambda each: -each[0] if alike else each[0])
    comparisons = [*(comparison for _, comparison in ranked), closeness]
    whys = (each.why_alike(evidence.pair) if alike else each.why_apart(evidence.pair) for each in comparisons)
    return next(filter(None, whys))


def _claimable(evidence: Evidence, why: Why, chance: float) -> bool:
    """Players expect no word on `apple` and `pear`, but do on `red wine` and `white wine`, or `hammer` and `tools`."""
    if why.code in ("unrelated", "unknown"):
        return False
    if why.code == "related":
        return (
            chance >= _NEARLY or evidence.closeness.cosine >= _CLAIMABLE_COSINE or bool(evidence.whole.concept_mention)
        )
    if why.code == "sibling":
        return chance >= _NEARLY or bool(evidence.pair.shared)
    return True
