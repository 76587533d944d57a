"""Red orders, secret yellow cards and Patriotic Duty."""

import pytest

PLAIN, STAR, EYE = "s02", "s01", "s04"
STAR_WARRANT, STAR_COUP, BRIBE = "w1", "c1", "b1"
NATIONALIZATION, REEDUCATION, WITH_WORDS = "n1", "e1", "y200"


@pytest.fixture
def rich(game):
    """p1 has a red card and a badge, p2 two red cards, p3 a badge and p4 nothing."""
    game.enrich("p1", cards=1, badges=1)
    game.enrich("p2", cards=2)
    game.enrich("p3", badges=1)
    return game


def everyone_pays(game):
    for player in game.view().debtors:
        game.send(player, "pay")


def test_nationalization_takes_one_piece_from_all_who_have_any_and_the_same_leader_draws_again(rich):
    rich.draw(NATIONALIZATION)
    assert rich.view().waiting == ("p1", "p2", "p3")
    assert rich.refusal("p4", "pay") == "nothing_owed"
    everyone_pays(rich)
    assert rich.wealth() == [1, 1, 0, 0]
    assert (rich.view().phase, rich.view().leader, rich.view().round) == ("drawing", "p1", 1)
    assert (rich.view().piles.badges, len(rich.state.box)) == (4, 4)


def test_a_payer_chooses_between_a_card_and_a_badge_and_pays_once(rich):
    rich.draw(NATIONALIZATION)
    assert rich.refusal("p2", "pay", badge=True) == "no_badge"
    rich.send("p1", "pay", badge=True)
    assert (len(rich.seat("p1").won), rich.seat("p1").badges) == (1, ())
    assert rich.refusal("p1", "pay") == "nothing_owed"


def test_nationalization_of_paupers_waits_for_nobody(game):
    game.draw(NATIONALIZATION)
    assert (game.view().phase, game.view().last.red.id) == ("drawing", NATIONALIZATION)


def test_a_bribe_frees_only_its_player_from_nationalization(rich):
    rich.hold("p2", BRIBE)
    assert rich.refusal("p2", "bribe", card=BRIBE) == "nothing_owed"
    rich.draw(NATIONALIZATION)
    assert rich.refusal("p2", "bribe", card=rich.seat("p2").hand[1]) == "wrong_card"
    rich.send("p2", "bribe", card=BRIBE)
    everyone_pays(rich)
    assert rich.wealth() == [1, 2, 0, 0]
    assert BRIBE in rich.state.box


def test_reeducation_is_built_face_up_from_the_leaders_left_with_alternative_words(party):
    game = party(language="en")
    game.win("p3")
    game.hold("p3", WITH_WORDS, BRIBE)
    game.draw(REEDUCATION)
    assert game.refusal("p1", "lay", card=game.seat("p1").hand[0]) == "not_your_turn"
    assert game.refusal("p3", "lay", card=BRIBE) == "not_a_solution"
    assert {game.refusal("p3", "lay", card=WITH_WORDS, word=word) for word in (-1, 2)} == {"no_such_word"}
    game.send("p3", "lay", card=WITH_WORDS, word=1)
    assert [(part.player, part.texts) for part in game.view().solutions] == [("p3", ("instead of",))]
    game.play_cards()
    assert [part.player for part in game.view().solutions] == ["p3", "p4", "p1"]
    assert game.view().waiting == ("p1",)
    assert game.refusal("p2", "verdict", sense=True) == "host_only"


@pytest.mark.parametrize(("sense", "wealth"), [(True, [1, 2, 1, 0]), (False, [2, 1, 0, 0])])
def test_sense_costs_the_leader_and_nonsense_the_others_and_the_lead_moves_left(rich, sense, wealth):
    rich.draw(REEDUCATION)
    rich.play_cards()
    rich.send("p1", "verdict", sense=sense)
    everyone_pays(rich)
    assert rich.wealth() == wealth
    assert (rich.view().leader, rich.view().round, rich.view().last.sense) == ("p2", 2, sense)
    assert [len(seat.hand) for seat in rich.state.seats] == [6] * 4


def test_a_bribe_in_place_of_a_card_also_escapes_the_penalty(rich):
    rich.hold("p2", BRIBE)
    rich.draw(REEDUCATION)
    rich.send("p2", "bribe", card=BRIBE)
    rich.play_cards()
    rich.send("p1", "verdict", sense=False)
    assert rich.view().debtors == ("p3",)


@pytest.mark.parametrize(("sense", "briber"), [(True, "p1"), (False, "p2")])
def test_a_bribe_can_be_kept_for_the_verdict(rich, sense, briber):
    rich.hold(briber, BRIBE)
    rich.draw(REEDUCATION)
    rich.play_cards()
    rich.send("p1", "verdict", sense=sense)
    rich.send(briber, "bribe", card=BRIBE)
    everyone_pays(rich)
    assert rich.wealth()[:2] == [2, 2]


def test_with_everyone_bribed_out_there_is_no_sentence_and_no_penalty(rich):
    bribes = {"p2": "b1", "p3": "b2", "p4": "b3"}
    rich.draw(REEDUCATION)
    for player, card in bribes.items():
        rich.hold(player, card)
        rich.send(player, "bribe", card=card)
    assert (rich.view().round, rich.wealth()) == (2, [2, 2, 1, 0])


@pytest.mark.parametrize(("kind", "card"), [("warrant", STAR_WARRANT), ("coup", STAR_COUP)])
@pytest.mark.parametrize("red", [PLAIN, EYE, NATIONALIZATION])
def test_a_warrant_or_coup_needs_its_symbol_on_the_table(rich, kind, card, red):
    rich.hold("p2", card)
    assert rich.refusal("p2", kind, card=card) == "wrong_symbol"
    rich.draw(red)
    assert rich.refusal("p2", kind, card=card) == "wrong_symbol"


def test_a_warrant_sends_the_leaders_wealth_to_the_box_while_the_others_play_on(rich):
    rich.hold("p4", STAR_WARRANT)
    rich.draw(STAR)
    rich.send("p4", "warrant", card=STAR_WARRANT)
    rich.play_cards()
    assert rich.refusal("p1", "pick", solution=0) == "warrant_pending"
    rich.send("p1", "pay")
    assert rich.wealth() == [1, 2, 1, 0]
    rich.pick("p2")


def test_the_leader_can_bribe_off_a_warrant_played_at_the_last_moment(rich):
    rich.hold("p1", BRIBE)
    rich.hold("p4", STAR_WARRANT)
    rich.draw(STAR)
    rich.play_cards()
    rich.send("p4", "warrant", card=STAR_WARRANT)
    rich.send("p1", "bribe", card=BRIBE)
    rich.pick("p4")
    assert rich.wealth() == [2, 2, 1, 1]


def test_a_warrant_is_not_for_the_leader_and_is_wasted_on_a_pauper(game):
    game.hold("p1", STAR_WARRANT)
    game.hold("p2", "w2")
    game.draw(STAR)
    assert game.refusal("p1", "warrant", card=STAR_WARRANT) == "own_warrant"
    game.set(red=EYE)
    game.send("p2", "warrant", card="w2")
    assert game.view().debtors == ()


def test_a_coup_takes_a_badge_or_else_a_card_from_everyone_and_no_bribe_stops_it(rich):
    rich.hold("p2", BRIBE)
    rich.hold("p4", STAR_COUP)
    rich.draw(STAR)
    rich.send("p4", "coup", card=STAR_COUP)
    assert [(len(seat.won), len(seat.badges)) for seat in rich.state.seats] == [(1, 0), (1, 0), (0, 0), (1, 2)]
    assert rich.view().news[-1].count == 3
    assert rich.refusal("p2", "bribe", card=BRIBE) == "nothing_owed"


def test_a_warrant_lapses_when_a_coup_leaves_the_leader_nothing(game):
    game.enrich("p1", cards=1)
    game.hold("p2", STAR_WARRANT, STAR_COUP)
    game.draw(STAR)
    game.send("p2", "warrant", card=STAR_WARRANT)
    game.send("p2", "coup", card=STAR_COUP)
    assert (game.view().debtors, game.wealth()) == ((), [0, 1, 0, 0])


@pytest.mark.parametrize(
    ("player", "sing", "wealth", "songs"),
    [("p2", False, 1, 0), ("p4", False, 0, 2), ("p3", False, 1, 2), ("p1", False, 1, 0), ("p1", True, 2, 3)],
)
def test_patriotic_duty_swaps_a_whole_hand_once_for_a_red_card_or_songs(rich, player, sing, wealth, songs):
    old, new = rich.seat(player).hand, rich.state.yellow_pile[:6]
    rich.send(player, "swap", sing=sing)
    standing = next(standing for standing in rich.view().standings if standing.player == player)
    assert (standing.wealth, standing.songs, rich.seat(player).hand) == (wealth, songs, new)
    assert set(old) <= set(rich.state.box)
    assert rich.refusal(player, "swap") == "already_swapped"


def test_only_a_badge_holder_may_choose_to_sing_and_nobody_swaps_for_a_short_hand(rich):
    assert rich.refusal("p2", "swap", sing=True) == "no_badge"
    rich.set(yellow_pile=rich.state.yellow_pile[:5])
    assert rich.refusal("p2", "swap") == "too_few_cards"


def test_a_swap_into_secret_cards_still_leaves_an_answer(game):
    game.draw(PLAIN)
    game.set(yellow_pile=("b1", "b2", "b3", "w1", "w2", "w3", *game.state.yellow_pile))
    game.send("p2", "swap")
    assert len(game.seat("p2").hand) == 7


def test_a_penalty_is_paid_before_patriotic_duty_can_spend_the_card(game):
    game.enrich("p2", cards=1)
    game.draw("n1")
    assert game.refusal("p2", "swap") == "penalty_first"
    game.send("p2", "pay")
    game.send("p2", "swap")
    assert (game.seat("p2").wealth, game.seat("p2").songs) == (0, 2)


def test_a_warrant_that_takes_nothing_says_so(game):
    game.hold("p2", "w1")
    game.draw("s01")
    game.send("p2", "warrant", card="w1")
    assert [(news.kind, news.player) for news in game.view().news] == [("warrant", "p2"), ("penniless", "p1")]


@pytest.mark.parametrize("sender", ["p1", "p2"], ids=["host", "singer"])
def test_owed_songs_are_cleared_once_by_the(game, sender):
    game.send("p2", "swap")
    assert game.refusal("p3", "sung", player="p2") == "host_only"
    assert game.refusal("p1", "sung", player="nobody") == "no_such_player"
    game.send(sender, "sung", player="p2")
    assert (game.view().standings[1].songs, game.view().news[-1].kind) == (0, "sung")
    assert game.refusal(sender, "sung", player="p2") == "no_songs"
