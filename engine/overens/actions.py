"""The moves that a player can make now without typing. The one that takes the game forward comes first."""

from collections.abc import Iterator
from functools import lru_cache

from overens.engine.game import Command, Scene
from overens.engine.lobby import AddComputer
from overens.engine.overens import commands, writing
from overens.engine.overens.deck import Deck
from overens.engine.overens.review import is_crowded, is_full
from overens.engine.overens.state import Phase, Review, Round, State
from overens.engine.overens.teams import MAX_PLAYERS, MAX_TEAM
from overens.engine.scoring import Mode

__all__ = ["actions"]

_NEAR_MISSES = 25  # offered for each team


def actions(state: State, scene: Scene[Deck]) -> Iterator[Command]:
    round_ = state.round
    if not scene.table.find(scene.player):
        return
    if round_ is None:
        yield from _in_lobby(state, scene)
    elif (index := round_.notepad_of(scene.player)) is None:
        return
    elif state.phase is Phase.WRITING:
        yield from _in_writing(round_, index, scene)
    elif state.phase is Phase.TRANSCRIBING and scene.is_host:
        yield commands.Stop(round=round_.number)
    elif state.phase is Phase.REVIEW and round_.review:
        if scene.is_host:
            yield from _ways_on(state, round_.number)
        yield from _in_review(round_.number, round_.review, index, scene)
        for pad in round_.notepads if scene.is_host else ():
            if pad.late:
                yield commands.Admit(round=round_.number, player=pad.players[0], admit=not pad.late.admitted)


def _in_lobby(state: State, scene: Scene[Deck]) -> Iterator[Command]:
    for position, team in enumerate(state.teams):
        if scene.player not in team.players and len(team.players) < MAX_TEAM:
            yield commands.JoinTeam(team=position)
    if scene.is_host:
        yield commands.ShuffleTeams()
        if len(scene.table.players) < MAX_PLAYERS and not scene.cards.unlisted:
            yield AddComputer()


def _in_writing(round_: Round, index: int, scene: Scene[Deck]) -> Iterator[Command]:
    number, notepad = round_.number, round_.notepads[index]
    if notepad.team in round_.writing and not writing.is_late(round_, scene.now_ms):
        types = notepad.typist(scene.table) == scene.player
        if not notepad.done:
            yield commands.Done(round=number) if types else commands.TakePen(round=number)
        if round_.mode is Mode.GAMBLERS:
            yield from (commands.Bet(round=number, bet=bet) for bet in range(commands.MAX_BET + 1))
        if round_.mode is Mode.CIRCLED and types:
            written = (position for position, answer in enumerate(notepad.answers) if answer.strip())
            yield from (commands.Circle(round=number, circled=position) for position in written)
    if scene.is_host and writing.can_stop(round_, scene.table):
        yield commands.Stop(round=number)


def _ways_on(state: State, number: int) -> Iterator[Command]:
    if not state.deck_spent:
        yield commands.Next(round=number)
    else:
        yield from (commands.Reshuffle(round=number), commands.Finish(round=number))


def _in_review(number: int, review: Review, index: int, scene: Scene[Deck]) -> Iterator[Command]:
    for dispute in review.disputes:
        yield from (vote for vote in _votes(number, dispute.id) if (index, vote.match) not in dispute.votes)
    if is_full(review):
        return
    disputed = [(dispute.team, dispute.a.index, dispute.b.index) for dispute in review.disputes]
    others = [place for place in _places(review) if place not in disputed]
    yield from () if is_crowded(review) else (_contest(number, *place) for place in others)
    for team, a_index, b_index in (disputed or others[:1]) if scene.is_host else ():
        for match in (True, False):
            yield commands.Rule(round=number, team=team, a_index=a_index, b_index=b_index, match=match)


@lru_cache(maxsize=1024)
def _votes(number: int, dispute: int) -> tuple[commands.Vote, ...]:
    """This and `_contest` are cached, as every viewer at every table is offered the same few commands."""
    return tuple(commands.Vote(round=number, dispute=dispute, match=match) for match in (True, False))


@lru_cache(maxsize=4096)
def _contest(number: int, team: int, a_index: int, b_index: int) -> commands.Contest:
    return commands.Contest(round=number, team=team, a_index=a_index, b_index=b_index)


def _places(review: Review) -> Iterator[tuple[int, int, int]]:
    """The pairs that the reveal shows, or else a team's first two answers. Any other pair can be disputed too."""
    for team, (grid, result) in enumerate(zip(review.grids, review.results, strict=True)):
        shown = (*result.pairs, *result.near_misses[:_NEAR_MISSES])
        yield from ((team, pair.a_index, pair.b_index) for pair in shown)
        if not shown and grid.a and grid.b:
            yield team, grid.a[0].index, grid.b[0].index
