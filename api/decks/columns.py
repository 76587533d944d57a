"""Reads a deck that is a table, and refuses one whose cells seem to have slipped or to say more than we read."""

import re
from collections.abc import Callable

from overens.api.decks.cells import NO, QUESTION, YES, Row, checked, flag, heads_adults, heads_questions, name, tidy
from overens.api.decks.faults import DeckError
from overens.data.table_file import Header, QuoteError, records

__all__ = ["read_table"]

_AUDIENCE = re.compile(r"adult|doros[lł]|dorośl|18|dzieci|\b(kids?|child\w*|age|wiek|audience|dla kogo)\b")
_SPICY = re.compile(r"spicy|naughty|eroti(c|ca)|pikantne|sprośne|eroty(ka|czne)|xxx|🔞")
_RATING = re.compile(r"[gur]|pg|(pg|nc|r|pegi)[ -]?\d\d?|12a|tv-(y7?|g|pg|14|ma)|\d\d? ?\+|b/o")
_CLAUSE = re.compile(r"(gdy|kiedy|któr\w+|że|żeby|aby|gdzie|jeśli|co|czego|a|ale|bo|when|which|who|but|and|or|if) ")

_Records = list[tuple[int, list[str]]]


def read_table(lines: list[str], header: Header) -> tuple[list[tuple[int, Row]], tuple[str, ...]]:
    """The rows with their lines, and the headings of the columns that hold something but were not read."""
    question_at = _column(header, lambda heading: heading in QUESTION)
    if question_at is None:
        question_at = _column(header, heads_questions) or 0
    adult_at = _column(header, heads_adults)
    width = len(header.names)
    table = [(line, cells) for line, cells in _records(lines, header) if _holds_a_question(cells, question_at)]
    rows = []
    for line, cells in table:
        if any(cells[width:]):
            raise DeckError("extra_cells", line, header.delimiter)
        if not (question := _cell(cells, question_at)):
            raise DeckError("no_question", line)
        adult = _cell(cells, adult_at)
        row = checked(line, question, adult=flag(adult) in YES or heads_adults(adult))
        if not row.adult and flag(adult) not in NO:
            raise DeckError("adult", line, adult)
        settled = bool(adult) and (question_at, adult_at) == (0, 1)
        if not settled and _was_split(question, cells, lines[line - 1], header):
            raise DeckError("split", line, header.delimiter)
        rows.append((line, row))
    ignored: dict[int, list[tuple[int, str]]] = {}
    for line, cells in table:
        for at, cell in enumerate(cells):
            if cell and at not in (question_at, adult_at):
                ignored.setdefault(at, []).append((line, cell))
    shown = {at: tidy(header.titles[at]).strip('" ')[:40] or f"#{at + 1}" for at in sorted(ignored)}
    if adult_at is None:
        for at, heading in shown.items():
            if telling := _speaks_of_adults(header, at, ignored[at], len(table)):
                raise DeckError("unclear_column", telling, heading)
    return rows, tuple(shown.values())[:20]


def _column(header: Header, heads: Callable[[str], bool]) -> int | None:
    found = [index for index, heading in enumerate(header.names) if heads(heading)]
    if len(found) > 1:
        raise DeckError("two_columns", header.line)
    return found[0] if found else None


def _records(lines: list[str], header: Header) -> _Records:
    try:
        table = records(lines, header)
    except QuoteError as error:
        raise DeckError("quote", error.line) from None
    # Two stray quotation marks make one cell of all the rows between them.
    swallowed = re.compile(rf"\?{re.escape(header.delimiter)}.{{0,300}}\n")
    for line, cells in table:
        if any(map(swallowed.search, cells)):
            raise DeckError("quote", line)
    return [(line, list(map(tidy, cells))) for line, cells in table]


def _cell(cells: list[str], at: int | None) -> str:
    return cells[at] if at is not None and at < len(cells) else ""


def _holds_a_question(cells: list[str], question_at: int) -> bool:
    """False of a blank row, numbered or not, and of the header again, where two files were joined."""
    filled = any(cell.strip(". ") and not cell.strip(". ").isdigit() for cell in cells)
    return filled and not heads_questions(_cell(cells, question_at))


def _was_split(question: str, cells: list[str], line: str, header: Header) -> bool:
    """Whether a separator beside the question was meant as punctuation, as in `Co robisz, gdy pada?,`."""
    mark = header.delimiter
    if mark not in ",;" or f'"{question}' in line:
        return False
    line = tidy(line)
    after = line.partition(f"{question}{mark} ")[2]
    before = f"{mark} {question}" in line
    if question.endswith(("?", ".", "!", "…")):
        return before and not header.padded and question[0].islower()
    spaced = before or after[:1].isalnum()
    surplus = len(cells) > len(header.names)
    asks_elsewhere = any(cell.endswith("?") for cell in cells)
    if spaced:
        return not header.padded or surplus or asks_elsewhere or bool(_CLAUSE.match(after))
    return asks_elsewhere and (surplus or _CLAUSE.match(line.partition(f"{question}{mark}")[2]) is not None)


def _speaks_of_adults(header: Header, at: int, column: list[tuple[int, str]], rows: int) -> int | None:
    """The line on which a column that we would ignore seems to say that some questions are not for children."""
    values = {flag(cell) for _, cell in column}
    constant = values == {"1"} and len(column) == rows  # such as a level or a weight, which tells no rows apart
    ticked = values <= YES | NO and bool(values & YES) and not constant
    rated = 2 * sum(bool(_RATING.fullmatch(flag(cell))) for _, cell in column) > len(column)
    heading = name(header.names[at])
    if ticked or rated or _AUDIENCE.search(heading) or _SPICY.search(heading):
        return header.line
    return next((line for line, cell in column if heads_adults(cell) or _SPICY.fullmatch(flag(cell))), None)
