import pytest

from overens.engine.overens.hearing import MAX_REMEMBERED

FIRST = {"team": 0, "a_index": 0, "b_index": 0}


def calls(seen, team=0):
    result = seen.results[team]
    return [(pair.verdict, pair.reason.code) for pair in (*result.pairs, *result.near_misses)]


@pytest.fixture
def game(play):
    """The host has ruled that `a` is `b`, and round 2 has begun."""
    game = play(4)
    game.write("a", "b")
    game.send("p1", "rule", **FIRST, match=True)
    game.send("p1", "next")
    return game


def test_a_ruling_holds_in_later_rounds_for_any_team_either_way_round(game):
    game.rounds(2)
    assert calls(game.write("", "", "b", "a"), team=1) == [("match", "precedent")]


def test_a_refusal_holds_too_and_is_not_asked_again(play):
    game = play(2)
    game.write("x", "x?")
    for player in ("p1", "p2"):
        game.send(player, "vote", dispute=1, match=False)
    game.send("p1", "next")
    seen = game.write("x", "x?")
    assert (calls(seen), seen.disputes) == ([("no", "precedent")], ())


def test_rulings_hold_in_a_rematch_the_last_rounds_included(game):
    game.write("c", "d")
    game.send("p1", "rule", **FIRST, match=True)
    game.send("p1", "finish")
    game.rematch()
    game.send("p1", "start")
    assert calls(game.write("a c", "b d")) == [("match", "precedent")] * 2


def test_undo_takes_a_precedent_back(game):
    game.send("p1", "undo")
    game.send("p1", "next")
    assert calls(game.write("a", "b")) == []


def test_a_precedent_can_be_challenged_and_the_new_ruling_holds(game):
    game.write("a", "b")
    (dispute,) = game.send("p3", "dispute", **FIRST).disputes
    for player in ("p2", "p3", "p4"):
        game.send(player, "vote", dispute=dispute.id, match=False)
    game.send("p1", "next")
    assert calls(game.write("a", "b")) == [("no", "precedent")]


def test_a_challenge_that_nobody_votes_on_leaves_a_precedent_standing(game):
    game.write("a", "b")
    game.send("p3", "dispute", **FIRST)
    game.send("p1", "next")
    assert calls(game.write("a", "b")) == [("match", "precedent")]
    assert game.scores == [3, 0]


def test_neither_the_referees_casting_vote_nor_a_refusal_of_identical_answers_is_a_precedent(play):
    game = play(2)
    game.write("a x", "a x?")
    game.send("p1", "rule", **FIRST, match=False)
    game.send("p1", "next")
    assert calls(game.write("a x", "a x?")) == [("match", "same"), ("ask", "same")]


def test_a_room_remembers_its_latest_rulings_only(play):
    game = play(2, rules="variant")
    game.rounds(1)
    game.write(*(" ".join(f"{side}{number}" for number in range(15)) for side in "ab"))
    for place in range(MAX_REMEMBERED + 1):
        game.refusal("p1", "rule", team=0, a_index=place // 15, b_index=place % 15, match=False)
    game.send("p1", "next")
    assert [(miss.a, miss.b) for miss in game.write("a0", "b0 b1").results[0].near_misses] == [("a0", "b1")]
