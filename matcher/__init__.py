"""Is this the same answer? Text in, verdict and reason out."""

from overens.matcher.errors import Abandoned, SetupError
from overens.matcher.jobs.grouping import GroupResult
from overens.matcher.jobs.guessing import GuessResult
from overens.matcher.jobs.standing import StandingRuling, StandingRulings
from overens.matcher.knowledge.answer_lists import AnswerLists
from overens.matcher.referee import MatchesResult, Referee, RoundResult

__all__ = [
    "Abandoned",
    "AnswerLists",
    "GroupResult",
    "GuessResult",
    "MatchesResult",
    "Referee",
    "RoundResult",
    "SetupError",
    "StandingRuling",
    "StandingRulings",
]
