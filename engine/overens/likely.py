"""The common answers that nobody wrote."""

import re
from collections.abc import Sequence
from itertools import islice

from overens.engine.game import Lines
from overens.engine.grid import Grid

__all__ = ["unwritten"]

_COMMON = 12  # lines from the top of the list
_SHOWN = 5
_STEM = re.compile(r"\b(?:\w{3}(?=[aeiouys]\b)|\w{1,4})")
_PLAIN = str.maketrans("ąćęłńóśźż", "acelnoszz")


def unwritten(lines: Lines, grids: Sequence[Grid]) -> tuple[str, ...]:
    """The plainest wordings of the commonest lines on which no answer lies.

    To be safe, a line also counts as written when one answer has all the word stems of one of its wordings, or the
    other way round: `parasolka` and `duży parasol` both rule out `parasol`.
    """
    answers = [answer for grid in grids for answer in (*grid.a, *grid.b)]
    placed = {answer.line for answer in answers}
    written = {stems for answer in answers if (stems := _stems(answer.text))}
    known = {stem for stems in written for stem in stems}

    def is_written(line: Sequence[str]) -> bool:
        wordings = [stems for stems in map(_stems, line) if not known.isdisjoint(stems)]
        return any(ours <= theirs or theirs <= ours for ours in wordings for theirs in written)

    unplaced = (line for place, line in enumerate(lines[:_COMMON]) if line and place not in placed)
    return tuple(islice((line[0] for line in unplaced if not is_written(line)), _SHOWN))


def _stems(text: str) -> frozenset[str]:
    """The first four letters of its words, less diacritics and a last vowel or `s`: `koty` and `kot` give `kot`."""
    return frozenset(_STEM.findall(text.casefold().translate(_PLAIN)))
