"""Labelled rounds: the bundled sets, and files in the same two formats."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from overens.data.table_file import QuoteError, headers, lines_of, records
from overens.data.text_file import decode
from overens.engine.scoring import Mode
from overens.matcher.requests import MAX_QUESTION, AnswerText, Keyword, LanguageChoice

__all__ = ["SETS", "Cell", "Round", "SetError", "read_rounds"]

SETS = Path(__file__).with_name("sets")

Cell = tuple[int, int]
_Pad = Annotated[list[AnswerText], Field(max_length=Mode.MOST.answer_limit)]


class SetError(Exception):
    """A labelled file cannot be read. The message names the file and the line."""


class Label(BaseModel):
    a: int
    b: int
    kind: Annotated[str, Keyword] = "other"


class Round(BaseModel):
    """Any cross pair that is not among `matches` or `unsure` is a non-match."""

    id: str = ""
    language: Annotated[Literal["pl", "en", "mixed", "auto"], Keyword] = "auto"
    question: str = Field("", max_length=MAX_QUESTION)
    a: _Pad
    b: _Pad
    matches: list[Label]
    traps: list[Label] = []
    unsure: list[Cell] = []

    @property
    def choice(self) -> LanguageChoice:
        return "auto" if self.language == "mixed" else self.language

    @property
    def match_kinds(self) -> dict[Cell, str]:
        return {(label.a, label.b): label.kind for label in self.matches}

    @property
    def trap_kinds(self) -> dict[Cell, str]:
        return {(label.a, label.b): label.kind for label in self.traps}

    @model_validator(mode="after")
    def _labels_point_at_answers(self) -> Self:
        for a, b in (*self.match_kinds, *self.trap_kinds, *self.unsure):
            if not (0 <= a < len(self.a) and 0 <= b < len(self.b)):
                raise ValueError(f"the pair ({a}, {b}) is not on the notepads; positions start at 0")
        return self


def read_rounds(path: Path) -> list[Round]:
    """Rounds as JSON Lines, or a table of pairs, each of which becomes a round of one answer a notepad."""
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise SetError(f"Cannot read {path}: {error.strerror}.") from error
    if text is None:
        raise SetError(f"{path} is not a text file. Save it as JSON Lines or TSV.")
    rounds = []
    for number, record in _json_lines(text) if text.lstrip().startswith("{") else _table_rows(text, path):
        try:
            rounds.append(Round.model_validate_json(record) if isinstance(record, str) else Round(**record))
        except ValidationError as error:
            fault = error.errors()[0]
            place = ".".join(map(str, fault["loc"]))
            raise SetError(f"{path}, line {number}: {place + ': ' if place else ''}{fault['msg']}") from error
    if not rounds:
        raise SetError(f"{path} holds no rounds or pairs.")
    return rounds


def _json_lines(text: str) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in enumerate(text.split("\n"), start=1) if line.strip())


_TRAP_KINDS = {"narrower": "generality", "sibling": "sibling"}


def _table(text: str, path: Path) -> list[tuple[int, dict[str, str]]]:
    lines = lines_of(text)
    header = next((each for each in headers(lines) if {"a", "b", "label"} <= set(each.names)), None)
    if header is None:
        raise SetError(f"{path} holds neither rounds as JSON Lines nor a table with the columns a, b and label.")
    try:
        rows = records(lines, header)
    except QuoteError as error:
        raise SetError(f"{path}, line {error.line}: a quotation mark is not closed where its cell ends.") from None
    return [(line, dict(zip(header.names, map(str.strip, cells), strict=False))) for line, cells in rows]


def _table_rows(text: str, path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, row in _table(text, path):
        if not any(row.values()):
            continue
        label = row.get("label", "").casefold()
        if label != "same" and label not in _TRAP_KINDS:
            raise SetError(f"{path}, line {number}: the label is '{label}', not same, narrower or sibling.")
        cell = [{"a": 0, "b": 0, "kind": _TRAP_KINDS.get(label, label)}]
        yield (
            number,
            {
                "id": f"{path.name}:{number}",
                "language": row.get("language") or "auto",
                "question": row.get("question", ""),
                "a": [row.get("a", "")],
                "b": [row.get("b", "")],
                "matches": cell if label == "same" else [],
                "traps": [] if label == "same" else cell,
            },
        )
