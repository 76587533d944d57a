"""A call with a second opinion is made twice: to learn the referee's doubts, and again with the answers to them.

The server waits for the language model in between, so that a slow one takes nobody's place at the referee.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from overens.matcher import Referee
from overens.matcher.jobs.doubts import Doubt

__all__ = ["advised"]

Result = TypeVar("Result")


def advised(
    call: Callable[[Referee], Result], opinions: Mapping[Doubt, bool], referee: Referee
) -> tuple[Result, list[Doubt]]:
    """The call's result given these opinions, and the pairs on which it wanted one."""
    wanted: list[Doubt] = []

    def adviser(doubts: Sequence[Doubt]) -> Mapping[Doubt, bool]:
        wanted.extend(doubts)
        return opinions

    return call(referee.with_second_opinion(adviser)), wanted
