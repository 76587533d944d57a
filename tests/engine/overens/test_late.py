import pytest


@pytest.fixture
def game(play):
    """Player 2's `b` and `c` missed the buzzer."""
    game = play(4)
    game.send("p1", "write", answers=("a", "b", "x", "y", "z"))
    game.send("p2", "write", answers=("a", "q", "y?", "z?"), seq=1)
    game.wait(63)
    game.send("p2", "late", answers=("b", "a", "q", "y?", "c"), seq=2)
    return game


def test_a_late_draft_is_shown_to_all_and_does_not_count(game):
    (late,) = game.view().late
    assert (late.players, late.added, late.dropped, late.admitted) == (("p2",), ("b", "c"), ("z?",), False)
    assert game.scores == [1, 0]


def test_the_host_admits_it_and_can_take_that_back(game):
    assert game.refusal("p2", "admit", player="p2") == "host_only"
    assert game.refusal("p1", "admit", player="p3") == "nothing_late"
    assert game.send("p1", "admit", player="p2").late[0].admitted
    assert game.scores == [2, 0]
    game.send("p1", "admit", player="p2", admit=False)
    assert game.scores == [1, 0]


def test_rulings_and_votes_follow_their_answers_through_the_second_hearing(game):
    game.send("p1", "rule", team=0, a_index=2, b_index=1, match=True)
    game.send("p3", "vote", dispute=1, match=True)
    (dispute,) = game.send("p1", "admit", player="p2").disputes
    assert (dispute.b, dispute.b_index, dispute.votes[2].match) == ("y?", 3, True)
    assert game.scores == [3, 0]


def test_only_a_newer_late_draft_replaces_one_and_none_replaces_one_admitted(game):
    assert game.send("p2", "late", answers=("old",), seq=2).late[0].added == ("b", "c")
    assert game.send("p2", "late", answers=("new",), seq=3).late[0].added == ("new",)
    game.send("p1", "admit", player="p2")
    assert game.refusal("p2", "late", answers=("a", "b", "x"), seq=4) == "too_late"


def test_nothing_is_late_while_there_is_time_or_if_it_arrived_after_all(play):
    game = play(2)
    assert game.refusal("p1", "late", answers=("a",)) == "still_writing"
    game.write("a", "b")
    assert game.send("p1", "late", answers=("a", "")).late == ()
    assert game.refusal("p1", "late", answers=tuple("abcdef")) == "too_many_answers"
