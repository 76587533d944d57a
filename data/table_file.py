"""Tables as spreadsheets save them: CSV or TSV with any usual separator, and perhaps a title above the header."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

__all__ = ["DELIMITERS", "Header", "QuoteError", "headers", "records"]

DELIMITERS = "\t;|,"  # of several in one header, the first here separates its cells

_SNIFFED = 500  # characters of a line, since sniffing takes quadratic time


class QuoteError(ValueError):
    """A quotation mark in the row that begins on this line is not closed where its cell ends."""

    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


@dataclass(frozen=True)
class Header:
    """`line` counts from 1. The `names` are in lower case, with no quotation marks or stray spaces."""

    line: int
    delimiter: str
    names: list[str]


def headers(lines: Sequence[str]) -> Iterator[Header]:
    """Each line that is not blank, read as if it were the header. The caller knows which names it is looking for."""
    sniffer = csv.Sniffer()
    sniffer.preferred = list(DELIMITERS)
    for number, line in enumerate(lines, 1):
        if line.strip(f" {DELIMITERS}"):
            try:
                delimiter = sniffer.sniff(line[:_SNIFFED], DELIMITERS).delimiter
            except csv.Error:  # The line is a single cell.
                delimiter = DELIMITERS[0]
            yield Header(number, delimiter, [" ".join(n.split()).casefold().strip('" ') for n in line.split(delimiter)])


def records(lines: Sequence[str], header: Header) -> list[tuple[int, list[str]]]:
    """The rows below the header, each with the line on which it begins."""
    try:
        return list(_parse(lines, header, '"'))
    except QuoteError:
        if header.delimiter != "\t":
            raise
        return list(_parse(lines, header, None))  # In tab-separated text, quotation marks are often only punctuation.


def _parse(lines: Sequence[str], header: Header, quote: str | None) -> Iterator[tuple[int, list[str]]]:
    # Spaces that pad a closing quote would be a fault to the csv module.
    text = re.sub(rf'" +(?={re.escape(header.delimiter)}|$)', '"', "\n".join(lines[header.line :]), flags=re.M)
    reader = csv.reader(
        io.StringIO(text), delimiter=header.delimiter, quotechar=quote, skipinitialspace=True, strict=True
    )
    line = header.line + 1
    try:
        for cells in reader:
            yield line, cells
            line = header.line + reader.line_num + 1
    except csv.Error:
        raise QuoteError(line) from None
