"""Tables as spreadsheets save them: CSV or TSV with any usual separator, and perhaps a title above the header."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

__all__ = ["DELIMITERS", "Header", "QuoteError", "headers", "lines_of", "records"]

DELIMITERS = "\t;|,"  # of several in one header, the first here separates its cells

_QUOTED = re.compile(rf'(?<![^ {DELIMITERS}])(?:"[^"]*")+')


class QuoteError(ValueError):
    """A quotation mark in the row that begins on this line is not closed where its cell ends."""

    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


@dataclass(frozen=True)
class Header:
    """`line` counts from 1. The `names` are the `titles` in lower case, with no quotation marks or stray spaces."""

    line: int
    delimiter: str
    titles: list[str]
    names: list[str]
    padded: bool  # a space follows a separator, as when it is typed by hand


def lines_of(text: str) -> list[str]:
    """The fences round a file that was pasted from a chat become blank lines."""
    return ["" if line.startswith("```") else line for line in text.split("\n")]


def headers(lines: Sequence[str]) -> Iterator[Header]:
    """Each line that is not blank, read as if it were the header. The caller knows which names it is looking for."""
    for number, line in enumerate(lines, 1):
        if line.strip(f" {DELIMITERS}"):
            # `csv.Sniffer` is of no use here: a line of a few hundred quotation marks keeps it busy without end.
            bare = _QUOTED.sub('""', line)
            delimiter = next((mark for mark in DELIMITERS if mark in bare), DELIMITERS[0])
            try:
                ((_, titles),) = _rows([line], number, delimiter)
            except QuoteError:  # It may be a title. If it is the header, `records` refuses it.
                titles = line.split(delimiter)
            names = [" ".join(title.split()).casefold().strip('" ') for title in titles]
            yield Header(number, delimiter, titles, names, f"{delimiter} " in bare)


def records(lines: Sequence[str], header: Header) -> list[tuple[int, list[str]]]:
    """The rows below the header, each with the line on which it begins. The header's cells must end on its own line."""
    _rows(lines[header.line - 1 : header.line], header.line, header.delimiter)
    return _rows(lines[header.line :], header.line + 1, header.delimiter)


def _rows(lines: Sequence[str], first: int, delimiter: str) -> list[tuple[int, list[str]]]:
    try:
        return list(_parse(lines, first, delimiter, '"'))
    except QuoteError:
        if delimiter != "\t":
            raise
        return list(_parse(lines, first, delimiter, None))  # Among tabs, quotation marks are often only punctuation.


def _parse(lines: Sequence[str], first: int, delimiter: str, quote: str | None) -> Iterator[tuple[int, list[str]]]:
    # Spaces that pad a closing quote would be a fault to the csv module.
    text = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', "\n".join(lines), flags=re.M)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, quotechar=quote, skipinitialspace=True, strict=True)
    line = first
    try:
        for cells in reader:
            yield line, cells
            line = first + reader.line_num
    except csv.Error:
        raise QuoteError(line) from None
