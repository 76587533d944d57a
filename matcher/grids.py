"""From the notepads of a round to the grids that the engine scores."""

from collections.abc import Iterator, Mapping, Sequence

from overens.engine.grid import Answer, Grid, Note, Pair
from overens.engine.verdicts import Language, Verdict
from overens.matcher.decide.reasons import Finding, sentence, word_reason
from overens.matcher.knowledge.terms import Term
from overens.matcher.pipeline import Couple, Written, couple
from overens.matcher.read.lemmas import Spelling

__all__ = ["answer_of", "grid_of"]

_NEARLY = 0.03  # A refusal this close needs explaining whatever its reason.
_NEEDS_NO_EXPLAINING = frozenset({"unrelated", "unknown", "related", "sibling"})


def answer_of(written: Written, keys: Mapping[str, str]) -> Answer:
    return Answer(written.text, written.place, written.term.form, keys[written.term.form])


def grid_of(
    pads: Sequence[Sequence[Written]], findings: Mapping[Couple, Finding], keys: Mapping[str, str], language: Language
) -> Grid:
    first, second = pads
    cells = [
        Pair(
            *(a.text, b.text, a.place, b.place, finding.verdict, finding.confidence),
            word_reason(finding, (a.text, a.term), (b.text, b.term), language),
        )
        for a in first
        for b in second
        if _worth_telling(finding := findings[couple(a.term, b.term)], a.term, b.term)
    ]
    notes = [note for number, pad in enumerate(pads) for note in _notes(pad, number, keys, language)]
    answers_a, answers_b = (tuple(answer_of(written, keys) for written in pad) for pad in pads)
    return Grid(answers_a, answers_b, tuple(cells), tuple(notes))


def _worth_telling(finding: Finding, a: Term, b: Term) -> bool:
    """Players expect no word on `apple` and `pear`, but do on `red wine` and `white wine`."""
    if finding.verdict is not Verdict.NO or finding.confidence >= _NEARLY or finding.code not in _NEEDS_NO_EXPLAINING:
        return True
    return finding.code == "sibling" and any(x.lemmas == y.lemmas for x in a.phrase.words for y in b.phrase.words)


def _notes(pad: Sequence[Written], number: int, keys: Mapping[str, str], language: Language) -> Iterator[Note]:
    firsts: dict[str, Written] = {}
    for written in pad:
        first = firsts.setdefault(keys[written.term.form], written)
        if first is not written:
            yield Note("repeated", sentence("repeated", language, a=written.text, b=first.text), number, written.place)
        elif written.term.unknown:
            word = next(word.text for word in written.term.phrase.words if word.spelling is Spelling.UNKNOWN)
            yield Note("unknown_word", sentence("unknown_word", language, word=word), number, written.place)
