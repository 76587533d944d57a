import pytest

FIRST = {"team": 0, "a_index": 0, "b_index": 0}


def test_an_ask_is_one_dispute_for_all_teams_and_counts_once_confirmed(play):
    game = play(4)
    (dispute,) = game.write("cash? dog", "cash dog", "cash", "cash?").disputes
    assert (dispute.kind, game.scores) == ("ask", [1, 0])
    game.send("p1", "vote", dispute=dispute.id, match=True)
    assert game.send("p2", "vote", dispute=dispute.id, match=True).disputes
    assert not game.send("p3", "vote", dispute=dispute.id, match=True).disputes
    game.send("p4", "vote", dispute=dispute.id, match=False)
    assert game.scores == [2, 1]


@pytest.mark.parametrize(("other", "points"), [("x?", 1), ("x!", 0)])
@pytest.mark.parametrize("tied", [True, False])
def test_a_tie_or_silence_goes_by_the_referees_confidence(play, other, points, tied):
    game = play(2)
    game.write("x", other)
    if tied:
        game.send("p1", "vote", dispute=1, match=True)
        game.send("p2", "vote", dispute=1, match=False)
    game.send("p1", "next")
    assert game.scores == [points]


def test_two_who_share_a_notepad_have_one_voice(play):
    game = play(3)
    game.write("x", "x!")
    game.send("p1", "vote", dispute=1, match=True)
    assert game.send("p3", "vote", dispute=1, match=True).disputes
    assert game.send("p2", "vote", dispute=1, match=False).rulings[0].by == "tie"


def test_a_locked_phone_does_not_stall_a_vote(play):
    game = play(4)
    game.write("x", "x!")
    assert game.wait(600).disputes
    game.send("p2", "vote", dispute=1, match=True)
    assert game.wait(29).disputes[0].left_ms == 1000
    assert not game.wait(2).disputes
    assert game.scores == [1, 0]


def test_nobody_votes_for_a_player_with_a_phone(play):
    game = play(4)
    game.write("x", "x!")
    assert game.refusal("p1", "vote", dispute=1, match=True, player="p3") == "not_on_paper"
    assert game.refusal("p2", "vote", dispute=1, match=True, player="p3") == "host_only"
    assert game.refusal("p2", "vote", dispute=2, match=True) == "no_such_dispute"


def test_refusing_one_ask_puts_the_next_best_to_the_table(play):
    game = play(2)
    assert [d.b for d in game.write("x", "x! x?").disputes] == ["x?"]
    assert [d.b for d in game.send("p1", "rule", team=0, a_index=0, b_index=1, match=False).disputes] == ["x!"]
    assert [d.b for d in game.send("p1", "undo").disputes] == ["x?"]


def test_a_dispute_that_nobody_votes_on_leaves_a_ruling_standing(play):
    game = play(2)
    game.write("a", "b")
    game.send("p1", "rule", **FIRST, match=True)
    assert game.send("p2", "dispute", **FIRST).disputes[0].kind == "challenge"
    game.send("p1", "next")
    assert game.scores == [1]


def test_a_ruling_moves_the_points_of_most_matching_between_teams(play):
    game = play(4, rules="variant")
    game.rounds(1)
    game.write("a x y", "b x y", "x y", "x y")
    assert game.scores == [2, 2]
    game.send("p1", "rule", **FIRST, match=True)
    assert game.scores == [3, 0]


def test_a_ruling_can_be_undone_only_until_the_next_reveal(play):
    game = play(2)
    game.write("a", "b")
    game.send("p1", "rule", **FIRST, match=True)
    game.send("p1", "next")
    game.write("a", "b")
    assert game.refusal("p1", "undo") == "nothing_to_undo"


def test_undo_reopens_what_next_settled_and_leaves_earlier_rulings(play):
    game = play(4)
    game.write("a x y", "b x? y?")
    game.send("p1", "rule", **FIRST, match=True)
    game.send("p2", "vote", dispute=2, match=False)
    outlook = game.view("p1").if_next
    assert (outlook.accepted, outlook.refused, outlook.scores, outlook.then) == (1, 1, (2, 0), "round")
    settled = game.send("p1", "next").settled
    assert [(made.a, made.match, made.by) for made in settled] == [("y", False, "vote"), ("x", True, "default")]
    game.wait(40)
    back = game.send("p1", "undo")
    assert [made.a for made in back.rulings] == ["a"]
    assert [[vote.match for vote in dispute.votes] for dispute in back.disputes] == [
        [None] * 4,
        [None, False, None, None],
    ]
    assert len(game.wait(600).disputes) == 2
    assert game.send("p1", "undo").rulings == ()


def test_the_host_is_told_that_an_open_pair_will_end_a_tied_game(play):
    game = play(4)
    game.rounds(8)
    game.write("x", "x?")
    assert (game.scores, game.view("p1").if_next.then) == ([0, 0], "end")
    assert game.send("p1", "next").winners == ("p1", "p2")
    assert game.send("p1", "undo").disputes


def test_a_tied_vote_is_credited_to_the_referee(play):
    game = play(2, language="en")
    game.write("x", "x?")
    game.send("p1", "vote", dispute=1, match=True)
    (pair,) = game.send("p2", "vote", dispute=1, match=False).results[0].pairs
    assert pair.reason.text == "The vote was tied, so the referee decided that these match."


def test_undo_from_the_next_round_keeps_its_question_drafts_and_time(play):
    game = play(2)
    game.write("a x", "b y")
    game.send("p1", "rule", **FIRST, match=True)
    question = game.send("p1", "next").question
    game.send("p2", "write", answers=("kept",))
    game.wait(25)
    back = game.send("p1", "undo")
    assert (back.phase, back.round, back.rulings, game.scores) == ("review", 1, (), [0])
    game.wait(500)
    game.send("p1", "next")
    on = game.view("p2")
    assert (on.question, on.notepad.answers, on.clock.left_ms) == (question, ("kept",), 35_000)


def test_only_written_answers_can_be_disputed(play):
    game = play(2)
    game.send("p1", "done", answers=("", "a"))
    game.send("p2", "done", answers=("b",))
    assert game.refusal("p1", "dispute", **FIRST) == "no_such_answer"
    assert game.refusal("p1", "dispute", team=1, a_index=1, b_index=0) == "no_such_team"
