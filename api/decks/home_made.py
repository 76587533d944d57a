"""Reads a home-made deck: a question a line, or a table with a `question` column, as spreadsheets save them."""

import re
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from overens.api.decks.cells import QUESTION, Row, heads_adults, heads_questions, name
from overens.api.decks.columns import read_table
from overens.api.decks.faults import DeckError
from overens.api.decks.language import language_of
from overens.api.decks.plain_list import read_list
from overens.data.table_file import Header, headers, lines_of
from overens.data.text_file import decode
from overens.engine.verdicts import Language

__all__ = ["MAX_BYTES", "DeckError", "Reading", "read_deck"]

MAX_BYTES = 256 * 1024
MAX_QUESTIONS = 3000

_TITLE_LINES = 20
_TITLE_LINES_OF_A_LIST = 3
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f\x7f]")
_NEVER_TYPED = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


class Reading(NamedTuple):
    rows: list[Row]
    ignored_columns: tuple[str, ...]
    language: Language | None


def read_deck(data: bytes) -> Reading:
    """The questions in the file's order. One that is repeated counts once, and is for adults if either copy is."""
    lines = _lines(data)
    header = _find_header(lines)
    if header and len(header.names) > 1:
        found, ignored = read_table(lines, header)
    else:
        found, ignored = list(read_list(lines, header.line if header else 0)), ()
    rows: dict[str, Row] = {}
    for line, row in found:
        first = rows.get(row.question.casefold(), row)
        rows[row.question.casefold()] = Row(first.question, first.adult or row.adult)
        if len(rows) > MAX_QUESTIONS:
            raise DeckError("too_big", line)
    if not rows:
        raise DeckError("empty")
    return Reading(list(rows.values()), ignored, language_of(list(rows)))


def _lines(data: bytes) -> list[str]:
    if len(data) > MAX_BYTES:
        raise DeckError("too_big")
    text = decode(data)
    if text is not None and _NEVER_TYPED.search(text):
        text = None
    if text is None and len(strays := list(_CONTROL.finditer(data))) in (1, 2, 3) and b"\n" in data:
        raise DeckError("control", data.count(b"\n", 0, strays[0].start()) + 1)
    if text is None or re.match(r'\s*(%PDF|\{\\rtf|<[?!]|<html|\[\s*["{\]]|\{\s*["}])', text):
        raise DeckError("not_text")
    return lines_of(text)


def _find_header(lines: list[str]) -> Header | None:
    """The likeliest header near the top: a title such as `Pytania` gives way to a `pytanie` column below it."""
    top = list(islice(headers(lines), _TITLE_LINES))
    likely = [replace(h, names=list(map(name, h.names))) for h in top if _is_header(h, lines[h.line - 1])]
    if not likely:
        return None
    header = max(likely, key=lambda h: (sum(map(bool, h.names)), bool(set(h.names) & set(QUESTION[:2]))))
    title = [h.line for h in top if h.line < header.line]
    # A table's first line may be a title that asks something. Any other question above the header would be lost.
    listed = sum(map(bool, header.names)) == 1
    lost = [line for line in title[0 if listed else 1 :] if "?" in lines[line - 1]]
    if lost or (listed and len(title) > _TITLE_LINES_OF_A_LIST):
        raise DeckError("above_header", (lost or title)[0])
    return header


def _is_header(header: Header, line: str) -> bool:
    """Sentences such as "Pytania, które zadają dzieci" only look like headers."""
    sentence = line.rstrip().endswith("?") or len(header.names[-1].split()) > 2
    prose = header.delimiter in ",;" and header.padded and sentence
    return any(map(heads_questions, header.names)) and (not prose or any(map(heads_adults, header.names)))
