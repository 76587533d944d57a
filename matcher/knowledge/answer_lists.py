"""For a question, the answers that people are likely to give. `docs/concepts.md` describes the files."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from overens.matcher._paths import DATA
from overens.matcher.knowledge.lines import fault, numbered_lines, wordings
from overens.matcher.lang.letters import fold
from overens.matcher.requests import MAX_ANSWER

__all__ = ["AnswerLists", "Lines", "check_file", "question_key"]

_BUNDLED = DATA / "answers"
_MAX_LINES = 100
_MAX_WORDINGS = 20
_KEPT = re.compile(r"[^\W_]|\+|(?<=\w)#|(?<=\d)[-*/×÷^](?=\d)")

Lines = tuple[tuple[str, ...], ...]


class _Source(NamedTuple):
    """A list as it stands in its file, below the line of its question."""

    path: Path
    number: int
    question: str
    rows: list[str]


def question_key(question: str) -> str:
    """What is left of a question once its case, diacritics, spaces and punctuation are gone.

    `C++` is not `C#`, and `2+2` is neither `2-2` nor `22`.
    """
    return "".join(_KEPT.findall(fold(unicodedata.normalize("NFKC", question).casefold())))


class AnswerLists:
    """The bundled lists and those in `files`. A later list for a question replaces an earlier one."""

    def __init__(self, files: Iterable[str | Path] = ()) -> None:
        self._own: dict[str, _Source] = {}
        for path in map(Path, files):
            check_file(path)
            self._own |= _read(path)

    @property
    def own(self) -> list[str]:
        """The questions of `files`."""
        return [source.question for source in self._own.values()]

    def bundled(self) -> list[tuple[str, str]]:
        """The bundled questions, each with the code of its language."""
        return [(source.question, source.path.parent.name) for source in _bundled().values()]

    def lines(self, question: str) -> Lines:
        """One thing a line, the commonest first, each with its plainest wording first. Empty if there is no list."""
        key = question_key(question)
        source = self._own.get(key) or _bundled().get(key)
        return tuple(tuple(wordings(row, source.path, source.number)) for row in source.rows) if source else ()


def check_file(path: Path) -> None:
    """Raise an error that names the first faulty line, if there is one."""
    places: dict[str, int] = {}
    questions: dict[str, int] = {}
    for number, line in numbered_lines(path):
        if line.startswith("#"):
            key, places = question_key(line), {}
            if not key:
                raise fault(path, number, "expected a question after the '#'.")
            if (first := questions.setdefault(key, number)) != number:
                raise fault(path, number, f"this question already has a list, on line {first}.")
            continue
        if not questions:
            raise fault(path, number, f"expected a question that begins with '#'; found '{line[:80]}'.")
        found = wordings(line, path, number)
        if "|" in line or line.endswith("?") or not found:
            raise fault(path, number, f"expected wordings between commas, or '#' and a question; found '{line[:80]}'.")
        if len(found) > _MAX_WORDINGS or max(map(len, found)) > MAX_ANSWER:
            raise fault(path, number, f"a line holds at most {_MAX_WORDINGS} wordings of {MAX_ANSWER} characters.")
        for wording in found:
            if (first := places.setdefault(wording.casefold(), number)) != number:
                raise fault(path, number, f"'{wording}' is already on line {first} of the same list.")
    if not questions:
        raise fault(path, 1, "expected a question that begins with '#'; the file is empty.")
    for source in _read(path).values():
        if not 0 < len(source.rows) <= _MAX_LINES:
            raise fault(path, source.number, f"a question needs 1 to {_MAX_LINES} answers, not {len(source.rows)}.")


@cache
def _bundled() -> dict[str, _Source]:
    """The deck's own lists go last, so that they win."""
    paths = sorted(_BUNDLED.glob("*/*.txt"), key=lambda path: (path.name.startswith("cards-"), path))
    return {key: source for path in paths for key, source in _read(path).items()}


def _read(path: Path) -> dict[str, _Source]:
    sources: list[_Source] = []
    for number, line in numbered_lines(path):
        if line.startswith("#"):
            sources.append(_Source(path, number, line.lstrip("# "), []))
        else:
            sources[-1].rows.append(line)
    return {question_key(source.question): source for source in sources}
