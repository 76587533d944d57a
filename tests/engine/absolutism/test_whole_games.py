"""Random games on the real cards, checked after every command."""

from copy import copy
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from overens.engine.absolutism.cards import Kind
from overens.engine.absolutism.state import without
from overens.engine.game import Refusal

MOST_COMMANDS = 2000


def every_card_is_in_one_place(game):
    state = game.state
    held = [card for seat in state.seats for card in seat.hand + seat.won + seat.badges]
    loose = [*state.red_pile, *state.yellow_pile, *state.badge_pile, *state.box, *state.played]
    assert sorted(held + loose + [state.red] * bool(state.red)) == sorted(game.deck.cards)


def nothing_secret_shows(game, viewer):
    """The view is the same whatever the piles and the other hands hold, and whoever played the other solutions."""
    state, other = game.state, copy(game)
    plays = state.plays
    if state.phase == "answering":
        plays = tuple(play if play.player == viewer else replace(play, cards=()) for play in plays)
    elif state.phase == "picking":
        plays = tuple(play if play.player == viewer else replace(play, player="anyone") for play in plays)
    other.set(
        seats=tuple(seat if seat.player == viewer else replace(seat, hand=()) for seat in state.seats),
        plays=plays,
        box=(),
        **{pile: ("?",) * len(getattr(state, pile)) for pile in ("red_pile", "yellow_pile", "badge_pile")},
    )
    assert other.view(viewer) == game.view(viewer)


def offers_are_accepted_and_the_rest_refused(game, player, random):
    offered = game.view(player).actions
    for command in offered:
        assert not isinstance(game.attempt(player, command), Refusal), command
    card = random.choice((*game.seat(player).hand, "nonsense"))
    tries = [game.command(kind, card=card) for kind in ("lay", "bribe", "warrant", "coup")]
    tries += [game.command("draw"), game.command("skip"), game.command("verdict", sense=True)]
    tries += [game.command("pick", solution=random.randrange(-1, 12)), game.command("pay", badge=True)]
    tries += [game.command("swap", sing=random.random() < 0.5)]
    for command in tries:
        assert isinstance(game.attempt(player, command), Refusal) == (command not in offered), command


def play_out(game, random, *, leaving=0.0, dozing=0.0):
    for _ in range(MOST_COMMANDS):
        every_card_is_in_one_place(game)
        players, screen = game.room.table.ids, game.view()
        nothing_secret_shows(game, random.choice((None, *players)))
        if screen.phase == "finished":
            most = max(game.wealth())
            assert screen.winners == tuple(seat.player for seat in game.state.seats if seat.wealth == most)
            return screen
        offers_are_accepted_and_the_rest_refused(game, random.choice(players), random)
        assert screen.waiting
        mover = random.choice(screen.waiting)
        assert game.view(mover).actions[0].type in ("draw", "answer", "pick", "lay", "verdict", "pay")
        if random.random() < dozing:
            game.away(*random.sample(players, random.randrange(len(players))))
        anyone = random.choice((*players, game.room.table.host))
        if random.random() < leaving:
            game.send(random.choice((anyone, mover)), "leave")
        elif moves := game.view(anyone).actions:
            game.accept(anyone, random.choice(moves))
        else:
            game.accept(mover, random.choice(game.view(mover).actions))
    pytest.fail("The game did not end.")


@settings(max_examples=120)
@given(
    players=st.integers(4, 12),
    rounds=st.integers(1, 13),
    language=st.sampled_from(["pl", "en"]),
    leaving=st.sampled_from([0, 0.02, 0.1]),
    dozing=st.sampled_from([0, 0.2]),
    solutions=st.integers(0, 120),
    scenarios=st.integers(0, 30),
    seed=st.integers(0, 2**32),
)
def test_short_games_thick_with_special_cards(
    party, players, rounds, language, leaving, dozing, solutions, scenarios, seed
):
    game = party(players, shuffled=True, seed=seed, rounds=rounds, language=language)
    red, yellow = game.state.red_pile, game.state.yellow_pile
    spare = game.deck.among(red, Kind.SCENARIO)[scenarios:] + game.deck.among(yellow, Kind.SOLUTION)[solutions:]
    game.set(red_pile=without(red, spare), yellow_pile=without(yellow, spare), box=spare)
    assert play_out(game, Random(seed), leaving=leaving, dozing=dozing).round <= rounds


@pytest.mark.parametrize("players", range(4, 13))
def test_a_full_game_uses_up_the_yellow_cards(party, players):
    end = play_out(party(players, shuffled=True, seed=players), Random(players))
    assert (end.ending, end.piles.yellow) == ("yellow_cards", 0)


def test_a_table_that_shrinks_to_three_uses_up_the_red_cards(party):
    game = party(shuffled=True)
    game.send("p1", "leave")
    end = play_out(game, Random(0))
    assert (end.ending, end.piles.red) == ("red_cards", 0)
