"""Why: the piece of evidence that best explains a verdict, and the sentence for it."""

import tomllib
from functools import cache
from typing import NamedTuple

from overens.engine.verdicts import Language, Reason, Side, Verdict
from overens.matcher._paths import DATA
from overens.matcher.compare.evidence import Evidence
from overens.matcher.embed.context import SUPPLIED, Role
from overens.matcher.knowledge.terms import Term
from overens.matcher.read.tidying import tidy

__all__ = ["Finding", "explain", "sentence", "word_reason"]

_RELATED = 0.55


class Finding(NamedTuple):
    """A judgement before it is put into words. `first` is the answer to name first, where that matters."""

    verdict: Verdict
    confidence: float
    code: str
    first: Term | None = None


def sentence(code: str, language: Language, **words: str) -> str:
    return _sentences()[language][code].format(**{name: tidy(word) for name, word in words.items()})


def word_reason(finding: Finding, a: tuple[str, Term], b: tuple[str, Term], language: Language) -> Reason:
    """The same sentence whichever answer comes first."""
    first, second = sorted((a, b), key=lambda answer: (answer[1] != finding.first, answer[1].form, answer[0]))
    asking = finding.verdict is Verdict.ASK
    code = f"ask_{finding.code}" if asking and finding.code != "similar" else finding.code
    text = sentence(code, language, a=first[0], b=second[0])
    side: Side | None = ("a" if first is a else "b") if finding.code == "narrower" else None
    return Reason(finding.code, f"{text} {sentence('ask', language)}" if asking else text, side)


def explain(evidence: Evidence, verdict: Verdict, confidence: float) -> Finding:
    if verdict is Verdict.MATCH:
        return Finding(verdict, confidence, *_why_alike(evidence))
    if narrower := _narrower(evidence):
        return Finding(verdict, confidence, "narrower", narrower)
    return Finding(verdict, confidence, _why_unsure(evidence) if verdict is Verdict.ASK else _why_apart(evidence))


@cache
def _sentences() -> dict[str, dict[str, str]]:
    return tomllib.loads((DATA / "reasons.toml").read_text(encoding="utf-8"))


def _why_alike(evidence: Evidence) -> tuple[str, Term | None]:
    whole, letters, shape = evidence.whole, evidence.letters, evidence.shape
    if whole.lemma:
        return "inflection", None
    if shape.translated and letters.spelling_similarity < 0.8:
        return "translation", None
    if longer := _longer(evidence):
        supplied = any(part.asked >= SUPPLIED for part in (*evidence.rest_a, *evidence.rest_b))
        return ("context", None) if supplied else ("phrase", longer)
    if letters.spelling_distance <= 2 and letters.spelling_worst:
        return "spelling", None
    if letters.spelling_prefix >= 3 and letters.spelling_prefix_share > 0.7 and shape.words_more == 1:
        return "derivation", None
    if evidence.core.concept_scoped and not (whole.concept_plain or whole.lexicon_overlap):
        return "context", None
    return "synonym", None


def _why_unsure(evidence: Evidence) -> str:
    slip = evidence.letters.spelling_distance <= 2 and evidence.letters.spelling_similarity >= 0.6
    return "lookalike" if slip and evidence.closeness.cosine < _RELATED else "similar"


def _why_apart(evidence: Evidence) -> str:
    whole, rest, shape = evidence.whole, evidence.rest, evidence.shape
    a, b = sorted((evidence.a.term.letters, evidence.b.term.letters), key=len)
    prefixes = {each for x in (evidence.a, evidence.b) for each in x.term.phrase.language.words.negating_prefixes}
    negation = b.endswith(a) and b.removesuffix(a) in prefixes
    if whole.lexicon_opposite or rest.lexicon_opposite or negation or (shape.negated and shape.words_shared):
        return "opposite"
    near = evidence.closeness.cosine >= _RELATED
    if whole.concept_beside or (near and whole.lexicon_beside) or (shape.heads_shared == 1 and shape.rest_fewer):
        return "sibling"
    if not shape.words_shared and (evidence.letters.spelling_similarity >= 0.7 or (len(a) > 2 and b.startswith(a))):
        return "lookalike"
    return "related" if near or shape.words_shared else "unrelated"


def _narrower(evidence: Evidence) -> Term | None:
    """The answer that is a kind of the other: by the concepts, else by a modifier, else by the lexicon."""
    a, b = evidence.a.term, evidence.b.term
    if a.meanings.under(b.meanings) != b.meanings.under(a.meanings):
        return a if a.meanings.under(b.meanings) else b
    if (longer := _longer(evidence)) and evidence.shape.heads_shared == 1 and not evidence.shape.negated:
        return longer
    down, up = a.entry.under(b.entry), b.entry.under(a.entry)
    if max(down, up) > 0.2 and down != up and not evidence.whole.concept_beside:
        return a if down > up else b
    return None


def _longer(evidence: Evidence) -> Term | None:
    """The answer that is the other plus more words."""
    if evidence.shape.words_shared and bool(evidence.rest_a) != bool(evidence.rest_b):
        return evidence.a.term if evidence.rest_a else evidence.b.term
    if evidence.a.core == evidence.b.core:
        return next((x.term for x in (evidence.a, evidence.b) if any(p.role is Role.LINK for p in x.parts)), None)
    return None
