"""The referee's front: one pair or many, two notepads, a whole round, a guess or a crowd."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from overens.engine.grid import Grid, Pair
from overens.engine.pairing import Pairing
from overens.engine.scoring import Entry, Mode, TeamResult, score_round
from overens.engine.verdicts import Judgement, Language, Reason, Verdict
from overens.matcher.decide.reasons import sentence
from overens.matcher.explaining import explain
from overens.matcher.jobs.case import Case, Notepads, own_rulings
from overens.matcher.jobs.doubts import SECONDS, Adviser, Call, review
from overens.matcher.jobs.grouping import GroupResult, group, wordings
from overens.matcher.jobs.guessing import GuessResult, best_guess
from overens.matcher.jobs.ruling_files import read_rulings
from overens.matcher.jobs.rulings import RulingIndex
from overens.matcher.jobs.standing import StandingRulings
from overens.matcher.knowledge.answer_lists import AnswerLists, Lines
from overens.matcher.lang import LANGUAGES, AnswerLanguage
from overens.matcher.loading import collector_paused, load_pipeline
from overens.matcher.pipeline import Asked
from overens.matcher.requests import (
    BoardEntry,
    GroupRequest,
    GuessRequest,
    LanguageChoice,
    MatchesRequest,
    MatchRequest,
    Request,
    RulingInput,
    ScoreRequest,
    TeamInput,
)
from overens.matcher.turns import wanted_while

__all__ = ["MatchesResult", "Referee", "RoundResult"]

_Files = Sequence[str | Path] | str | Path
_Rulings = Sequence[RulingInput | Mapping[str, Any] | tuple[str, str, bool]]


@dataclass(frozen=True)
class RoundResult:
    teams: tuple[TeamResult, ...]


@dataclass(frozen=True)
class MatchesResult:
    results: tuple[Judgement, ...]


class Referee:
    """Says whether answers match. Loads once; safe to share between threads, whose calls take turns.

    `concepts`, `answers` and `rulings` are files of your own. `model` is a sentence-transformers model or folder to
    use in place of the bundled encoder. `second_opinion` is the address of an OpenAI-compatible API, whose model
    reviews the calls that the referee is unsure of.

    A method's arguments are the fields of its route's body, so `referee.score(**body)` works. A ruling is
    `{"a", "b", "match"}`. Input beyond the limits raises a `ValueError` naming the field.
    """

    wanted_while = staticmethod(wanted_while)

    def __init__(
        self,
        *,
        concepts: _Files = (),
        answers: _Files = (),
        rulings: _Files = (),
        model: str | Path | None = None,
        second_opinion: str | None = None,
        second_opinion_model: str | None = None,
        second_opinion_seconds: float = SECONDS,
        languages: Sequence[AnswerLanguage] = LANGUAGES,
    ) -> None:
        self._lists = AnswerLists(_paths(answers))
        self._adviser: Adviser | None = None
        if second_opinion:
            from overens.matcher.jobs.second_opinion import SecondOpinion  # Its HTTP client is slow to import.

            self._adviser = SecondOpinion(second_opinion, second_opinion_model, second_opinion_seconds)
        with collector_paused():
            self._standing = [StandingRulings(ruling for path in _paths(rulings) for ruling in read_rulings(path))]
            self._pipeline = load_pipeline(languages, _paths(concepts), self._lists, model)

    def with_rulings(self, standing: StandingRulings) -> Self:
        """A referee that also follows these, which may go on changing. It shares all that this one has loaded."""
        twin = copy(self)
        twin._standing = [*self._standing, standing]
        return twin

    def with_second_opinion(self, adviser: Adviser | None) -> Self:
        """A referee that asks this adviser instead, or nobody. It shares all that this one has loaded."""
        if adviser is self._adviser:
            return self
        twin = copy(self)
        twin._adviser = adviser
        return twin

    def judge(
        self,
        a: str,
        b: str,
        question: str = "",
        language: LanguageChoice = "auto",
        reason_language: Language | None = None,
        rulings: _Rulings = (),
    ) -> Judgement:
        """One verdict. A blank answer matches nothing."""
        request = MatchRequest.model_validate({"a": a, "b": b, **_fields(question, language, rulings, reason_language)})
        return self.matches([request]).results[0]

    match = judge

    def matches(
        self,
        pairs: Sequence[MatchRequest | Mapping[str, Any]],
        question: str = "",
        language: LanguageChoice = "auto",
        rulings: _Rulings = (),
        reason_language: Language | None = None,
    ) -> MatchesResult:
        """A verdict for each of up to 1,000 pairs. The other arguments hold for those that do not give their own."""
        request = MatchesRequest.model_validate(
            {"pairs": pairs} | _fields(question, language, rulings, reason_language)
        )
        standing, shared, calls = self._fresh_standing(), self._own_rulings(request), []
        for each in request.filled():
            pads, ruled = [([each.a], [each.b])], [shared, self._own_rulings(each)]
            calls += _crossed(Case(self._pipeline, standing, pads, _asked(each), ruled, each.reason_language))
        return MatchesResult(tuple(Judgement(p.verdict, p.confidence, p.reason) for p in review(calls, self._adviser)))

    def pair(
        self,
        a: Sequence[str],
        b: Sequence[str],
        question: str = "",
        language: LanguageChoice = "auto",
        rulings: _Rulings = (),
        reason_language: Language | None = None,
    ) -> Pairing:
        """The best one-to-one pairing of two notepads of up to 50 answers."""
        team = {"notepads": [{"answers": a}, {"answers": b}]}
        (result,) = self.score([team], question, language, Mode.MOST, rulings, reason_language).teams
        return Pairing(result.pairs, result.near_misses, result.notes)

    def score(
        self,
        teams: Sequence[TeamInput | Mapping[str, Any]],
        question: str = "",
        language: LanguageChoice = "auto",
        mode: Mode | str = Mode.BASIC,
        rulings: _Rulings = (),
        reason_language: Language | None = None,
    ) -> RoundResult:
        """A whole round."""
        fields = _fields(question, language, rulings, reason_language)
        request = ScoreRequest.model_validate({"teams": teams, "mode": mode} | fields)
        case = self._case([(team.notepads[0].answers, team.notepads[1].answers) for team in request.teams], request)
        entries = [
            Entry(team.name, grid, team.bet, (team.notepads[0].circled, team.notepads[1].circled))
            for team, grid in zip(request.teams, self._grids(case), strict=True)
        ]
        return RoundResult(score_round(request.mode, entries, language=case.spoken))

    def guess(
        self,
        guess: str,
        board: Sequence[BoardEntry | Mapping[str, Any]],
        question: str = "",
        language: LanguageChoice = "auto",
        rulings: _Rulings = (),
        reason_language: Language | None = None,
    ) -> GuessResult:
        """The entry of the board that the guess names, if any. An entry is `{"id", "answers"}`."""
        fields = _fields(question, language, rulings, reason_language)
        request = GuessRequest.model_validate({"guess": guess, "board": board} | fields)
        case = self._case([([request.guess], [each for entry in request.board for each in entry.answers])], request)
        return best_guess(request.board, review(_crossed(case), self._adviser))

    def group(
        self,
        answers: Sequence[str],
        question: str = "",
        language: LanguageChoice = "auto",
        rulings: _Rulings = (),
        reason_language: Language | None = None,
    ) -> GroupResult:
        """Up to 500 answers, sorted into things, the largest first. The groups do not depend on the answers' order."""
        fields = _fields(question, language, rulings, reason_language)
        request = GroupRequest.model_validate({"answers": answers} | fields)
        return group(request.answers, self._case([(wordings(request.answers), ())], request), self._adviser)

    def grids(
        self,
        notepads: Notepads,
        question: str = "",
        language: LanguageChoice = "auto",
        reason_language: Language | None = None,
    ) -> tuple[Grid, ...]:
        """The findings on each team's two notepads, which the engine can score and rescore without the referee."""
        case = Case(self._pipeline, self._fresh_standing(), notepads, Asked(question, language), (), reason_language)
        return tuple(self._grids(case))

    def explain(self, a: str, b: str, question: str = "", language: LanguageChoice = "auto") -> dict[str, list[str]]:
        """What each stage made of a pair, as lines for a person to read. Their wording may change."""
        request = MatchRequest(a=a, b=b, question=question, language=language)
        return explain(self._pipeline, request.a, request.b, _asked(request), self.likely_answers(request.question))

    def likely_answers(self, question: str) -> Lines:
        """The question's answer list: one thing a line, the commonest first. It is empty if the question has none."""
        return self._lists.lines(question)

    def _case(self, notepads: Notepads, request: Request) -> Case:
        standing, rulings = self._fresh_standing(), [self._own_rulings(request)]
        return Case(self._pipeline, standing, notepads, _asked(request), rulings, request.reason_language)

    def _own_rulings(self, request: Request) -> RulingIndex:
        return own_rulings(self._pipeline, _asked(request), request.rulings)

    def _fresh_standing(self) -> list[StandingRulings]:
        for standing in self._standing:
            standing.refresh()
        return self._standing

    def _grids(self, case: Case) -> Iterator[Grid]:
        grids = case.grids()
        calls = [Call(cell, case.question, case.spoken) for grid in grids for cell in grid.cells]
        reviewed = iter(review(calls, self._adviser))
        return (replace(grid, cells=tuple(next(reviewed) for _ in grid.cells)) for grid in grids)


def _crossed(case: Case) -> list[Call]:
    """The calls on one answer and each of several. If either side is blank, there is one call, which says so."""
    ((first, second),) = case.teams
    blank = Pair("", "", 0, 0, Verdict.NO, 0.0, Reason("blank", sentence("blank", case.spoken)))
    pairs = case.calls([(a, b) for a in first for b in second]) or [blank]
    return [Call(pair, case.question, case.spoken) for pair in pairs]


def _fields(question: str, language: str, rulings: _Rulings, reason_language: Language | None) -> dict[str, object]:
    return {"question": question, "language": language, "rulings": rulings, "reason_language": reason_language}


def _asked(request: Request) -> Asked:
    return Asked(request.question, request.language)


def _paths(files: _Files) -> list[Path]:
    return [Path(file) for file in ([files] if isinstance(files, str | Path) else files)]
