"""The decision on every pair of a request: certain cases by rule, the rest by the classifier."""

from collections.abc import Sequence

import numpy as np

from overens.engine.verdicts import Verdict
from overens.matcher.compare.evidence import Evidence
from overens.matcher.decide.classifier import Classifier
from overens.matcher.decide.reasons import Finding, explain
from overens.matcher.decide.rules import listed_together, needs_the_table

__all__ = ["Judge"]


class Judge:
    def __init__(self, classifier: Classifier) -> None:
        self._classifier = classifier
        self._by_rule = {
            code: Finding(Verdict.MATCH if confidence > 0.5 else Verdict.NO, confidence, code)
            for code, confidence in classifier.rules.items()
        }

    def findings(self, cases: Sequence[str | Evidence]) -> list[Finding]:
        """A case is the code of the rule that settles it, or else its evidence."""
        weighed = iter(self._weigh([case for case in cases if not isinstance(case, str)]))
        return [self._by_rule[case] if isinstance(case, str) else next(weighed) for case in cases]

    def _weigh(self, cases: Sequence[Evidence]) -> list[Finding]:
        if not cases:
            return []
        chances = self._classifier.predict(np.array([case.numbers for case in cases], dtype=np.float32))
        confidences = [round(chance, 3) for chance in chances.tolist()]
        return [
            explain(case, self._verdict(case, confidence), confidence)
            for case, confidence in zip(cases, confidences, strict=True)
        ]

    def _verdict(self, evidence: Evidence, confidence: float) -> Verdict:
        bar = self._classifier.listed_match_from if listed_together(evidence) else self._classifier.match_from
        if confidence >= bar and not needs_the_table(evidence):
            return Verdict.MATCH
        return Verdict.ASK if confidence >= self._classifier.ask_from else Verdict.NO
