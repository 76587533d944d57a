"""The lobby, an ordinary round, badges and the end."""

import pytest

from overens.engine.game import Refusal
from overens.engine.lobby import Join

PLAIN, TWO_BLANKS, THREE_BLANKS = "s02", "s14", "s05"


def test_a_game_takes_four_to_twelve_players(party):
    assert party(3, start=False).refusal("p1", "start") == "too_few_players"
    full = party(12, start=False).attempt(None, Join("Thirteenth"))
    assert isinstance(full, Refusal)
    assert full.code == "room_full"


def test_everyone_is_dealt_six_cards_and_a_seed_decides_which(party):
    game = party(12, shuffled=True)
    assert [len(game.view(player).hand) for player in game.room.table.ids] == [6] * 12
    assert vars(game.view().piles) == {"red": 100, "yellow": 315 - 72, "badges": 6}
    assert game.state == party(12, shuffled=True).state
    assert game.state.seats != party(12, shuffled=True, seed=1).state.seats


def test_the_table_names_the_first_leader(party):
    game = party(start=False)
    assert game.view().leader == "p1"
    assert game.refusal("p2", "name_leader", player="p2") == "host_only"
    assert game.refusal("p1", "name_leader", player="p9") == "no_such_player"
    game.send("p1", "name_leader", player="p3")
    game.send("p1", "start")
    assert game.view().waiting == ("p3",)


def test_configure_changes_only_what_it_names(party):
    game = party(start=False, rounds=8)
    game.send("p1", "configure", language="en")
    assert vars(game.view().options) == {"language": "en", "rounds": 8}
    game.send("p1", "configure", rounds=None)
    assert vars(game.view().options) == {"language": "en", "rounds": None}


@pytest.mark.parametrize("language", ["pl", "en"])
def test_cards_are_in_the_language_of_the_table(party, language):
    game = party(language=language)
    game.draw(PLAIN)
    assert game.view().red.text == getattr(game.deck[PLAIN], language).text


def test_only_the_leader_draws_and_picks_and_only_the_others_answer(game):
    assert game.refusal("p2", "draw") == "leader_only"
    game.draw(PLAIN)
    assert game.refusal("p1", "draw") == "wrong_phase"
    assert game.refusal("p1", "answer", cards=game.seat("p1").hand[:1]) == "not_your_turn"
    assert game.refusal("p1", "pick", solution=0) == "wrong_phase"
    game.play_cards()
    assert game.refusal("p2", "pick", solution=0) == "leader_only"
    assert {game.refusal("p1", "pick", solution=index) for index in (-1, 3)} == {"no_such_solution"}


def test_a_player_answers_once_from_their_own_hand(game):
    game.draw(PLAIN)
    assert game.refusal("p2", "answer", cards=game.seat("p3").hand[:1]) == "not_in_hand"
    game.send("p2", "answer", cards=game.seat("p2").hand[:1])
    assert game.refusal("p2", "answer", cards=game.seat("p2").hand[:1]) == "not_your_turn"
    assert game.view().waiting == ("p3", "p4")
    assert game.view().solutions == ()


def test_solutions_are_shuffled_and_named_only_after_the_pick(party):
    orders = set()
    for seed in range(40):
        game = party(seed=seed)
        game.draw(PLAIN)
        game.play_cards()
        orders.add(tuple(play.player for play in game.state.plays))
        assert [solution.player for solution in game.view("p1").solutions] == [None] * 3
    assert len(orders) == 6
    game.pick("p3")
    assert {solution.player for solution in game.view().last.solutions} == {"p2", "p3", "p4"}


def test_the_winner_keeps_the_red_card_hands_are_refilled_and_the_lead_goes_clockwise(game):
    game.draw(TWO_BLANKS)
    game.play_cards()
    game.pick("p4")
    assert game.seat("p4").won == (TWO_BLANKS,)
    assert [len(seat.hand) for seat in game.state.seats] == [6] * 4
    assert (game.view().round, game.view().leader, game.view().last.winner) == (2, "p2", "p4")
    assert game.refusal("p2", "draw", round=1) == "wrong_round"


@pytest.mark.parametrize(("red", "takes"), [(TWO_BLANKS, 2), (THREE_BLANKS, 3)])
def test_several_cards_are_read_in_the_order_played(game, red, takes):
    game.draw(red)
    hand = game.seat("p2").hand
    for wrong in (hand[: takes - 1], hand[: takes + 1], hand[:1] * takes):
        assert game.refusal("p2", "answer", cards=wrong) == "wrong_count"
    cards = hand[::-1][:takes]
    game.send("p2", "answer", cards=cards)
    game.play_cards()
    assert tuple(game.deck[card].pl.text for card in cards) in [solution.texts for solution in game.view().solutions]


def test_a_secret_card_is_never_a_solution_and_a_player_draws_until_they_can_answer(game):
    game.hold("p2", "b1", "b2", "w1", "w2", "c1")
    game.set(yellow_pile=("c2", *game.state.yellow_pile))
    game.draw(TWO_BLANKS)
    assert [len(seat.hand) for seat in game.state.seats] == [6, 8, 6, 6]
    assert game.refusal("p2", "answer", cards=("b1", game.seat("p2").hand[-1])) == "not_a_solution"


def test_the_most_red_cards_earn_a_badge_after_every_fourth_round(game):
    game.win("p2", "p3", "p2")
    assert game.view().piles.badges == 6
    game.win("p1")
    assert game.wealth() == [1, 3, 1, 0]
    assert [(news.kind, news.player) for news in game.view().news] == [("badge", "p2")]
    game.win("p3", "p3", "p4", "p3")
    assert [len(seat.badges) for seat in game.state.seats] == [0, 1, 1, 0]


def test_badges_held_do_not_count_towards_the_next(game):
    game.enrich("p4", badges=3)
    game.win("p2", "p3", "p2", "p1")
    assert len(game.seat("p2").badges) == 1


def test_no_badge_is_played_for_once_they_are_gone(game):
    game.set(badge_pile=())
    game.win("p2", "p1", "p2", "p1")
    assert (game.view().round, game.view().tied, game.wealth()) == (5, (), [2, 2, 0, 0])


def test_a_tie_is_played_off_before_the_next_player_not_in_it(party):
    game = party(rounds=5)
    game.win("p2", "p1", "p2", "p1")
    assert (game.view().round, game.view().leader, game.view().tied) == (4, "p3", ("p1", "p2"))
    game.draw()
    assert game.view().waiting == ("p1", "p2")
    assert game.refusal("p4", "answer", cards=game.seat("p4").hand[:1]) == "not_your_turn"
    game.play_cards()
    game.pick("p2")
    assert (len(game.seat("p2").won), len(game.seat("p2").badges)) == (3, 1)
    assert (game.view().round, game.view().leader, game.view().tied) == (5, "p1", ())


def test_more_than_two_may_be_tied_and_their_round_is_never_an_order(party):
    game = party(5)
    game.win("p2", "p3", "p5", "p1")
    assert (game.view().leader, game.view().tied) == ("p4", ("p5", "p1", "p2", "p3"))
    game.draw("n1")
    assert (game.view().red.kind, game.state.red_pile[0]) == ("scenario", "n1")


def test_nobody_gets_the_badge_when_all_are_tied(game):
    game.win("p2", "p3", "p4", "p1")
    assert (game.view().round, game.view().piles.badges) == (5, 6)
    assert game.view().news[-1].kind == "all_tied"


def test_a_short_game_ends_after_its_last_badge_and_the_most_wealth_wins(party):
    game = party(rounds=4)
    game.enrich("p4", badges=2)
    game.win("p2", "p3", "p2")
    assert game.view().winners == ()
    game.win("p1")
    assert (game.view().phase, game.view().ending, game.view().winners) == ("finished", "rounds", ("p2",))
    assert game.refusal("p1", "swap") == "wrong_phase"


def test_an_empty_red_pile_ends_the_game_and_a_tie_is_a_shared_win(game):
    game.set(red_pile=game.state.red_pile[:2])
    game.win("p2", "p3")
    assert (game.view().ending, game.view().round, game.view().winners) == ("red_cards", 2, ("p2", "p3"))


def test_an_empty_yellow_pile_ends_the_game_only_when_someone_cannot_answer(game):
    game.hold("p3", "b1", "b2", "w1", "w2", "c1")
    game.set(yellow_pile=())
    game.win("p4")
    assert game.view().phase == "drawing"
    game.draw()
    assert (game.view().ending, game.view().winners) == ("yellow_cards", ("p4",))


def test_the_host_may_finish_early_and_a_rematch_keeps_the_options(party):
    game = party(rounds=9, language="en")
    game.win("p3")
    game.draw()
    assert game.refusal("p2", "finish") == "host_only"
    game.send("p1", "finish")
    assert (game.view().ending, game.view().winners) == ("host", ("p3",))
    assert game.rules.rematch(game.state, None) == party(start=False, rounds=9, language="en").state
