"""What each stage made of a pair, in words: `overens match A B --explain`."""

from collections.abc import Iterator

from overens.matcher.compare.evidence import COMPARERS, FEATURES, Evidence
from overens.matcher.decide.guards import ceiling
from overens.matcher.decide.judge import Case, Judge
from overens.matcher.decide.senses import couples
from overens.matcher.embed.context import Reply
from overens.matcher.knowledge.answer_lists import Lines
from overens.matcher.knowledge.terms import Term
from overens.matcher.pipeline import Asked, Pipeline
from overens.matcher.read.words import Spelling, Word

__all__ = ["explain"]


def explain(pipeline: Pipeline, a: str, b: str, asked: Asked, lines: Lines) -> dict[str, list[str]]:
    """The remarks of each stage, in order. `lines` is the question's answer list."""
    answers = [answer for pad in pipeline.read(([a], [b]), asked) for answer in pad]
    if len(answers) < 2:
        return {"read": ["An answer is blank."]}
    first, second = answers
    cases = pipeline.cases(dict.fromkeys(couples(first.meant, second.meant)), asked)
    terms = list(dict.fromkeys(term for each in cases for term in each))
    (finding,) = pipeline.findings([(first, second)], asked)
    return {
        "lang": [f"{answer.text}: {answer.term.phrase.language.code}" for answer in answers],
        "read": [f"{_named(term)}: {', '.join(map(_word, term.phrase.words))}" for term in terms],
        "knowledge": [f"{_named(term)}: {'; '.join(_known(term))}" for term in terms],
        "embed": [f"{_named(each.term)}: {'; '.join(_placed(each, lines))}" for each in pipeline.replies(terms, asked)],
        "compare": [line for case in cases.values() if isinstance(case, Evidence) for line in _compared(case)],
        "decide": [
            *(f"{_named(x)} / {_named(y)}: {_decided(case, pipeline.judge)}" for (x, y), case in cases.items()),
            f"{finding.verdict}, confidence {finding.confidence}, reason {finding.code}",
        ],
    }


def _named(term: Term) -> str:
    return term.phrase.meant


def _word(word: Word) -> str:
    remarks = [word.spelling.name.lower()] * (word.spelling is not Spelling.RIGHT)
    remarks += [f"value {' or '.join(word.value.sure)}"] if word.value else []
    return f"{word.text} → {' or '.join(word.lemmas)}" + f" ({', '.join(remarks)})" * bool(remarks)


def _known(term: Term) -> Iterator[str]:
    yield f"concepts: {', '.join(sorted({concept.name for concept in term.meanings.uses})) or 'none'}"
    yield f"names: {', '.join(sorted({thing.wordings[0].lstrip('~') for thing in term.named.things})) or 'none'}"
    yield f"senses in the lexicon: {len(term.entry.senses)}"


def _placed(reply: Reply, lines: Lines) -> Iterator[str]:
    yield f"core: {_named(reply.core)}"
    yield f"answer lists that hold it: {len(reply.listed.lists)}"
    if reply.placing:
        line = int(reply.placing.chances.argmax())
        yield f"nearest line of the question's list: {lines[line][0]} (chance {reply.placing.chances[line]:.2f})"


def _compared(evidence: Evidence) -> Iterator[str]:
    """Only the numbers that are not zero."""
    numbers = list(zip(FEATURES, evidence.numbers, strict=True))
    yield f"{_named(evidence.pair.a.term)} / {_named(evidence.pair.b.term)}"
    for comparer in COMPARERS:
        if shown := [f"{each.name} {number:.3g}" for each, number in numbers if number and each.comparer == comparer]:
            yield f"  {comparer}: {', '.join(shown)}"


def _decided(case: Case, judge: Judge) -> str:
    if not isinstance(case, Evidence):
        return f"by the rule '{case.name.lower().replace('_', ' ')}'"
    shares = ", ".join(f"{name} {share:+.1f}" for name, share in zip(COMPARERS, judge.shares(case), strict=True))
    guard = f"; held to {limit.confidence} by the guard '{limit.code}'" if (limit := ceiling(case)) else ""
    bar = f"a match from {least}" if (least := judge.bar(case)) <= 1 else "at most an ask"
    return f"by the classifier (log-odds: {shares}){guard}; {bar}"
