"""`overens match --file`: a table of pairs in, and the same table with verdicts out."""

import codecs
import csv
import shutil
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pydantic import ValidationError
from tqdm import tqdm

from overens.api import errors
from overens.api.cli.shared import CommandError, decoded, plain, read_input, shown_name
from overens.api.cli.tables import read_table
from overens.engine.verdicts import Judgement
from overens.matcher import Referee
from overens.matcher.jobs.doubts import MAX_DOUBTS
from overens.matcher.requests import MatchRequest, Request

__all__ = ["PairTable", "judged", "read_pairs", "write_table"]

_READ = ("a", "b", "question", "language")
_ADDED = ("verdict", "confidence", "code", "reason")
_FORMULA_SIGNS = ("=", "+", "-", "@")


@dataclass(frozen=True)
class PairTable:
    """A table is `marked` if it was not plain UTF-8. Then it came from a spreadsheet that needs a byte order mark."""

    delimiter: str
    titles: list[str]
    rows: list[list[str]]
    pairs: list[MatchRequest]
    marked: bool


def read_pairs(file: str, defaults: Request) -> PairTable:
    """Every row is checked before any is judged, so that a fault in the last one costs no wait."""
    data, name = read_input(file), shown_name(file)
    table = read_table(decoded(data, name), name, required=("a", "b"), optional=_READ)
    if table is None:
        raise CommandError(f"{name} has no header with the columns a and b. Begin it with the line: a,b,question")
    rows = {line: cells for line, cells in table.rows.items() if any(map(str.strip, cells))}
    pairs = [_pair(table.names, cells, defaults, f"{name}, line {line}") for line, cells in rows.items()]
    marked = data.startswith(codecs.BOM_UTF8) or data.decode(errors="ignore").encode() != data
    return PairTable(table.delimiter, table.titles, [*rows.values()], pairs, marked)


def judged(referee: Referee, pairs: list[MatchRequest]) -> Iterator[Judgement]:
    """In batches that one second opinion can cover. A terminal shows a progress bar."""
    columns, rows = shutil.get_terminal_size()  # tqdm alone would draw nothing on a terminal that reports no size.
    with tqdm(total=len(pairs), unit=" pairs", disable=None, leave=False, ncols=columns, nrows=rows) as bar:
        for start in range(0, len(pairs), MAX_DOUBTS):
            results = referee.matches(pairs[start : start + MAX_DOUBTS]).results
            bar.update(len(results))
            if sys.stdout.isatty():
                bar.clear()
            yield from results
            bar.refresh()


def write_table(table: PairTable, judgements: Iterable[Judgement]) -> None:
    """With the separator that it came with. The verdicts of an earlier run are replaced."""
    names = table.titles
    kept = range(len(names) - len(_ADDED) if tuple(names[-len(_ADDED) :]) == _ADDED else len(names))
    sys.stdout.write("\ufeff" * table.marked)
    writer = csv.writer(sys.stdout, delimiter=table.delimiter, lineterminator="\n")
    writer.writerow([*(_inert(names[place]) for place in kept), *_ADDED])
    for cells, said in zip(table.rows, judgements, strict=True):
        own = (_inert(cells[place]) for place in kept)
        writer.writerow([*own, said.verdict, said.confidence, said.reason.code, _inert(said.reason.text)])


def _pair(names: list[str], cells: list[str], defaults: Request, place: str) -> MatchRequest:
    given = {name: text for name, cell in zip(names, cells, strict=True) if (text := cell.strip())}
    try:
        return MatchRequest.model_validate(
            {"a": "", "b": "", **dict(defaults), **{n: given[n] for n in _READ if n in given}}
        )
    except ValidationError as error:
        raise CommandError(f"{place}: {errors.invalid(error.errors())}") from None


def _inert(cell: str) -> str:
    """A spreadsheet would run a cell that begins like a formula, unless an apostrophe comes first."""
    cell = plain(cell)
    return f"'{cell}" if unicodedata.normalize("NFKC", cell).lstrip().startswith(_FORMULA_SIGNS) else cell
