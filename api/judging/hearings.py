"""What the referee does for a room. These run beside the referee, so only what a room keeps travels back."""

from overens.engine.game import Hearing
from overens.engine.grid import Grid
from overens.engine.trimming import trim
from overens.matcher import Referee

__all__ = ["grids", "prepare"]


def grids(hearing: Hearing, referee: Referee) -> tuple[Grid, ...]:
    return tuple(map(trim, referee.grids(hearing.notepads, hearing.question, hearing.language)))


def prepare(hearing: Hearing, referee: Referee) -> None:
    """Judge drafts only to fill the referee's caches. No verdict leaves it, and no draft goes for an opinion."""
    referee.with_second_opinion(None).grids(hearing.notepads, hearing.question, hearing.language)
