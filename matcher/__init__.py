"""Is this the same answer? Text in, verdict and reason out."""

from overens.matcher.errors import SetupError
from overens.matcher.referee import Referee, RoundResult

__all__ = ["Referee", "RoundResult", "SetupError"]
