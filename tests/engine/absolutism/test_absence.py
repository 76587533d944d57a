"""Players who leave, and phones that go quiet."""

import pytest


@pytest.fixture
def five(party):
    return party(5)


def test_a_named_leader_who_leaves_the_lobby_is_forgotten(party):
    game = party(5, start=False)
    game.send("p1", "name_leader", player="p3")
    game.send("p3", "leave")
    assert game.view().leader == "p1"


def test_the_last_answer_is_not_awaited_from_a_player_who_left(five):
    five.draw()
    for player in ("p2", "p3", "p4"):
        five.accept(player, five.view(player).actions[0])
    five.send("p2", "leave")
    five.send("p1", "remove", player="p5")
    assert (five.view().phase, len(five.view().solutions)) == ("picking", 2)


def test_a_leavers_solution_stays_on_show_and_wins_nothing(five):
    five.draw()
    five.play_cards()
    shown = five.view().solutions
    five.send("p3", "leave")
    assert five.view().solutions == shown
    five.pick("p3")
    assert (five.view().round, five.wealth()) == (2, [0, 0, 0, 0])


def test_when_the_leader_leaves_unseen_solutions_go_back_and_the_next_leads(five):
    hand = five.seat("p3").hand
    five.draw()
    five.send("p3", "answer", cards=hand[:1])
    five.send("p1", "leave")
    assert (five.view().phase, five.view().leader, five.view().round) == ("drawing", "p2", 1)
    assert set(five.seat("p3").hand) == set(hand)


def test_solutions_that_were_never_picked_are_never_named(five):
    five.draw()
    five.play_cards()
    five.send("p1", "leave")
    assert (five.view().last, five.view().solutions) == (None, ())


def test_a_penalty_outlives_its_leader_and_nobody_misses_the_lead(five):
    five.enrich("p3", cards=1)
    five.draw("e1")
    five.play_cards()
    five.send("p1", "verdict", sense=False)
    five.send("p1", "leave")
    five.send("p3", "pay")
    assert (five.view().leader, five.view().round) == ("p2", 2)


def test_a_tie_round_gets_a_new_judge_and_a_lone_contender_gets_the_badge(five):
    five.win("p2", "p1", "p2", "p1")
    five.draw()
    five.send("p5", "leave")
    assert (five.view().leader, five.view().tied) == ("p3", ("p1", "p2"))
    five.send("p1", "leave")
    assert (five.view().round, five.view().leader, len(five.seat("p2").badges)) == (5, "p2", 1)


def test_three_play_on_but_two_do_not_and_the_winner_stands_after_leaving(game):
    game.win("p2")
    game.send("p4", "leave")
    assert game.view().phase == "drawing"
    game.send("p3", "leave")
    game.send("p2", "leave")
    assert (game.view().ending, game.view().winners) == ("players", ("p2",))


def test_the_host_skips_only_players_who_are_both_awaited_and_away(game):
    game.away("p4")
    assert game.refusal("p1", "skip") == "nobody_away"
    game.draw()
    assert game.refusal("p2", "skip") == "host_only"
    game.send("p1", "skip")
    assert game.view().waiting == ("p2", "p3")
    assert len(game.seat("p4").hand) == 6


def test_a_skipped_debtor_pays(game):
    game.enrich("p4", cards=2)
    game.draw("n1")
    game.away("p4")
    game.send("p1", "skip")
    assert (game.view().phase, game.wealth()) == ("drawing", [0, 0, 0, 1])


def test_a_skipped_leader_loses_the_lead(game):
    game.win("p3")
    game.draw()
    game.play_cards()
    game.away("p2")
    game.send("p1", "skip")
    assert (game.view().phase, game.view().leader, game.view().round) == ("drawing", "p3", 2)


def test_a_red_card_that_nobody_answers_is_put_away(game):
    game.draw()
    game.away("p2", "p3", "p4")
    game.send("p1", "skip")
    assert (game.view().phase, game.view().leader, game.view().news[-1].kind) == ("drawing", "p1", "void")


def test_a_skipped_phone_is_passed_over_at_every_turn_until_it_is_back(five):
    five.away("p3")
    five.draw()
    five.send("p1", "skip")
    five.play_cards()
    five.pick("p2")
    five.draw()
    assert (five.view().absent, five.view().waiting) == (("p3",), ("p1", "p4", "p5"))
    five.play_cards()
    five.pick("p1")
    assert (five.view().round, five.view().leader) == (3, "p4")
    five.away()
    assert five.view().absent == ()
    five.draw()
    five.away("p3")
    five.accept("p1", five.view("p1").actions[0])
    assert five.view().waiting == ("p2", "p3", "p5")


def test_an_absent_player_pays_later_penalties_unasked_and_the_table_is_told(game):
    game.enrich("p4", cards=2)
    game.away("p4")
    game.draw("n1")
    game.send("p1", "skip")
    game.draw("n2")
    assert (game.view().phase, game.wealth()) == ("drawing", [0, 0, 0, 0])
    assert [news.kind for news in game.view().news if news.player == "p4"] == ["skipped", "paid_card"]


def test_a_host_whom_everyone_has_deserted_keeps_the_lead(game):
    game.away("p2", "p3", "p4")
    game.draw()
    game.send("p1", "skip")
    game.draw()
    assert (game.view().phase, game.view().waiting) == ("drawing", ("p1",))


@pytest.mark.parametrize("phase", ["drawing", "picking"])
def test_the_next_player_who_is_not_tied_judges_for_a_skipped_judge(party, phase):
    game = party(5, rounds=4)
    game.win("p2", "p1", "p2", "p1")
    if phase == "picking":
        game.draw()
        game.play_cards()
    shown = game.view().solutions
    game.away("p5")
    game.send("p1", "skip")
    assert (game.view().phase, game.view().leader, game.view().solutions) == (phase, "p3", shown)
    if phase == "drawing":
        game.draw()
        game.play_cards()
    game.pick("p2")
    assert (game.view().winners, len(game.seat("p2").badges)) == (("p2",), 1)


def test_the_table_is_told_when_nobody_is_there_to_judge_a_tie(game):
    game.win("p2", "p1", "p2", "p1")
    game.away("p3", "p4")
    game.send("p1", "skip")
    game.send("p1", "skip")
    assert (game.view().round, game.view().news[-1].kind) == (5, "no_judge")


def test_a_tie_round_won_by_a_leaver_is_played_again_by_the_others(five):
    five.enrich("p3", cards=2)
    five.win("p2", "p1", "p2", "p1")
    five.draw()
    five.play_cards()
    five.send("p3", "leave")
    five.pick("p3")
    assert (five.view().round, five.view().phase, five.view().tied) == (4, "drawing", ("p1", "p2"))
