"""The commands that a player may send now, those that the game waits for first."""

from collections.abc import Iterator

from overens.engine.absolutism import absence, commands, moves
from overens.engine.absolutism.cards import Deck, Kind
from overens.engine.absolutism.state import Phase, Seat, State
from overens.engine.game import Command, Scene

__all__ = ["actions"]


def actions(state: State, scene: Scene[Deck]) -> Iterator[Command]:
    if scene.player not in scene.table.ids or state.phase is Phase.FINISHED:
        return
    if state.phase is Phase.LOBBY:
        if scene.is_host:
            yield from (commands.NameLeader(player=player) for player in scene.table.ids if player != state.leader)
        return
    seat = state.seat(scene.player)
    if seat.player in state.debtors:
        yield from _payments(state, seat)
    elif seat.player in absence.awaited(state, scene.table):
        yield from _turns(state, seat, scene.cards)
    yield from _secrets(state, seat, scene.cards)
    for sing in (False, True):
        if not moves.bars_swap(state, seat, sing=sing):
            yield commands.Swap(round=state.round, sing=sing)
    if scene.is_host and absence.skippable(state, scene.table):
        yield commands.Skip(round=state.round)


def _payments(state: State, seat: Seat) -> Iterator[Command]:
    if seat.won:
        yield commands.Pay(round=state.round)
    if seat.badges:
        yield commands.Pay(round=state.round, badge=True)


def _turns(state: State, seat: Seat, deck: Deck) -> Iterator[Command]:
    """Of the many ways to order two or three solutions, one is listed for each that can come first."""
    solutions = deck.among(seat.hand, Kind.SOLUTION)
    match state.phase:
        case Phase.DRAWING:
            yield commands.Draw(round=state.round)
        case Phase.ANSWERING if state.red:
            for first in range(len(solutions)):
                yield commands.Answer(round=state.round, cards=(solutions * 2)[first : first + deck[state.red].takes])
        case Phase.PICKING:
            yield from (commands.Pick(round=state.round, solution=index) for index in range(len(state.plays)))
        case Phase.BUILDING:
            for card in solutions:
                words = range(len(deck[card].face(state.options.language).words))
                yield from (commands.Lay(round=state.round, card=card, word=word) for word in (None, *words))
        case Phase.VERDICT:
            yield from (commands.Verdict(round=state.round, sense=sense) for sense in (True, False))


def _secrets(state: State, seat: Seat, deck: Deck) -> Iterator[Command]:
    for card in seat.hand:
        match deck[card].kind:
            case Kind.BRIBE if seat.player in state.debtors or moves.may_lay(state, seat.player):
                yield commands.Bribe(round=state.round, card=card)
            case Kind.WARRANT if seat.player != state.leader and moves.shows_symbol(state, card, deck):
                yield commands.Warrant(round=state.round, card=card)
            case Kind.COUP if moves.shows_symbol(state, card, deck):
                yield commands.Coup(round=state.round, card=card)
