"""What may be asked of the referee, and its limits. The library and the routes check input with the same models."""

import math
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, ValidationError, field_validator, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError

from overens.engine.scoring import Mode
from overens.engine.verdicts import Language

__all__ = [
    "MAX_ANSWER",
    "MAX_CROWD",
    "MAX_NAME",
    "MAX_QUESTION",
    "AnswerText",
    "BoardEntry",
    "GroupRequest",
    "GuessRequest",
    "Keyword",
    "LanguageChoice",
    "MatchRequest",
    "MatchesRequest",
    "NotepadInput",
    "Request",
    "RulingInput",
    "ScoreRequest",
    "TeamInput",
]

MAX_ANSWER = 100
MAX_QUESTION = 300
MAX_NAME = 24
MAX_TEAMS = 16
MAX_RULINGS = 500
MAX_PAIRS = 1000
MAX_CROWD = 500
MAX_ENTRIES = 100
MAX_WORDINGS = 20

LanguageChoice = Literal["pl", "en", "auto"]


def _as_text(value: object) -> object:
    """Take a null or a table's empty cell (NaN) as a blank, and a bare number as its digits."""
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    return str(value) if type(value) in (int, float) else value


def _as_keyword(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _not_truth(value: object) -> object:
    if isinstance(value, bool):
        raise PydanticCustomError("int_type", "Input should be a valid integer")
    return value


def _as_id(value: object) -> object:
    if not (type(value) is int or (isinstance(value, str) and len(value) <= MAX_ANSWER and value.isprintable())):
        raise ValueError(f"An id is a whole number, or a line of at most {MAX_ANSWER} characters")
    return value


Keyword = BeforeValidator(_as_keyword)
AnswerText = Annotated[str, Field(max_length=MAX_ANSWER), BeforeValidator(_as_text)]
_Position = Annotated[int, Field(ge=0), BeforeValidator(_not_truth)]


class RulingInput(BaseModel):
    a: AnswerText
    b: AnswerText
    match: bool

    @model_validator(mode="before")
    @classmethod
    def _from_tuple(cls, value: object) -> object:
        return dict(zip(cls.model_fields, value, strict=False)) if isinstance(value, tuple) else value


class Request(BaseModel):
    """The fields that every request has."""

    question: Annotated[str, Field(max_length=MAX_QUESTION), BeforeValidator(_as_text)] = ""
    language: Annotated[LanguageChoice, Keyword] = Field(
        default="auto", description="`auto` also covers one notepad in each language."
    )
    reason_language: Annotated[Language | None, Keyword] = Field(
        default=None, description="Defaults to `language`, else the one detected."
    )
    rulings: list[RulingInput] = Field(
        default=[], max_length=MAX_RULINGS, description="Of two that conflict, the later wins."
    )


class MatchRequest(Request):
    a: AnswerText
    b: AnswerText


class MatchesRequest(Request):
    pairs: list[MatchRequest] = Field(
        max_length=MAX_PAIRS, description="A pair takes the other fields of this request, unless it gives its own."
    )

    def filled(self) -> list[MatchRequest]:
        """The pairs, each with this request's question and languages where it gives none."""
        names = {"question", "language", "reason_language"}
        return [
            pair.model_copy(update={name: getattr(self, name) for name in names - pair.model_fields_set})
            for pair in self.pairs
        ]


class GroupRequest(Request):
    answers: list[AnswerText] = Field(
        max_length=MAX_CROWD, description="A blank answer keeps its place and is ignored."
    )


class BoardEntry(BaseModel):
    id: Annotated[str | int, BeforeValidator(_as_id)] = Field(
        description="Your own name for it, which the reply gives."
    )
    answers: list[AnswerText] = Field(min_length=1, max_length=MAX_WORDINGS, description="Wordings of one thing.")


class GuessRequest(Request):
    guess: AnswerText
    board: list[BoardEntry] = Field(min_length=1, max_length=MAX_ENTRIES)

    @field_validator("board")
    @classmethod
    def _ids_differ(cls, board: list[BoardEntry]) -> list[BoardEntry]:
        places: dict[str | int, int] = {}
        for place, entry in enumerate(board):
            if (first := places.setdefault(entry.id, place)) != place:
                raise ValueError(f"The entries at positions {first} and {place} have the same id")
        return board


class NotepadInput(BaseModel):
    answers: list[AnswerText] = Field(description="A blank answer keeps its place and is ignored.")
    circled: _Position | None = Field(None, description="The 0-based position of the circled answer.")


class TeamInput(BaseModel):
    name: Annotated[str, Field(max_length=MAX_NAME), BeforeValidator(_as_text)] = ""
    bet: _Position | None = Field(None, description="The number of matches that the team expects, in `gamblers`.")
    notepads: list[NotepadInput] = Field(min_length=2, max_length=2)


class ScoreRequest(Request):
    mode: Annotated[Mode, Keyword] = Mode.BASIC
    teams: list[TeamInput] = Field(min_length=1, max_length=MAX_TEAMS)

    @model_validator(mode="after")
    def _notepads_fit_the_mode(self) -> Self:
        faults = [
            InitErrorDetails(
                type=PydanticCustomError("notepad", message),
                loc=("teams", team_index, "notepads", notepad_index, field),
                input=getattr(notepad, field),
            )
            for team_index, team in enumerate(self.teams)
            for notepad_index, notepad in enumerate(team.notepads)
            for field, message in _faults(notepad, self.mode).items()
        ]
        if faults:
            raise ValidationError.from_exception_data(type(self).__name__, faults)
        return self


def _faults(notepad: NotepadInput, mode: Mode) -> dict[str, str]:
    faults = {}
    written = sum(1 for answer in notepad.answers if answer.strip())
    if written > mode.answer_limit:
        faults["answers"] = f"A notepad holds at most {mode.answer_limit} answers in mode '{mode}', not {written}"
    if notepad.circled is not None and notepad.circled >= len(notepad.answers):
        faults["circled"] = f"There is no answer at position {notepad.circled}; positions start at 0"
    return faults
