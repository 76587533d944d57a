"""A table that is given to a command."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from overens.api.cli.shared import CommandError
from overens.data.table_file import QuoteError, headers, lines_of, records

__all__ = ["Table", "read_table"]


@dataclass(frozen=True)
class Table:
    """`titles` are the header's cells as written. Each row is under its line's number, with a cell for each title."""

    delimiter: str
    titles: list[str]
    rows: dict[int, list[str]]

    @property
    def names(self) -> list[str]:
        return [*map(_name, self.titles)]

    def column(self, title: str) -> dict[int, str]:
        place = self.names.index(_name(title))
        return {line: cells[place] for line, cells in self.rows.items()}


def read_table(text: str, file: str, required: Sequence[str], optional: Sequence[str] = ()) -> Table | None:
    """The rows under the first line that has the required columns, or None if no line has."""
    lines, wanted = lines_of(text), {*map(_name, required)}
    for header in headers(lines):
        above = replace(header, line=0)
        try:
            ((_, titles),) = records([lines[header.line - 1]], above)
        except QuoteError:
            continue
        if wanted <= {*(names := [*map(_name, titles)])}:
            break
    else:
        return None
    if twice := sorted(name for name in {*wanted, *optional} if names.count(name) > 1):
        raise CommandError(f"{file}, line {header.line}: there are two columns named {twice[0]}.")
    try:
        rows = records(lines, header)
    except QuoteError as error:
        raise CommandError(f"{file}, line {error.line}: a quotation mark is not closed where its cell ends.") from None
    width = len(titles)
    if line := next((line for line, cells in rows if any(map(str.strip, cells[width:]))), None):
        raise CommandError(
            f"{file}, line {line}: there are more cells than columns. Put quotation marks round a cell that holds "
            f"{header.delimiter!r}."
        )
    return Table(header.delimiter, titles, {line: (cells + [""] * width)[:width] for line, cells in rows})


def _name(title: str) -> str:
    return " ".join(title.split()).casefold()
