"""The referee's front: one pair, two notepads, or a whole round."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from overens.engine.grid import Grid, Ruling
from overens.engine.pairing import Pairing
from overens.engine.scoring import Entry, Mode, TeamResult, score_round
from overens.engine.verdicts import Judgement, Language, Reason, Verdict
from overens.matcher.decide.reasons import sentence, word_reason
from overens.matcher.grids import answer_of, grid_of
from overens.matcher.identity import identify
from overens.matcher.knowledge.answer_lists import AnswerLists, Lines
from overens.matcher.lang import LANGUAGES, AnswerLanguage
from overens.matcher.loading import load_pipeline
from overens.matcher.pipeline import Asked, couple
from overens.matcher.requests import LanguageChoice, MatchRequest, RulingInput, ScoreRequest, TeamInput
from overens.matcher.turns import wanted_while

__all__ = ["Referee", "RoundResult"]

_Notepads = Sequence[tuple[Sequence[str], Sequence[str]]]
_Files = Sequence[str | Path] | str | Path
_Rulings = Sequence[RulingInput | Mapping[str, Any] | tuple[str, str, bool]]


@dataclass(frozen=True)
class RoundResult:
    teams: tuple[TeamResult, ...]


class Referee:
    """Says whether answers match. Loads once; safe to share between threads, whose calls take turns.

    `concepts` and `answers` are files of your own, added to the bundled ones. `model` is a sentence-transformers model
    or folder to use in place of the bundled encoder. Input beyond the limits raises a `ValueError` naming the field.
    """

    wanted_while = staticmethod(wanted_while)

    def __init__(
        self,
        *,
        concepts: _Files = (),
        answers: _Files = (),
        model: str | Path | None = None,
        languages: Sequence[AnswerLanguage] = LANGUAGES,
    ) -> None:
        self._lists = AnswerLists(_paths(answers))
        self._pipeline = load_pipeline(languages, _paths(concepts), model)

    def judge(
        self,
        a: str,
        b: str,
        question: str = "",
        language: LanguageChoice = "auto",
        reason_language: Language | None = None,
    ) -> Judgement:
        """One verdict. A blank answer matches nothing."""
        request = MatchRequest(a=a, b=b, question=question, language=language, reason_language=reason_language)
        asked = Asked(request.question, request.language)
        first, second = self._pipeline.read(([request.a], [request.b]), asked)
        spoken = request.reason_language or self._pipeline.language(asked, [request.a, request.b]).page
        if not (first and second):
            return Judgement(Verdict.NO, 0.0, Reason("blank", sentence("blank", spoken)))
        x, y = first[0].term, second[0].term
        (finding,) = self._pipeline.findings([couple(x, y)], asked).values()
        return Judgement(
            finding.verdict, finding.confidence, word_reason(finding, (request.a, x), (request.b, y), spoken)
        )

    def pair(
        self,
        a: Sequence[str],
        b: Sequence[str],
        question: str = "",
        language: LanguageChoice = "auto",
        rulings: _Rulings = (),
        reason_language: Language | None = None,
    ) -> Pairing:
        """The best one-to-one pairing of two notepads of up to 50 answers. A ruling is `{"a", "b", "match"}`."""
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
        """A whole round. The arguments are the fields of a `/v1/score` body, so `referee.score(**body)` works."""
        request = ScoreRequest.model_validate(
            {"teams": teams, "question": question, "language": language, "mode": mode, "rulings": rulings}
            | {"reason_language": reason_language}
        )
        notepads = [(team.notepads[0].answers, team.notepads[1].answers) for team in request.teams]
        grids, ruled, spoken = self._examine(
            notepads, request.rulings, request.question, request.language, request.reason_language
        )
        entries = [
            Entry(team.name, grid, team.bet, (team.notepads[0].circled, team.notepads[1].circled))
            for team, grid in zip(request.teams, grids, strict=True)
        ]
        return RoundResult(score_round(request.mode, entries, ruled, spoken))

    def grids(
        self,
        notepads: _Notepads,
        question: str = "",
        language: LanguageChoice = "auto",
        reason_language: Language | None = None,
    ) -> tuple[Grid, ...]:
        """The findings on each team's two notepads, which the engine can score and rescore without the referee."""
        return self._examine(notepads, (), question, language, reason_language)[0]

    def likely_answers(self, question: str) -> Lines:
        """The question's answer list: one thing a line, the commonest first. It is empty if the question has none."""
        return self._lists.lines(question)

    def _examine(
        self,
        notepads: _Notepads,
        rulings: Sequence[RulingInput],
        question: str,
        language: LanguageChoice,
        reason_language: Language | None,
    ) -> tuple[tuple[Grid, ...], list[Ruling], Language]:
        asked, pipeline = Asked(question, language), self._pipeline
        teams = [pipeline.read(pads, asked) for pads in notepads]
        written = [answer for pads in teams for pad in pads for answer in pad]
        spoken = reason_language or pipeline.language(asked, [answer.text for answer in written]).page
        ruled = [(pipeline.read(([each.a], [each.b]), asked), each.match) for each in rulings]
        couples = (couple(a.term, b.term) for first, second in teams for a in first for b in second)
        findings = pipeline.findings(couples, asked)
        keys = identify((answer.term for answer in written), (x.term for (a, b), _ in ruled for x in a + b))
        return (
            tuple(grid_of(pads, findings, keys, spoken) for pads in teams),
            [Ruling(answer_of(a[0], keys), answer_of(b[0], keys), match) for (a, b), match in ruled if a and b],
            spoken,
        )


def _paths(files: _Files) -> list[Path]:
    return [Path(file) for file in ([files] if isinstance(files, str | Path) else files)]
