"""Reads a home-made deck: a question a line, or a table with a `question` column, as spreadsheets save them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from overens.data.table_file import DELIMITERS, Header, QuoteError, headers, records
from overens.data.text_file import decode

__all__ = ["MAX_BYTES", "DeckError", "Row", "read_questions"]

MAX_BYTES = 256 * 1024
MAX_QUESTIONS = 3000
MAX_LENGTH = 300

_TITLE_LINES = 20
_QUESTION = ("question", "pytanie", "questions", "pytania")
_ADULT = {"adult", "adults", "adults only", "for adults", "18+", "dorośli", "dla dorosłych", "dla doroslych"}
_YES = {"yes", "y", "true", "1", "1.0", "1,0", "x", "tak", "t", "prawda", "18+", "adult", "✓"}
_NO = {"", "no", "n", "false", "0", "0.0", "0,0", "nie", "f", "fałsz", "falsz", "-"}
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f\x7f]")
_NEVER_TYPED = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')

_FAULTS = {
    "not_text": (
        "this is not a text file; save it as CSV or plain text, best in UTF-8",
        "to nie jest plik tekstowy; zapisz go jako CSV albo zwykły tekst, najlepiej w UTF-8",
    ),
    "control": (
        "there is a control character; remove it, or save the file as CSV or plain text",
        "jest tu znak sterujący; usuń go albo zapisz plik jako CSV lub zwykły tekst",
    ),
    "too_big": ("a deck holds at most 3,000 questions in 256 KiB", "talia mieści najwyżej 3000 pytań w 256 KiB"),
    "empty": ("the deck is empty: it has no questions", "talia jest pusta: nie ma w niej pytań"),
    "no_header": (
        "this looks like a table, but no column is headed 'question' or 'pytanie'",
        "to wygląda na tabelę, ale żadna kolumna nie ma nagłówka „pytanie” ani „question”",
    ),
    "two_columns": ("two columns have the same heading; keep one", "dwie kolumny mają ten sam nagłówek; zostaw jedną"),
    "quote": ("a quotation mark is not closed where its cell ends", "cudzysłów nie zamyka się na końcu komórki"),
    "extra_cells": (
        "there are more cells than headings; put a question that holds '{}' in quotation marks",
        "komórek jest więcej niż nagłówków; pytanie ze znakiem „{}” ujmij w cudzysłów",
    ),
    "no_question": ("the question is missing", "brakuje pytania"),
    "too_long": ("the question has {} characters; the limit is 300", "liczba znaków w pytaniu to {}, a limit to 300"),
    "adult": ("the adult column says '{}'; write yes or no", "w kolumnie „adult” jest „{}”; wpisz tak albo nie"),
}


class DeckError(ValueError):
    """What is wrong with a deck and on which line, in English and in Polish."""

    def __init__(self, fault: str, line: int | None = None, found: object = "") -> None:
        en, pl = (text.format(found) for text in _FAULTS[fault])
        self.line = line
        self.en = f"Line {line}: {en}." if line else f"{en[0].upper()}{en[1:]}."
        self.pl = f"Wiersz {line}: {pl}." if line else f"{pl[0].upper()}{pl[1:]}."
        super().__init__(self.en)


class Row(NamedTuple):
    question: str
    adult: bool


def read_questions(data: bytes) -> list[Row]:
    """The questions in the file's order. One that is repeated counts once, and is for adults if either copy is."""
    if len(data) > MAX_BYTES:
        raise DeckError("too_big")
    text = decode(data)
    if text is not None and _NEVER_TYPED.search(text):
        text = None
    if text is None and len(strays := list(_CONTROL.finditer(data))) in (1, 2, 3) and b"\n" in data:
        raise DeckError("control", data.count(b"\n", 0, strays[0].start()) + 1)
    if text is None or re.match(r'\s*(%PDF|\{\\rtf|<[?!]|<html|\[\s*["{\]]|\{\s*["}])', text):
        raise DeckError("not_text")
    lines = ["" if line.startswith("```") else line for line in text.split("\n")]  # as pasted from a chat
    header = _find_header(lines)
    rows: dict[str, Row] = {}
    for line, row in _table(lines, header) if header and len(header.names) > 1 else _list(lines, header):
        if len(row.question) > MAX_LENGTH:
            raise DeckError("too_long", line, len(row.question))
        first = rows.get(row.question.casefold(), row)
        rows[row.question.casefold()] = Row(first.question, first.adult or row.adult)
        if len(rows) > MAX_QUESTIONS:
            raise DeckError("too_big", line)
    if not rows:
        raise DeckError("empty")
    return list(rows.values())


def _tidy(cell: str) -> str:
    text = " ".join(cell.replace("\u200b", "").split())
    # Normalising takes quadratic time on a run of accents, so a cell too long to be a question is left as it is.
    return unicodedata.normalize("NFC", text) if len(text) <= 2 * MAX_LENGTH else text


def _name(cell: str) -> str:
    return _tidy(cell).casefold().strip("\"':*# ")


def _find_header(lines: list[str]) -> Header | None:
    """The likeliest header near the top: a title such as `Pytania` gives way to a `pytanie` column below it."""
    top = [replace(h, names=list(map(_name, h.names))) for h in islice(headers(lines), _TITLE_LINES)]
    # "Questions, questions: what do children ask?" is a question, not a header.
    likely = [h for h in top if set(h.names) & set(_QUESTION) and not lines[h.line - 1].rstrip().endswith("?")]
    return max(likely, key=lambda h: (sum(map(bool, h.names)), bool(set(h.names) & set(_QUESTION[:2]))), default=None)


def _column(header: Header, names: tuple[str, ...] | set[str]) -> int | None:
    found = [index for index, name in enumerate(header.names) if name in names]
    if len(found) > 1:
        raise DeckError("two_columns", header.line)
    return found[0] if found else None


def _list(lines: list[str], header: Header | None) -> Iterator[tuple[int, Row]]:
    """One question a line, less the quotes and empty cells that a spreadsheet puts around a single column."""
    start = header.line if header else 0
    stripped = [(n, line.strip().strip(f" {DELIMITERS}")) for n, line in enumerate(lines[start:], start + 1)]
    filled = [(number, line) for number, line in stripped if line and not re.fullmatch("sep=?", line)]
    if header is None and _looks_like_a_table([_QUOTED.sub("q", line) for _, line in filled]):
        raise DeckError("no_header", filled[0][0])
    for number, line in filled:
        if line.startswith('"') and line.count('"') % 2 and "”" not in line:
            raise DeckError("quote", number)
        quoted = _QUOTED.fullmatch(line)
        question = _tidy(quoted[1].replace('""', '"') if quoted else line)
        if question and _name(question) not in _QUESTION:
            yield number, Row(question, adult=False)


def _looks_like_a_table(lines: list[str]) -> bool:
    """Prose puts a space after a comma or a semicolon; a table does not, line after line."""
    cells = [re.split(r"\t|[;,|](?!\s)", line) for line in lines]
    split = [row for row in cells if len(row) > 1]
    flagged = any(_name(row[-1]) in _ADULT | _YES | _NO - {""} for row in split)
    return (
        flagged or any(_name(line) in _ADULT for line in lines[:1]) or (len(split) > 1 and 2 * len(split) > len(lines))
    )


def _table(lines: list[str], header: Header) -> Iterator[tuple[int, Row]]:
    question_at, adult_at = _column(header, _QUESTION) or 0, _column(header, _ADULT)
    for line, cells in _records(lines, header):
        if not any(cell.strip(". ") and not cell.strip(". ").isdigit() for cell in cells):
            continue  # a blank row, numbered or not
        if any(cells[len(header.names) :]):
            raise DeckError("extra_cells", line, header.delimiter)
        cells += [""] * len(header.names)
        question, adult = cells[question_at], "" if adult_at is None else cells[adult_at]
        if _name(question) in _QUESTION:
            continue  # the header again, where two files were joined
        if not question:
            raise DeckError("no_question", line)
        flag = unicodedata.normalize("NFKC", adult[:40]).casefold().rstrip(".")
        if flag not in _YES | _NO:
            raise DeckError("adult", line, adult[:40])
        yield line, Row(question, flag in _YES)


def _records(lines: list[str], header: Header) -> list[tuple[int, list[str]]]:
    try:
        return [(line, list(map(_tidy, cells))) for line, cells in records(lines, header)]
    except QuoteError as error:
        raise DeckError("quote", error.line) from None
