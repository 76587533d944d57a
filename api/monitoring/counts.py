"""Finds the referee's verdicts and the players' rulings in a change to a game of Absolut överens, for the metrics."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from overens.engine.overens.state import Phase, Review, State
from overens.engine.scoring import TeamResult
from overens.engine.verdicts import Verdict

__all__ = ["Call", "calls", "shown"]


class Call(NamedTuple):
    """The referee's verdict on a pair. With `accepted`, it is the players' ruling on that verdict."""

    verdict: Verdict
    accepted: bool | None = None


def shown(results: Iterable[TeamResult]) -> Iterator[Call]:
    return (Call(pair.verdict) for team in results for pair in team.pairs + team.near_misses)


def calls(before: State, after: State) -> Iterator[Call]:
    if before.phase is Phase.JUDGING and after.round and after.round.review:
        yield from shown(after.round.review.results)
    if before.round is None or before.round.review is None:
        return
    for round_ in (after.round, after.previous):
        if round_ and round_.review and round_.number == before.round.number:
            yield from _rulings(round_.review, len(before.round.review.decisions))


def _rulings(review: Review, known: int) -> Iterator[Call]:
    for made in review.decisions[known:]:
        if made.by in ("host", "vote"):
            verdicts = {(cell.a_index, cell.b_index): cell.verdict for cell in review.grids[made.team].cells}
            yield Call(verdicts.get((made.ruling.a.index, made.ruling.b.index), Verdict.NO), made.ruling.match)
