from overens.engine.lobby import Attendance, Join


def test_the_shared_notepad_has_one_typist_and_two_readers(play):
    game = play(3)
    game.send("p1", "write", answers=("dog",))
    assert game.view("p3").notepad.answers == ("dog",)
    assert game.view("p2").notepad.answers == ()
    assert game.refusal("p3", "write", answers=("cat",)) == "not_the_typist"
    game.send("p3", "take_pen")
    game.send("p3", "write", answers=("cat",))
    assert game.refusal("p1", "done") == "not_the_typist"


def test_a_sharer_takes_the_notepad_of_a_teammate_who_left(play):
    game = play(3)
    game.send("p2", "leave")
    assert [pad.players for pad in game.rounds(1).teams[0].notepads] == [("p1",), ("p3",)]


def test_a_stale_draft_is_ignored_but_its_done_counts(play):
    game = play(2)
    game.send("p1", "write", answers=("new",), seq=7)
    game.send("p1", "write", answers=("old",), seq=6)
    notepad = game.send("p1", "done", answers=("older",), seq=5).notepad
    assert (notepad.answers, notepad.seq, notepad.done) == (("new",), 7, True)


def test_blanks_do_not_count_towards_the_limit_which_most_raises(play):
    game = play(2, rules="variant")
    game.send("p1", "write", answers=("a", "", "b", " ", "c", "d", "e"))
    assert game.refusal("p1", "write", answers=tuple("abcdef")) == "too_many_answers"
    game.rounds(1)
    game.send("p1", "write", answers=tuple(map(str, range(50))))
    assert game.refusal("p1", "write", answers=tuple(map(str, range(51)))) == "too_many_answers"


def test_a_draft_counts_to_the_last_millisecond_of_grace(play):
    game = play(2)
    assert game.wait(62).phase == "writing"
    game.send("p1", "write", answers=("just",))
    game.now += 1
    assert game.refusal("p1", "write", answers=("late",)) == "too_late"


def test_a_pause_holds_the_time_left(play):
    game = play(2)
    game.wait(20)
    game.send("p1", "pause")
    clock = game.wait(600).clock
    assert (clock.left_ms, clock.paused) == (40_000, True)
    game.send("p1", "resume")
    assert game.wait(41).phase == "writing"
    assert game.wait(2).phase == "review"


def test_the_host_stops_the_writing_only_when_there_is_no_clock(play):
    assert play(2).refusal("p1", "stop") == "still_writing"
    game = play(2, seconds=None)
    assert game.wait(10_000).phase == "writing"
    assert game.refusal("p1", "pause") == "no_clock"
    assert game.send("p1", "stop").phase == "review"


def test_either_partner_changes_the_one_bet_and_no_rival_sees_it(play):
    game = play(4, rules="variant")
    assert game.refusal("p1", "bet", bet=1) == "wrong_mode"
    game.rounds(3)
    game.send("p1", "write", answers=(), bet=1)
    game.send("p2", "bet", bet=2)
    game.send("p1", "write", answers=("a",))
    assert [game.view(player).notepad.bet for player in ("p1", "p2", "p3")] == [2, 2, None]
    game.write("a b", "a b", "a b", "a b")
    assert game.scores == [4, 2]


def test_a_circle_stays_until_cleared_or_its_answer_goes(play):
    game = play(2, rules="variant")
    game.rounds(5)
    game.send("p1", "write", answers=("a", "b"), circled=1)
    assert game.send("p1", "write", answers=("a", "c")).notepad.circled == 1
    assert game.refusal("p1", "circle", circled=2) == "no_such_answer"
    assert game.send("p1", "write", answers=("a",)).notepad.circled is None
    game.send("p1", "circle", circled=0)
    game.send("p2", "write", answers=("b", "a"), circled=1)
    game.write("a b", "b a")
    assert game.scores == [4]


def test_hints_are_first_letters_for_the_partner_in_their_round_only(play):
    game = play(4, rules="variant")
    game.rounds(6)
    game.send("p1", "write", answers=("żubr",))
    assert game.view("p2").notepad.hints == ()
    game.rounds(1)
    game.send("p1", "write", answers=(" „z\u0307ubr”", "", "łoś", "🦌"))
    assert [game.view(player).notepad.hints for player in ("p1", "p2", "p3")] == [(), ("Ż", "Ł", "?"), ()]


def test_paper_is_typed_in_after_the_buzzer_and_before_the_reveal(play):
    game = play(1, start=False)
    game.send("p1", "add_player", name="Granny")
    game.send("p1", "start")
    assert game.send("p1", "done", answers=("tea", "cake")).phase == "writing"
    assert game.refusal("p1", "transcribe", player="p2", answers=("tea",)) == "wrong_phase"
    seen = game.wait(63)
    assert (seen.phase, seen.results) == ("transcribing", ())
    assert game.refusal("p1", "write", answers=("copied",)) == "too_late"
    assert game.refusal("p1", "transcribe", player="p1", answers=("copied",)) == "not_on_paper"
    assert game.send("p1", "transcribe", player="p2", answers=("tea", "cake?")).phase == "review"
    game.send("p1", "vote", dispute=1, match=True)
    game.send("p1", "vote", dispute=1, match=True, player="p2")
    assert game.scores == [2]


def test_in_a_team_of_three_the_player_with_no_phone_is_the_one_who_shares(play):
    game = play(1, start=False)
    game.send("p1", "add_player", name="Granny")
    game.apply(Join("Ola"))
    assert [pad.players for pad in game.send("p1", "start").teams[0].notepads] == [("p1", "p2"), ("p3",)]


def test_a_paper_player_can_be_given_a_phone(play):
    game = play(1, start=False)
    game.send("p1", "add_player", name="Granny")
    game.send("p1", "start")
    game.send("p1", "open_seat", player="p2")
    assert game.apply(Join("granny")) is None
    assert game.write("tea", "tea").phase == "review"
    assert game.apply(Join("granny")) == "game_started"


def granny_shares_with_the_host(play, **options):
    game = play(2, start=False, **options)
    game.send("p1", "add_player", name="Granny")
    game.send("p1", "start")
    return game


def test_the_paper_of_one_who_shares_a_notepad_fills_its_free_lines(play):
    game = granny_shares_with_the_host(play)
    assert game.write("a b c", "a d e").phase == "transcribing"
    assert [(paper.players, paper.lines) for paper in game.view("p1").paper] == [(("p1", "p3"), 2)]
    assert game.refusal("p1", "transcribe", player="p3", answers=tuple("def")) == "too_many_answers"
    seen = game.send("p1", "transcribe", player="p3", answers=("a", "d", "", "e"))
    assert (seen.results[0].notepads[0].answers, game.scores) == (tuple("abcde"), [3])


def test_a_full_shared_notepad_waits_for_no_paper(play):
    assert granny_shares_with_the_host(play).write("a b c d e", "a").phase == "review"


def test_the_host_sees_the_bet_of_the_team_whose_paper_it_is_and_typing_it_in_keeps_it(play):
    game = play(3, start=False, rules="variant", seconds=None)
    game.send("p1", "add_player", name="Granny")
    game.send("p1", "start")
    for _ in range(3):
        for kind in ("stop", "stop", "next"):
            game.send("p1", kind)
    game.send("p3", "bet", bet=2)
    assert [paper.bet for paper in game.send("p1", "stop").paper] == [2]
    assert game.view("p2").paper == ()
    assert game.send("p1", "transcribe", player="p4", answers=("a",)).results[1].bet == 2


def test_the_seat_of_a_connected_player_comes_without_the_draft_which_still_counts(play):
    game = play(2)
    game.send("p2", "write", answers=("secret",))
    game.send("p1", "open_seat", player="p2")
    game.apply(Join("Player 2"))
    assert game.view("p2").notepad.hidden
    assert "secret" not in repr(game.send("p2", "done"))
    game.send("p1", "done", answers=("secret",))
    assert game.scores == [1]


def test_a_new_phone_sees_the_draft_that_it_writes_itself(play):
    game = play(2)
    game.send("p2", "write", answers=("secret",), seq=5)
    game.send("p1", "open_seat", player="p2")
    game.apply(Join("Player 2"))
    assert game.send("p2", "write", answers=("stale",), seq=1).notepad.answers == ()
    assert game.send("p2", "write", answers=("new",), seq=6).notepad.answers == ("new",)


def test_the_seat_of_a_dead_phone_comes_with_its_draft(play):
    game = play(2)
    game.send("p2", "write", answers=("dog",))
    game.apply(Attendance(away=("p2",)))
    game.send("p1", "open_seat", player="p2")
    game.apply(Join("Player 2"))
    assert game.view("p2").notepad.answers == ("dog",)


def test_a_player_can_close_their_own_seat_and_do_nothing_else_to_seats(play):
    game = play(3)
    game.send("p1", "open_seat", player="p2")
    assert game.refusal("p3", "open_seat", player="p2", open=False) == "host_only"
    assert game.refusal("p3", "open_seat", player="p3") == "host_only"
    game.send("p2", "open_seat", player="p2", open=False)
    assert game.apply(Join("Player 2")) == "game_started"


def test_the_seat_of_a_paper_player_comes_without_the_draft_that_they_share(play):
    game = granny_shares_with_the_host(play)
    game.send("p1", "write", answers=("secret",))
    game.send("p1", "open_seat", player="p3")
    game.apply(Join("Granny"))
    assert "secret" not in repr(game.view("p3"))
