"""From the notepads of a round to the grids that the engine scores."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from overens.engine.grid import Answer, Grid, Note, Pair
from overens.engine.verdicts import Language, Verdict
from overens.matcher.decide.reasons import Finding, sentence, word_reason
from overens.matcher.pipeline import Written
from overens.matcher.read.words import Spelling

__all__ = ["answer_of", "grid_of"]


def answer_of(written: Written, keys: Mapping[str, str], line: int | None = None) -> Answer:
    return Answer(written.text, written.place, written.term.form, keys[written.term.form], line)


def grid_of(
    pads: Sequence[Sequence[Written]],
    findings: Iterator[Finding],
    lines: Iterator[int | None],
    keys: Mapping[str, str],
    language: Language,
) -> Grid:
    """Takes a finding for each cross pair, a row at a time, and a line for each answer."""
    cells = [
        Pair(
            *(a.text, b.text, a.place, b.place, finding.verdict, finding.confidence),
            word_reason(finding, (a.text, a.term), (b.text, b.term), language),
        )
        for (a, b), finding in zip(product(*pads), findings, strict=False)
        if finding.verdict is not Verdict.NO or finding.claimable
    ]
    notes = [note for number, pad in enumerate(pads) for note in _notes(pad, number, keys, language)]
    answers_a, answers_b = (tuple(answer_of(written, keys, next(lines)) for written in pad) for pad in pads)
    return Grid(answers_a, answers_b, tuple(cells), tuple(notes))


def _notes(pad: Sequence[Written], number: int, keys: Mapping[str, str], language: Language) -> Iterator[Note]:
    firsts: dict[str, Written] = {}
    for written in pad:
        first = firsts.setdefault(keys[written.term.form], written)
        if first is not written:
            yield Note("repeated", sentence("repeated", language, a=written.text, b=first.text), number, written.place)
        elif (term := written.meant.senses[0]).unknown and not written.meant.pictured:
            word = next(word.text for word in term.phrase.words if word.spelling is Spelling.UNKNOWN)
            yield Note("unknown_word", sentence("unknown_word", language, word=word), number, written.place)
