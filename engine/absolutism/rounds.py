"""How a game moves on by itself: dealing, the turn of the Leader, badges and the end."""

from dataclasses import replace
from random import Random

from overens.engine.absolutism.cards import RED, YELLOW, Deck, Kind
from overens.engine.absolutism.state import Ending, News, Phase, Recap, Seat, State, without

__all__ = ["abandon", "award", "begin", "close", "finish", "next_round", "proceed", "to_drawing", "turn_over"]

HAND_SIZE = 6
BADGE_EVERY = 4


def begin(state: State, players: tuple[str, ...], deck: Deck, random: Random) -> State:
    def shuffled(*kinds: Kind) -> tuple[str, ...]:
        cards = deck.every(*kinds)
        return tuple(random.sample(cards, len(cards)))

    first = players.index(state.leader) if state.leader in players else 0
    state = replace(state, round=1, seats=tuple(map(Seat, players)), order=players[first:] + players[:first])
    state = replace(state, red_pile=shuffled(*RED), yellow_pile=shuffled(*YELLOW), badge_pile=shuffled(Kind.BADGE))
    return to_drawing(_refill(state))


def to_drawing(state: State) -> State:
    if not state.red_pile:
        return finish(state, "red_cards")
    return replace(state, phase=Phase.DRAWING, leader=state.order[0], tied=())


def turn_over(state: State, deck: Deck) -> State:
    """A tie round takes the first scenario, and leaves any orders above it for the next Leader."""
    red = deck.among(state.red_pile, Kind.SCENARIO)[0] if state.tied else state.red_pile[0]
    state = replace(state, red=red, red_pile=without(state.red_pile, [red]), last=None, news=())
    others = without(state.order, [state.leader])
    match deck[red].kind:
        case Kind.NATIONALIZATION:
            return replace(state, phase=Phase.PAYING, debtors=state.order)
        case Kind.REEDUCATION:
            return replace(state, phase=Phase.BUILDING, due=others, pupils=others)
    return replace(state, phase=Phase.ANSWERING, due=state.tied or others)


def proceed(state: State, deck: Deck, random: Random) -> State:
    """Go on to the next choice that somebody has to make."""
    if state.red is None:
        return state
    red = deck[state.red]
    penniless = [player for player in state.debtors if not state.seat(player).wealth]
    state = replace(state, debtors=without(state.debtors, penniless))
    state = state.telling(*(News("penniless", player) for player in penniless))
    for player in state.due:
        while len(deck.among(state.seat(player).hand, Kind.SOLUTION)) < red.takes:
            if not state.yellow_pile:
                return finish(state, "yellow_cards")
            state = state.dealing(player, 1)
    if state.due:
        return state
    match state.phase:
        case Phase.ANSWERING if state.plays:
            return replace(state, phase=Phase.PICKING, plays=tuple(random.sample(state.plays, len(state.plays))))
        case Phase.ANSWERING if not state.debtors:
            state = abandon(state)
            return next_round(state) if state.tied else to_drawing(state)
        case Phase.BUILDING:
            return replace(state, phase=Phase.VERDICT) if state.plays else close(state, deck)
        case Phase.PAYING if not state.debtors:
            return to_drawing(_clear(state)) if red.kind is Kind.NATIONALIZATION else close(state, deck)
    return state


def close(state: State, deck: Deck, winner: str | None = None) -> State:
    """End a round that was played out. A tie round whose winner has left is played again by the others."""
    state = _clear(state, winner)
    if state.tied:
        return next_round(_decorate(state, winner)) if winner and winner in state.order else award(state, deck)
    if state.order[0] == state.leader:  # else the Leader has left, and the next one is already first
        state = replace(state, order=state.order[1:] + state.order[:1])
    return award(state, deck) if state.round % BADGE_EVERY == 0 and state.badge_pile else next_round(state)


def award(state: State, deck: Deck) -> State:
    """Give a badge for the most red cards, or set up the tie round for it."""
    most = max(len(seat.won) for seat in state.seats)
    tied = tuple(player for player in state.order if len(state.seat(player).won) == most)
    judges = without(state.order, tied)
    if len(tied) == 1:
        return next_round(_decorate(state, tied[0]))
    if not judges:
        return next_round(state.telling(News("all_tied")))
    if not deck.among(state.red_pile, Kind.SCENARIO):
        return next_round(state)
    return replace(state, phase=Phase.DRAWING, leader=judges[0], tied=tied)


def next_round(state: State) -> State:
    if state.round == state.options.rounds:
        return finish(state, "rounds")
    state = to_drawing(state)
    return state if state.ending else replace(state, round=state.round + 1)


def abandon(state: State) -> State:
    """Put away a red card that cannot be played out. Solutions that nobody has seen go back to their hands."""
    if state.red is None:
        return state
    if state.phase is Phase.ANSWERING:
        for play in state.plays:
            seat = state.seat(play.player)
            state = state.with_seat(replace(seat, hand=seat.hand + play.cards))
        state = replace(state, plays=())
    return replace(_clear(state), last=None).telling(News("void"))


def finish(state: State, ending: Ending) -> State:
    if state.red:
        state = replace(_clear(state), last=None)
    return replace(state, phase=Phase.FINISHED, ending=ending, leader=None, tied=())


def _clear(state: State, winner: str | None = None) -> State:
    """The red card goes to its winner, if there is one still at the table, and all else to the box."""
    assert state.red
    if winner and winner in state.order:
        seat = state.seat(winner)
        cleared = state.with_seat(replace(seat, won=(*seat.won, state.red))).boxing(*state.played)
    else:
        cleared = state.boxing(state.red, *state.played)
    last = Recap(state.red, state.plays, winner, state.sense)
    return _refill(replace(cleared, red=None, plays=(), due=(), pupils=(), sense=None, debtors=(), last=last))


def _refill(state: State) -> State:
    for player in state.order:
        state = state.dealing(player, HAND_SIZE - len(state.seat(player).hand))
    return state


def _decorate(state: State, player: str) -> State:
    seat, badge = state.seat(player), state.badge_pile[0]
    state = replace(state, badge_pile=state.badge_pile[1:]).with_seat(replace(seat, badges=(*seat.badges, badge)))
    return state.telling(News("badge", player, badge))
