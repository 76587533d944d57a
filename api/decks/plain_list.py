"""Reads a deck that has one question a line, and refuses lines that seem to hold anything else."""

import re
from collections.abc import Iterator

from overens.api.decks.cells import NO, QUESTION, YES, Row, checked, heads_adults, name, tidy
from overens.api.decks.faults import DeckError
from overens.data.table_file import DELIMITERS

__all__ = ["read_list"]

_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_BULLET = re.compile(r"(?:(?P<number>\d+[.)])|(?P<dash>[-*•–]))\s+")
_COMMENT = re.compile(r"#(?!\d)|//|[-=_*]{3,}")
_HEADING = re.compile(r"\w+|\w+( \w+)?:")  # in a list of questions, though not in one of topics
_NEXT_CELL = re.compile(r"\?(?: ?[;|\t] ?|,(?=\w))(.+)")
_ANSWER = re.compile(r"(?i:a|odp\.?|odpowied(ź|zi)|answers?):")
_AFTER_QUESTION = re.compile(r"\?(?: ?[;,|:=/→–—-]+ ?| (?=[a-ząćęłńóśźż]|(?i:a|odp\.?|odpowiedź|answers?):))(.*[^?])$")


def read_list(lines: list[str], start: int) -> Iterator[tuple[int, Row]]:
    """The lines after `start`, less their numbering and the quotes and empty cells that a spreadsheet adds."""
    stripped = [(n, line.strip().strip(f" {DELIMITERS}")) for n, line in enumerate(lines[start:], start + 1)]
    filled = [(n, line) for n, line in stripped if tidy(line) and not re.fullmatch("sep=?", line)]
    filled = _without_bullets([(n, line) for n, line in filled if name(line) not in QUESTION])
    if filled and _COMMENT.match(filled[0][1]):
        raise DeckError("comment", *filled[0])
    if not start and _looks_like_a_table([_QUOTED.sub("q", line) for _, line in filled]):
        raise DeckError("no_header", filled[0][0])
    asks = 2 * sum(line.endswith("?") for _, line in filled) >= len(filled)
    previous = ""
    for number, line in filled:
        if line.startswith('"') and line.count('"') % 2 and "”" not in line:
            raise DeckError("quote", number)
        quoted = _QUOTED.fullmatch(line)
        if question := tidy(quoted[1].replace('""', '"') if quoted else line):
            row = checked(number, question, adult=False)
            if _COMMENT.match(line):
                raise DeckError("comment", number, line)
            if not quoted and (answer := _answer_in(line, previous)):
                raise DeckError("answers", number, answer)
            if asks and not start and _HEADING.fullmatch(line):
                raise DeckError("stray", number, line)
            yield number, row
            previous = question


def _without_bullets(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """One bullet alone may be a part of its question, as in "1. maja"."""
    bullets = [_BULLET.match(line) for _, line in lines]
    if sum(map(bool, bullets)) < 2:
        return lines
    kinds = [bullet and bullet.lastgroup for bullet in bullets]
    for (number, _), kind in zip(lines, kinds, strict=True):
        if kind != kinds[0]:
            raise DeckError("bullets", number)
    return [(number, _BULLET.sub("", line, count=1)) for number, line in lines]


def _looks_like_a_table(lines: list[str]) -> bool:
    """Prose puts a space after a comma, and seldom has a semicolon; a table has its separator in line after line."""
    cells = [re.split(r"[\t|]|[;,](?!\s)|;(?![^?]{0,300}\?$)", line) for line in lines]
    split = [row for row in cells if len(row) > 1]
    flagged = any(heads_adults(row[-1]) or name(row[-1]) in YES | NO - {""} for row in split)
    return flagged or any(map(heads_adults, lines[:1])) or (len(split) > 1 and 2 * len(split) > len(lines))


def _answer_in(line: str, previous: str) -> str | None:
    """What follows the question on its line, or the whole line if it seems to answer the one before."""
    if after := _AFTER_QUESTION.search(tidy(line)) or _NEXT_CELL.search(line):
        return tidy(after[1])
    if not line.endswith("?") and (after := re.search(r"(?:[\t|]|;(?=.*;))(.+)", line)):
        return tidy(after[1])
    follows = previous.endswith("?") and previous[0].isupper() and line[0].islower() and not line.endswith("?")
    return line if follows or _ANSWER.match(line) else None
