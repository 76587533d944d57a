"""Makes the referee that the settings describe."""

from collections.abc import Callable

from overens.api.judging.remembered import RememberedRulings
from overens.api.settings import Settings
from overens.api.store import Store
from overens.matcher import Referee
from overens.matcher.jobs.second_opinion import SecondOpinion

__all__ = ["load_referee", "load_second_opinion", "remembering"]


def load_referee(settings: Settings) -> Referee:
    """The second opinion is not its own: the queue asks for that."""
    return Referee(concepts=settings.concepts, answers=settings.answers, rulings=settings.rulings, model=settings.model)


def remembering(referee: Referee, settings: Settings, store: Callable[[], Store]) -> Referee:
    """One that also follows the rooms' rulings, if the settings say so. The referee given learns nothing."""
    return referee.with_rulings(RememberedRulings(store())) if settings.remember_rulings else referee


def load_second_opinion(settings: Settings, report: Callable[[str], object] = str) -> SecondOpinion | None:
    if not settings.second_opinion:
        return None
    return SecondOpinion(
        settings.second_opinion, settings.second_opinion_model, settings.second_opinion_seconds, report
    )
