"""Is this the same answer? Text in, verdict and reason out."""

from overens.matcher.errors import Abandoned, SetupError
from overens.matcher.knowledge.answer_lists import AnswerLists
from overens.matcher.referee import Referee, RoundResult

__all__ = ["Abandoned", "AnswerLists", "Referee", "RoundResult", "SetupError"]
