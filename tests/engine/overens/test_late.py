from dataclasses import replace

import pytest

from overens.engine.grid import Note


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


@pytest.mark.parametrize("paper_first", [True, False])
@pytest.mark.parametrize(("late", "counted", "dropped"), [("ab", "abde", ()), ("abcx", "abcxd", ("e",))])
def test_the_paper_of_a_shared_notepad_fills_the_free_lines_of_a_late_draft(play, paper_first, late, counted, dropped):
    game = play(2, start=False)
    game.send("p1", "add_player", name="Granny")
    game.send("p1", "start")
    game.send("p1", "write", answers=("a",))
    game.wait(63)
    steps = [("transcribe", {"player": "p3", "answers": ("d", "a", "e")}), ("late", {"answers": tuple(late)})]
    for kind, fields in steps if paper_first else reversed(steps):
        game.send("p1", kind, **fields)
    seen = game.send("p1", "admit", player="p1")
    assert (seen.results[0].notepads[0].answers, seen.late[0].dropped) == (tuple(counted), dropped)
    assert game.send("p1", "admit", player="p1", admit=False).results[0].notepads[0].answers == tuple("ade")


def test_a_second_hearing_changes_no_call_on_a_pair_that_the_first_had(game):
    first = game.grid

    def contrary(a, b):
        """Matches `x` with `q`, and no longer `a` with `a`."""
        truth, swapped = first(a, b), first(a, [{"q": "x", "a": "?"}.get(answer, answer) for answer in b])
        return replace(truth, cells=tuple(replace(pair, b=b[pair.b_index]) for pair in swapped.cells))

    game.grid = contrary
    pairs = game.send("p1", "admit", player="p2").results[0].pairs
    assert [(pair.a, pair.b, pair.b_index) for pair in pairs] == [("a", "a", 1), ("b", "b", 0), ("y", "y?", 3)]


def test_a_round_on_which_the_referee_failed_is_heard_afresh(play):
    game = play(2)
    working = game.grid
    game.grid = lambda a, b: replace(working(a, b), cells=(), notes=(Note("referee_failed", "", 0, 0),))
    game.write("a b", "a")
    game.send("p2", "late", answers=("a", "b"))
    game.grid = working
    assert game.send("p1", "admit", player="p2").results[0].matches == 2
