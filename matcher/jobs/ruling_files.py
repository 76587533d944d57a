"""Files of standing rulings: JSON Lines, as `overens rulings export` prints them or with one plain ruling a line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, NotRequired

from pydantic import Discriminator, Field, NonNegativeInt, Tag, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from overens.matcher.errors import SetupError
from overens.matcher.jobs.standing import StandingRuling
from overens.matcher.requests import MAX_ANSWER, MAX_QUESTION

__all__ = ["read_rulings"]

_Answer = Annotated[str, Field(max_length=MAX_ANSWER, coerce_numbers_to_str=True)]
_Question = Annotated[str, Field(max_length=MAX_QUESTION)] | None


@with_config(extra="forbid")  # A misspelt `question` would make the ruling hold for all questions.
class _Plain(TypedDict):
    a: _Answer
    b: _Answer
    match: bool
    question: NotRequired[_Question]


class _Label(TypedDict):
    a: NonNegativeInt
    b: NonNegativeInt


class _Round(TypedDict):
    a: list[_Answer]
    b: list[_Answer]
    matches: list[_Label]
    traps: NotRequired[list[_Label]]
    question: NotRequired[_Question]


def _form(line: object) -> str:
    return "round" if isinstance(line, dict) and isinstance(line.get("a"), list) else "plain"


# Typed dictionaries are checked several times as fast as models.
_LINE: TypeAdapter[Any] = TypeAdapter(
    Annotated[Annotated[_Plain, Tag("plain")] | Annotated[_Round, Tag("round")], Discriminator(_form)]
)


def read_rulings(path: Path) -> Iterator[StandingRuling]:
    """An empty file holds no rulings, as the export of a new database does."""
    try:
        data = path.read_bytes()
        text = data.decode(json.detect_encoding(data)).replace("\ufeff", "")  # Joined files keep each one's mark.
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError:
        raise SetupError(
            f"{path} is not text in UTF-8. Save it so, or make it with `overens rulings export`."
        ) from None
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), start=1):
        try:
            yield from _rulings(_LINE.validate_json(line)) if line.strip() else ()
        except ValidationError as error:
            fault = error.errors()[0]
            field = ".".join(map(str, fault["loc"][1:])) or "expected one ruling a line, in JSON"
            cause = fault["msg"].replace("at line 1 column", "at column")
            raise SetupError(f"{path}, line {number}: {field}: {cause}.") from None
        except IndexError:
            raise SetupError(f"{path}, line {number}: a pair is not on the notepads; positions start at 0.") from None


def _rulings(line: Any) -> list[StandingRuling]:
    a, b, question = line["a"], line["b"], line.get("question") or ""
    if isinstance(a, str):
        return [StandingRuling(a, b, line["match"], question)]
    labelled = ((True, line["matches"]), (False, line.get("traps", ())))
    return [StandingRuling(a[at["a"]], b[at["b"]], match, question) for match, labels in labelled for at in labels]
