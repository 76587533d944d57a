"""What each move does, or why it is refused. `rounds.proceed` takes it from there."""

from dataclasses import replace

from overens.engine.absolutism import commands, refusals, rounds
from overens.engine.absolutism.cards import Deck, Kind
from overens.engine.absolutism.state import News, Phase, Play, Seat, State, without
from overens.engine.game import WRONG_PHASE, Command, Refusal

__all__ = ["bars_swap", "clear_songs", "may_lay", "pay", "play", "shows_symbol"]

SONGS = 2
SONGS_OF_HONOR = 3


def play(state: State, seat: Seat, command: Command, deck: Deck) -> State | Refusal:
    leads = seat.player == state.leader
    match command, state.phase:
        case commands.Draw(), Phase.DRAWING:
            return rounds.turn_over(state, deck) if leads else refusals.LEADER_ONLY
        case commands.Answer(cards=cards), Phase.ANSWERING:
            return _answer(state, seat, cards, deck)
        case commands.Pick(solution=solution), Phase.PICKING:
            return _pick(state, solution, deck) if leads else refusals.LEADER_ONLY
        case commands.Lay(card=card, word=word), Phase.BUILDING:
            return _lay(state, seat, card, word, deck)
        case commands.Verdict(sense=sense), Phase.VERDICT:
            return replace(state, phase=Phase.PAYING, sense=sense, debtors=state.order[:1] if sense else state.pupils)
        case commands.Pay(badge=badge), _:
            if seat.player not in state.debtors:
                return refusals.NOTHING_OWED
            return refusals.NO_BADGE if badge and not seat.badges else pay(state, seat, badge=badge)
        case commands.Bribe(card=card), _:
            return _misfit(seat, card, Kind.BRIBE, deck) or _bribe(state, seat, card)
        case commands.Warrant(card=card), _:
            return _misfit(seat, card, Kind.WARRANT, deck) or _warrant(state, seat, card, deck)
        case commands.Coup(card=card), _:
            return _misfit(seat, card, Kind.COUP, deck) or _coup(state, seat, card, deck)
        case commands.Swap(sing=sing), _:
            return bars_swap(state, seat, sing=sing) or _swap(state, seat, sing=sing)
    return WRONG_PHASE


def may_lay(state: State, player: str) -> bool:
    return state.phase is Phase.BUILDING and state.due[0] == player


def shows_symbol(state: State, card: str, deck: Deck) -> bool:
    return state.red is not None and deck[state.red].symbol == deck[card].symbol


def bars_swap(state: State, seat: Seat, *, sing: bool) -> Refusal | None:
    if seat.swapped:
        return refusals.ALREADY_SWAPPED
    if seat.player in state.debtors:
        return refusals.PENALTY_FIRST
    if not 0 < len(seat.hand) <= len(state.yellow_pile):
        return refusals.TOO_FEW_CARDS
    return refusals.NO_BADGE if sing and not seat.badges else None


def pay(state: State, seat: Seat, *, badge: bool = False) -> State:
    """A red card goes to the box, or a badge if the player prefers that or has nothing else."""
    state = replace(state, debtors=without(state.debtors, [seat.player]))
    if badge or not seat.won:
        state = state.with_seat(replace(seat, badges=seat.badges[:-1])).boxing(seat.badges[-1])
        return state.telling(News("paid_badge", seat.player))
    state = state.with_seat(replace(seat, won=seat.won[:-1])).boxing(seat.won[-1])
    return state.telling(News("paid_card", seat.player))


def clear_songs(state: State, seat: Seat) -> State | Refusal:
    if not seat.songs:
        return refusals.NO_SONGS
    return state.with_seat(replace(seat, songs=0)).telling(News("sung", seat.player))


def _misfit(seat: Seat, card: str, kind: Kind, deck: Deck) -> Refusal | None:
    if card not in seat.hand:
        return refusals.NOT_IN_HAND
    if deck[card].kind is not kind:
        return refusals.NOT_A_SOLUTION if kind is Kind.SOLUTION else refusals.WRONG_CARD
    return None


def _answer(state: State, seat: Seat, cards: tuple[str, ...], deck: Deck) -> State | Refusal:
    assert state.red
    if seat.player not in state.due:
        return refusals.NOT_YOUR_TURN
    if not len(cards) == len(set(cards)) == deck[state.red].takes:
        return refusals.WRONG_COUNT
    for card in cards:
        if refusal := _misfit(seat, card, Kind.SOLUTION, deck):
            return refusal
    return _put_down(state, Play(seat.player, cards))


def _pick(state: State, solution: int, deck: Deck) -> State | Refusal:
    if state.debtors:
        return refusals.WARRANT_PENDING
    if not 0 <= solution < len(state.plays):
        return refusals.NO_SUCH_SOLUTION
    return rounds.close(state, deck, state.plays[solution].player)


def _lay(state: State, seat: Seat, card: str, word: int | None, deck: Deck) -> State | Refusal:
    if not may_lay(state, seat.player):
        return refusals.NOT_YOUR_TURN
    if refusal := _misfit(seat, card, Kind.SOLUTION, deck):
        return refusal
    if word is not None and not 0 <= word < len(deck[card].face(state.options.language).words):
        return refusals.NO_SUCH_WORD
    return _put_down(state, Play(seat.player, (card,), word))


def _put_down(state: State, play: Play) -> State:
    state = state.taking(play.player, play.cards)
    return replace(state, plays=(*state.plays, play), due=without(state.due, [play.player]))


def _bribe(state: State, seat: Seat, card: str) -> State | Refusal:
    freed = [seat.player]
    if seat.player in state.debtors:
        state = replace(state, debtors=without(state.debtors, freed))
    elif may_lay(state, seat.player):
        state = replace(state, due=without(state.due, freed), pupils=without(state.pupils, freed))
    else:
        return refusals.NOTHING_OWED
    return _spend(state, card, News("bribe", seat.player, card))


def _warrant(state: State, seat: Seat, card: str, deck: Deck) -> State | Refusal:
    """The round goes on meanwhile, but the Leader cannot pick before paying or bribing."""
    if not shows_symbol(state, card, deck):
        return refusals.WRONG_SYMBOL
    if seat.player == state.leader:
        return refusals.OWN_WARRANT
    assert state.leader
    return _spend(replace(state, debtors=(state.leader,)), card, News("warrant", seat.player, card))


def _coup(state: State, striker: Seat, card: str, deck: Deck) -> State | Refusal:
    if not shows_symbol(state, card, deck):
        return refusals.WRONG_SYMBOL
    victims = [seat for seat in state.seats if seat.player != striker.player and seat.wealth]
    for seat in victims:
        if seat.badges:
            state = state.with_seat(replace(seat, badges=seat.badges[:-1]))
            striker = replace(striker, badges=(*striker.badges, seat.badges[-1]))
        else:
            state = state.with_seat(replace(seat, won=seat.won[:-1]))
            striker = replace(striker, won=(*striker.won, seat.won[-1]))
    return _spend(state.with_seat(striker), card, News("coup", striker.player, card, len(victims)))


def _spend(state: State, card: str, news: News) -> State:
    assert news.player
    return state.taking(news.player, (card,)).boxing(card).telling(news)


def _swap(state: State, seat: Seat, *, sing: bool) -> State:
    price = () if sing else seat.won[-1:]
    songs = SONGS_OF_HONOR if sing else 0 if price else SONGS
    state = state.with_seat(replace(seat, hand=(), won=without(seat.won, price), swapped=True, songs=songs))
    state = state.boxing(*seat.hand, *price).dealing(seat.player, len(seat.hand))
    return state.telling(News("song" if songs else "swap", seat.player, count=songs))
