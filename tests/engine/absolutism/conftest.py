from dataclasses import replace

import pytest

from overens.api.decks.absolutism import bundled_deck
from overens.engine import room
from overens.engine.absolutism.cards import Kind
from overens.engine.absolutism.commands import COMMANDS
from overens.engine.absolutism.rules import Absolutism
from overens.engine.absolutism.state import Options, without
from overens.engine.game import Move, Refusal
from overens.engine.lobby import COMMANDS as ROOM_COMMANDS
from overens.engine.lobby import Attendance, Join

RULES = Absolutism()
DECK = bundled_deck()
TYPES = {kind.type: kind for kind in (*COMMANDS, *ROOM_COMMANDS)}


class Party:
    """A room of players p1, p2… with the real cards. Once started, it deals only solutions unless it is `shuffled`."""

    rules, deck = RULES, DECK

    def __init__(self, players=4, *, start=True, shuffled=False, seed=0, **options):
        self.seed = seed
        self.room = room.Room(RULES.open(Options(**options), None))
        for number in range(players):
            self.accept(None, Join(f"Player {number}"))
        if start:
            self.send("p1", "start")
        if start and not shuffled:
            self.set(yellow_pile=tuple(DECK.every(Kind.SOLUTION)), red_pile=tuple(DECK.every(Kind.SCENARIO)))
            for seat in self.state.seats:
                self.set(self.state.with_seat(replace(seat, hand=())).dealing(seat.player, 6))

    @property
    def state(self):
        return self.room.state

    def seat(self, player):
        return self.state.seat(player)

    def view(self, player=None):
        return room.view(RULES, DECK, self.room, player, 0)

    def wealth(self):
        return [standing.wealth for standing in self.view().standings]

    def attempt(self, sender, command):
        return room.apply(RULES, DECK, self.room, command, room.Stamp(sender, seed=self.seed))

    def accept(self, sender, command):
        self.seed += 1
        played = self.attempt(sender, command)
        assert not isinstance(played, Refusal), (sender, command, played)
        self.room = played

    def command(self, kind, **fields):
        return TYPES[kind](**({"round": self.state.round} if issubclass(TYPES[kind], Move) else {}) | fields)

    def send(self, sender, kind, **fields):
        self.accept(sender, self.command(kind, **fields))

    def refusal(self, sender, kind, **fields):
        return self.attempt(sender, self.command(kind, **fields)).code

    def set(self, state=None, **fields):
        self.room = replace(self.room, state=replace(state or self.state, **fields))

    def away(self, *players):
        self.accept(None, Attendance(players))

    def hold(self, player, *cards):
        """Put these cards in place of the first ones of a hand."""
        seat = self.seat(player)
        state = self.state.with_seat(replace(seat, hand=cards + seat.hand[len(cards) :]))
        self.set(state, yellow_pile=without(state.yellow_pile, cards))

    def enrich(self, player, cards=0, badges=0):
        """Give wealth from the bottom of the piles."""
        seat, red, honors = self.seat(player), self.state.red_pile, self.state.badge_pile
        seat = replace(seat, won=seat.won + red[::-1][:cards], badges=seat.badges + honors[::-1][:badges])
        self.set(self.state.with_seat(seat), red_pile=without(red, seat.won), badge_pile=without(honors, seat.badges))

    def draw(self, red=None):
        if red:
            self.set(red_pile=(red, *without(self.state.red_pile, [red])))
        self.send(self.state.leader, "draw")

    def play_cards(self):
        """Everyone due plays the first solution that they are offered."""
        for player in self.state.due:
            self.accept(player, next(move for move in self.view(player).actions if move.type in ("answer", "lay")))

    def pick(self, winner):
        self.send(self.state.leader, "pick", solution=[play.player for play in self.state.plays].index(winner))

    def win(self, *winners):
        for winner in winners:
            self.draw()
            self.play_cards()
            self.pick(winner)


@pytest.fixture(scope="session")
def party():
    return Party


@pytest.fixture
def game():
    return Party()
