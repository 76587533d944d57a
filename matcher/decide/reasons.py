"""A finding, and its reason put into words."""

import tomllib
from functools import cache
from typing import NamedTuple

from overens.engine.verdicts import Language, Reason, Side, Verdict
from overens.matcher._paths import DATA
from overens.matcher.knowledge.terms import Term
from overens.matcher.read.tidying import tidy

__all__ = ["Finding", "sentence", "word_reason"]


class Finding(NamedTuple):
    """A judgement before it is put into words. `first` is the answer to name first, where that matters.

    A refusal is `claimable` if a player might have expected it to count.
    """

    verdict: Verdict
    confidence: float
    code: str
    first: Term | None = None
    claimable: bool = False


def sentence(code: str, language: Language, **words: str) -> str:
    return _sentences()[language][code].format(**{name: tidy(word) for name, word in words.items()})


def word_reason(finding: Finding, a: tuple[str, Term], b: tuple[str, Term], language: Language) -> Reason:
    """The same sentence whichever answer comes first."""
    first, second = sorted((a, b), key=lambda answer: (answer[1] != finding.first, answer[1].form, answer[0]))
    asking = finding.verdict is Verdict.ASK
    code = f"ask_{finding.code}" if asking and f"ask_{finding.code}" in _sentences()[language] else finding.code
    text = sentence(code, language, a=first[0], b=second[0])
    side: Side | None = ("a" if first is a else "b") if finding.code == "narrower" else None
    return Reason(finding.code, f"{text} {sentence('ask', language)}" if asking else text, side)


@cache
def _sentences() -> dict[str, dict[str, str]]:
    return tomllib.loads((DATA / "reasons.toml").read_text(encoding="utf-8"))
