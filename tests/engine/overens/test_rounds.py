from dataclasses import replace
from random import Random

import pytest

from overens.engine.overens.deck import Pile, deal

FIVE = "a b c d e"


def test_the_variant_sets_each_rounds_mode(play):
    game = play(2, rules="variant")
    modes = [game.view().mode] + [game.rounds(1).mode for _ in range(8)]
    assert modes == ["basic", "most", "basic", "gamblers", "basic", "circled", "basic", "letter", "most"]


def test_thirty_points_end_the_game_once_the_round_is_scored(play):
    game = play(4)
    game.rounds(5, FIVE, FIVE, "a", "a")
    assert game.write(FIVE, FIVE, "a", "a").phase == "review"
    end = game.send("p1", "next")
    assert (end.phase, end.round, end.winners, game.scores) == ("finished", 6, ("p1", "p2"), [30, 6])


def test_round_nine_ends_the_game(play):
    game = play(4)
    assert game.rounds(8, "", "", "a", "a").winners == ()
    assert game.rounds(1).winners == ("p3", "p4")


def test_only_tied_leaders_play_extra_rounds_under_the_basic_rule(play):
    game = play(6, rules="variant")
    game.rounds(1, FIVE, FIVE, FIVE, FIVE)
    game.write(*[" ".join(map(str, range(25)))] * 4)
    game.send("p1", "next")
    extra = game.rounds(1, "a", "a", "a", "a")
    assert (extra.round, extra.mode, extra.tie_break) == (4, "basic", True)
    assert game.refusal("p5", "write", answers=("a",)) == "sitting_out"
    assert game.rounds(1, "", "", "a", "a").winners == ("p3", "p4")


def test_a_tie_that_nobody_is_left_to_break_is_shared(play):
    game = play(4)
    game.send("p2", "leave")
    game.send("p4", "leave")
    assert game.rounds(9).winners == ("p1", "p2", "p3", "p4")


def test_undoing_the_ruling_that_made_a_tie_calls_off_the_tie_break(play):
    game = play(4)
    game.rounds(8)
    game.write("a", "b", "x", "x")
    game.send("p1", "rule", team=0, a_index=0, b_index=0, match=True)
    assert game.send("p1", "next").tie_break
    game.send("p1", "undo")
    assert game.send("p1", "next").winners == ("p3", "p4")


def test_a_rematch_keeps_the_teams_and_goes_on_through_the_deck(play):
    game = play(4, questions=12)
    asked = []
    for _ in range(2):
        for _ in range(6):
            asked.append(game.view().question)
            game.rounds(1, FIVE, FIVE)
        game.rematch()
        assert [team.players for team in game.view().teams] == [("p1", "p2"), ("p3", "p4"), (), ()]
        game.send("p1", "start")
    assert len(set(asked)) == 12
    assert (game.view().deck.questions_left, game.scores) == (11, [0, 0])


def test_rooms_start_at_any_question_number(play):
    assert len({play(2, questions=6, seed=seed).view().question for seed in range(60)}) == 6


def test_adult_cards_are_played_only_when_chosen(play):
    deck = deal([("Mild.", False), ("Cheeky.", True)])
    assert play(2, deck=deck, start=False).view().deck.questions_left == 1
    assert {play(2, deck=deck, seed=seed).view().question for seed in range(20)} == {"Mild."}
    assert {play(2, deck=deck, seed=seed, adult=True).view().question for seed in range(20)} == {"Mild.", "Cheeky."}
    assert play(2, deck=deal([("Cheeky.", True)]), start=False).refusal("p1", "start") == "no_questions"


@pytest.mark.parametrize("adult", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_the_count_of_questions_left_follows_the_draws(adult, seed):
    deck = deal([(f"Question {number}.", number % 4 == 0) for number in range(29)])
    pile, counts = Pile.shuffled(deck, Random(seed)), []
    while drawn := pile.draw(deck, adult=adult):
        pile = drawn[1]
        counts.append(pile.left(deck, adult=adult))
    assert counts == list(reversed(range(29 if adult else 21)))


def test_a_room_of_the_first_edition_plays_as_its_log_says(play):
    game = play(2, start=False)
    game.room = replace(game.room, state=replace(game.room.state, edition=1))
    game.send("p1", "add_player", name="Granny")
    game.send("p1", "start")
    assert game.write("a x", "b x?").phase == "review"
    game.send("p1", "rule", team=0, a_index=0, b_index=0, match=True)
    game.send("p1", "next")
    assert game.send("p1", "undo").rulings == ()
