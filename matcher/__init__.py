"""Is this the same answer? Text in, verdict and reason out."""

from overens.matcher.errors import Abandoned, SetupError
from overens.matcher.referee import Referee, RoundResult

__all__ = ["Abandoned", "Referee", "RoundResult", "SetupError"]
