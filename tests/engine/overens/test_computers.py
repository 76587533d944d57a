from collections import Counter
from random import Random
from statistics import fmean

import pytest

from overens.api.decks.overens import words_for_adults
from overens.engine.lobby import Join
from overens.engine.overens.computer import choose
from overens.engine.overens.deck import deal
from overens.engine.overens.family import suitable


def alone(play, **options):
    """One person and a computer partner against two computers."""
    game = play(1, start=False, **options)
    for team in (0, 1, 1):
        game.send("p1", "add_computer", team=team)
    game.send("p1", "start")
    return game


def test_one_person_plays_a_whole_variant_and_never_waits(play):
    game = alone(play, rules="variant")
    for _ in range(9):
        assert [pad.done for team in game.view().teams for pad in team.notepads].count(False) == 1
        seen = game.write("thing10 thing11")
        for pad in (pad for result in seen.results for pad in result.notepads if pad.players != ("p1",)):
            assert len(pad.answers) > 5 if seen.mode == "most" else len(pad.answers) == 5
            assert (pad.circled is not None) == (seen.mode == "circled")
        assert all((result.bet is not None) == (seen.mode == "gamblers") for result in seen.results)
        if game.send("p1", "next").phase == "finished":
            break
    assert seen.round == 9


def test_a_partner_sees_the_computers_bet_and_letters_and_may_change_the_bet(play):
    game = alone(play, rules="variant")
    game.rounds(3)
    assert game.view("p1").notepad.bet in (1, 2, 3)
    game.send("p1", "bet", bet=5)
    assert game.write("a").results[0].bet == 5
    game.send("p1", "next")
    game.rounds(3)
    hints = game.view("p1").notepad.hints
    assert hints == tuple(answer[0].upper() for answer in game.write("a").results[0].notepads[1].answers)


def test_a_computers_answers_follow_from_the_seed_and_not_from_any_draft(play):
    def partners(seed, draft):
        return alone(play, seed=seed).write(draft).results[0].notepads[1].answers

    assert partners(1, "thing10") == partners(1, "thing33 thing32") != partners(2, "thing10")


def test_commoner_answers_come_up_more_often_in_varied_wordings_and_two_computers_share_about_two(play):
    lines, random = play(1, start=False).lines, Random(0)
    pads = [choose(lines, 5, random) for _ in range(2000)]
    drawn = Counter(answer for pad in pads for answer in pad.values())
    assert drawn["thing10"] > drawn["thing13"] > drawn["thing30"] > 0
    assert drawn["thing10"] > drawn["object10"] > 0
    assert fmean(len(a.keys() & b.keys()) for a, b in zip(pads[::2], pads[1::2], strict=True)) == pytest.approx(
        2.1, abs=0.3
    )


def test_a_computer_has_no_vote(play):
    game = alone(play)
    game.write("a")
    (dispute,) = game.send("p1", "dispute", team=0, a_index=0, b_index=0).disputes
    assert [vote.players for vote in dispute.votes] == [("p1",)]
    assert game.refusal("p1", "vote", dispute=dispute.id, match=True, player="p2") == "not_on_paper"
    assert game.send("p1", "vote", dispute=dispute.id, match=True).rulings[0].by == "vote"


def test_a_computer_is_never_the_host_and_its_seat_cannot_be_taken(play):
    game = alone(play)
    assert (
        game.refusal("p1", "make_host", player="p2") == game.refusal("p1", "open_seat", player="p2") == "phone_needed"
    )
    game.send("p1", "leave")
    assert game.room.table.host is None


@pytest.mark.parametrize(
    ("people", "computers", "sides"), [(2, 1, [("p1", "p2"), ("p3",)]), (1, 2, [("p1",), ("p2", "p3")])]
)
def test_a_person_never_shares_a_notepad_with_a_computer(play, people, computers, sides):
    game = play(people, start=False)
    for _ in range(computers):
        game.send("p1", "add_computer")
    assert [pad.players for pad in game.send("p1", "start").teams[0].notepads] == sides


def test_only_the_host_seats_computers_in_the_lobby_and_where_there_is_room(play):
    game = play(2, start=False)
    game.apply(Join("robot ada"))
    assert game.refusal("p2", "add_computer") == "host_only"
    assert game.refusal("p1", "add_computer", team=4) == "no_such_team"
    assert [game.refusal("p1", "add_computer", team=0) for _ in range(4)] == [None, None, None, "team_full"]
    assert [game.refusal("p1", "add_computer") for _ in range(3)] == [None, None, "room_full"]
    game.send("p1", "start")
    assert game.refusal("p1", "add_computer") == "wrong_phase"


def test_computers_stay_for_a_rematch(play):
    game = alone(play)
    game.write("a")
    game.send("p1", "finish")
    game.rematch()
    game.send("p1", "start")
    assert len(game.write("a").results[1].notepads[0].answers) == 5


def test_a_deck_with_no_lists_is_not_for_computers(play):
    game = play(1, start=False)
    game.send("p1", "add_computer")
    game.deck = deal([(f"Our own {number}.", False) for number in range(60)])
    assert game.view().deck.unlisted == 60
    assert game.refusal("p1", "add_computer") == game.refusal("p1", "start") == "no_answer_lists"


def test_the_reveal_gives_the_commonest_answers_that_nobody_wrote_in_any_wording(play):
    lines = (
        ("parasol", "parawan"),
        ("koty",),
        ("ręcznik",),
        ("krem do opalania",),
        ("piłka", "piła do siatki"),
        ("koc",),
    )
    game = play(2, lines=lines)
    assert game.view("p1").likely == ()
    assert game.write("Parawany kot", "krem recznik").likely == ("piłka", "koc")


@pytest.mark.parametrize(
    ("adult", "sayable"), [(False, {"poo", "torch"}), (True, {"sex", "making love", "poo", "shit", "torch"})]
)
def test_only_a_table_with_the_cards_for_adults_hears_swearing_or_sex_from_the_game(play, adult, sayable):
    lines = (("sex", "making love"), ("poo", "shit"), ("torch",))
    rounds = (alone(play, lines=lines, adult=adult, seed=seed).write("a") for seed in range(30))
    assert {answer for seen in rounds for answer in seen.results[0].notepads[1].answers} == sayable
    assert play(2, lines=lines, adult=adult).write("a").likely == ("sex", "poo", "torch")[not adult :]


def test_crude_words_are_found_in_any_form_and_innocent_lookalikes_are_not():
    crude = ["o kurwa", "spierdalaj", "zajebiście", "w dupie", "Seksem", "bullshit", "sex toys", "pissed off", "porno"]
    innocent = ["podróżuję", "leniuchuję", "odporność", "Seksmisja", "duplikat", "sukienka", "cycling", "ball gown"]
    innocent += ["Arsenal", "Sussex", "cocktail", "Dick Tracy", "shiitake", "assistant", "super-duper"]
    lines = suitable(tuple((word,) for word in crude + innocent), words_for_adults())
    assert [line[0] for line in lines if line] == innocent
