"""Makes the referee that the settings describe."""

from overens.api.settings import Settings
from overens.matcher import Referee

__all__ = ["load_referee"]


def load_referee(settings: Settings) -> Referee:
    return Referee(concepts=settings.concepts, answers=settings.answers, model=settings.model)
