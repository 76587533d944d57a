"""Stands in for a referee that keeps failing on a round: equal text matches, and the table can claim the rest."""

from collections.abc import Sequence

from overens.engine.game import Hearing
from overens.engine.grid import Answer, Grid, Note, Pair
from overens.engine.verdicts import Reason, Verdict

__all__ = ["grids"]

_SAME = {"en": "Both wrote the same.", "pl": "Obie odpowiedzi są takie same."}
_NOTE = {
    "en": "The referee failed in this round, so only identical answers were counted. Claim any other pair.",
    "pl": "Sędzia zawiódł w tej rundzie, więc policzono tylko identyczne odpowiedzi. Pozostałe pary zgłoście sami.",
}


def grids(hearing: Hearing) -> tuple[Grid, ...]:
    return tuple(_grid(_answers(a), _answers(b), hearing.language) for a, b in hearing.notepads)


def _answers(notepad: Sequence[str]) -> tuple[Answer, ...]:
    """One that is written twice counts once."""
    answers: dict[str, Answer] = {}
    for index, text in enumerate(notepad):
        if form := " ".join(text.casefold().split()):
            answers.setdefault(form, Answer(text, index, form, form))
    return tuple(answers.values())


def _grid(first: tuple[Answer, ...], second: tuple[Answer, ...], language: str) -> Grid:
    same = Reason("same", _SAME[language])
    equal = [(a, b) for a in first for b in second if a.form == b.form]
    cells = tuple(Pair(a.text, b.text, a.index, b.index, Verdict.MATCH, 1.0, same) for a, b in equal)
    return Grid(first, second, cells, tuple(Note("referee_failed", _NOTE[language], 0, a.index) for a in first[:1]))
