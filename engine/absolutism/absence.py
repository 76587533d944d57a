"""Going on without a player who has left for good, or whose phone is away for now."""

from dataclasses import replace
from random import Random

from overens.engine.absolutism import moves, rounds
from overens.engine.absolutism.cards import Deck
from overens.engine.absolutism.state import News, Phase, State, without
from overens.engine.table import Table

__all__ = ["absent", "awaited", "carry_on", "leave", "skip", "skippable"]

FEWEST_TO_GO_ON = 3  # a Leader and two solutions to choose from


def awaited(state: State, table: Table) -> tuple[str, ...]:
    """Whose choice the game waits for. A debtor is asked with or without a bribe, so the wait gives no hand away."""
    choosers: tuple[str | None, ...] = ()
    match state.phase:
        case Phase.DRAWING | Phase.PICKING:
            choosers = (state.leader,)
        case Phase.ANSWERING:
            choosers = state.due
        case Phase.BUILDING:
            choosers = state.due[:1]
        case Phase.VERDICT:
            choosers = (table.host,)
    return tuple(player for player in table.ids if player in choosers or player in state.debtors)


def skippable(state: State, table: Table) -> tuple[str, ...]:
    return _away(awaited(state, table), table)


def absent(state: State, table: Table) -> tuple[str, ...]:
    """The skipped players whose phones are not back yet."""
    return _away(state.absent, table)


def carry_on(state: State, table: Table, deck: Deck, random: Random) -> State:
    """Go on to the next choice of somebody who is not absent. The host never is, so there is always one."""
    state = rounds.proceed(replace(state, absent=absent(state, table)), deck, random)
    while missed := tuple(player for player in awaited(state, table) if player in state.absent):
        state = rounds.proceed(skip(state, missed), deck, random)
    return state


def skip(state: State, players: tuple[str, ...]) -> State:
    """They pay what they owe and miss their turn to play. A Leader loses the lead, and a judge is replaced."""
    state = replace(state, absent=without(state.absent, players) + players)
    state = state.telling(*(News("skipped", player) for player in players))
    for player in players:
        if player in state.debtors:
            state = moves.pay(state, state.seat(player))
    if state.phase not in (Phase.DRAWING, Phase.PICKING):
        return replace(state, due=without(state.due, players))
    if not state.tied:
        return rounds.to_drawing(replace(rounds.abandon(state), order=state.order[1:] + state.order[:1]))
    if judges := without(state.order, state.tied + state.absent):
        return replace(state, leader=judges[0])
    return rounds.next_round(rounds.abandon(state).telling(News("no_judge")))


def leave(state: State, player: str, deck: Deck) -> State:
    """All that they hold goes to the box. A solution already shown stays, or its going would name its owner."""
    seat, gone = state.seat(player), [player]
    if state.phase is Phase.ANSWERING:
        state = state.boxing(*(card for play in state.plays if play.player == player for card in play.cards))
        state = replace(state, plays=tuple(play for play in state.plays if play.player != player))
    was_tied = bool(state.tied)
    state = replace(
        state.boxing(*seat.hand, *seat.won, *seat.badges),
        seats=tuple(other for other in state.seats if other is not seat),
        order=without(state.order, gone),
        tied=without(state.tied, gone),
        due=without(state.due, gone),
        pupils=without(state.pupils, gone),
        debtors=without(state.debtors, gone),
    )
    if len(state.seats) < FEWEST_TO_GO_ON:
        return rounds.finish(state, "players")
    if was_tied and (player == state.leader or len(state.tied) == 1):
        return rounds.award(rounds.abandon(state), deck)
    if player == state.leader and state.phase is not Phase.PAYING:
        return rounds.to_drawing(rounds.abandon(state))
    return state


def _away(players: tuple[str, ...], table: Table) -> tuple[str, ...]:
    away = {player.id for player in table.players if player.away and player.id != table.host}
    return tuple(player for player in players if player in away)
