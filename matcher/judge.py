"""The decision on every pair of a request: certain cases by rule, the rest by the classifier."""

from collections.abc import Iterable, Sequence

import numpy as np

from overens.engine.verdicts import Language, Verdict
from overens.matcher.classifier import Classifier
from overens.matcher.context import Context
from overens.matcher.evidence import Evidence, gather, worth_weighing
from overens.matcher.reasons import Finding, explain
from overens.matcher.rules import certainly_apart, declared_alike, listed_together, needs_the_table, same_words
from overens.matcher.terms import Term, Terms

__all__ = ["Couple", "Judge", "couple", "examine"]

Couple = tuple[Term, Term]


def couple(a: Term, b: Term) -> Couple:
    """The two in a fixed order, so that nothing depends on which notepad came first."""
    return (a, b) if (a.form, a.phrase.language, a.text) <= (b.form, b.phrase.language, b.text) else (b, a)


def examine(
    couples: Iterable[Couple], question: str, language: Language, terms: Terms, context: Context
) -> dict[Couple, str | Evidence]:
    """For each couple, the code of the rule that settles it or else the evidence. Only open couples are embedded."""
    results: dict[Couple, str | Evidence] = {}
    open_couples = []
    for a, b in dict.fromkeys(couples):
        if code := same_words(a, b) or declared_alike(a, b) or certainly_apart(a, b):
            results[a, b] = code
        else:
            open_couples.append((a, b))
    if open_couples:
        answers = list(dict.fromkeys(term for each in open_couples for term in each))
        asked, read = context.read(question, language, answers)
        replies = dict(zip(answers, read, strict=True))
        for a, b in open_couples:
            x, y = replies[a], replies[b]
            if worth_weighing(x, y):
                results[a, b] = gather(x, y, asked, terms)
            else:
                results[a, b] = "sibling" if a.meanings.beside(b.meanings) else "unrelated"
    return results


class Judge:
    def __init__(self, terms: Terms, context: Context, classifier: Classifier) -> None:
        self._terms = terms
        self._context = context
        self._classifier = classifier
        self._by_rule = {
            code: Finding(Verdict.MATCH if confidence > 0.5 else Verdict.NO, confidence, code)
            for code, confidence in classifier.rules.items()
        }

    def findings(self, couples: Iterable[Couple], question: str, language: Language) -> dict[Couple, Finding]:
        results = examine(couples, question, language, self._terms, self._context)
        findings = {each: self._by_rule[code] for each, code in results.items() if isinstance(code, str)}
        weighed = {each: evidence for each, evidence in results.items() if not isinstance(evidence, str)}
        return findings | dict(zip(weighed, self._weigh(list(weighed.values())), strict=True))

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
