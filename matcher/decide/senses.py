"""From the findings on the senses of two answers to one finding on the answers themselves."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product

from overens.engine.verdicts import Verdict
from overens.matcher.decide.guards import DOUBTFUL
from overens.matcher.decide.reasons import Finding
from overens.matcher.knowledge.terms import Meant, Term

__all__ = ["Couple", "couple", "couples", "settle"]

Couple = tuple[Term, Term]
_Senses = Sequence[Term]
_RANKS = {Verdict.MATCH: 2, Verdict.ASK: 1, Verdict.NO: 0}


def couple(a: Term, b: Term) -> Couple:
    """The two in a fixed order, so that nothing depends on which notepad came first."""
    if a.form != b.form:
        return (a, b) if a.form < b.form else (b, a)
    return (a, b) if a.phrase.language.code <= b.phrase.language.code else (b, a)


def couples(a: Meant, b: Meant) -> list[Couple]:
    """All that must be judged to settle the two."""
    if _plain(a) and _plain(b):
        return [couple(a.senses[0], b.senses[0])]
    sides = [*product((a.senses, *a.options), (b.senses, *b.options)), *_within(a), *_within(b)]
    return [couple(a.term, b.term), *(each for x, y in sides for each in _crossed(x, y))]


def settle(a: Meant, b: Meant, found: Mapping[Couple, Finding]) -> Finding:
    """The finding on their nearest senses. It is only an ask if that rests on one of several answers in a slot."""
    if _plain(a) and _plain(b):
        return found[couple(a.term, b.term)]
    if a.term.form == b.term.form and not (a.remark and b.remark and a.remark != b.remark):
        return found[couple(a.term, b.term)]
    if a.options and set(a.options) == set(b.options):
        return _best(a.options[0], a.options[0], a, b, found)  # `salt/vinegar`, `vinegar/salt`
    findings = [_best(a.senses, b.senses, a, b, found)]
    for x, y in list(product((a.senses, *a.options), (b.senses, *b.options)))[1:]:
        finding = _best(x, y, a, b, found)
        several = (each for each, senses in ((a, x), (b, y)) if senses is not each.senses and _several(each, found))
        if finding.verdict is not Verdict.NO and (slot := next(several, None)):
            finding = Finding(Verdict.ASK, min(finding.confidence, DOUBTFUL), "several", slot.term)
        findings.append(finding)
    if findings[0].code in ("phrase", "context", "similar", "narrower") and len(findings) > 1:
        findings = findings[1:]  # `tea/coffee` is no longer way to say `tea`.
    finding = max(findings, key=_strength)
    if finding.verdict is Verdict.MATCH and a.remark and b.remark and a.remark != b.remark:
        return Finding(Verdict.ASK, DOUBTFUL, "remark")
    if finding.verdict is Verdict.MATCH and (a.pictured or b.pictured):
        return Finding(Verdict.MATCH, finding.confidence, "emoji")
    return finding


def _plain(meant: Meant) -> bool:
    return len(meant.senses) == 1 and meant.senses[0] is meant.term and not (meant.options or meant.remark)


def _within(meant: Meant) -> Iterator[tuple[_Senses, _Senses]]:
    return combinations(meant.options, 2)


def _crossed(x: _Senses, y: _Senses) -> list[Couple]:
    """Senses of one language, if there are any. Two emoji are compared only by the likeliest word of each."""
    if len({term.phrase.language for term in x}) > 1 and len({term.phrase.language for term in y}) > 1:
        return [couple(x[0], y[0])]
    every = [couple(p, q) for p in x for q in y]
    return [(p, q) for p, q in every if p.phrase.language is q.phrase.language] or every


def _best(x: _Senses, y: _Senses, a: Meant, b: Meant, found: Mapping[Couple, Finding]) -> Finding:
    """With the answer, not its sense, as the one to name first."""
    finding = max((found[each] for each in _crossed(x, y)), key=_strength)
    return finding._replace(first=a.term if finding.first in x else b.term) if finding.first else finding


def _several(meant: Meant, found: Mapping[Couple, Finding]) -> bool:
    """Whether its options are different answers, as in `tea/coffee`, and not one said twice, as in `sofa/couch`."""
    return not all(any(found[each].verdict is Verdict.MATCH for each in _crossed(x, y)) for x, y in _within(meant))


def _strength(finding: Finding) -> tuple[int, float, str]:
    return _RANKS[finding.verdict], finding.confidence, finding.code
