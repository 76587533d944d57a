"""The situations at a real table that the server must get right."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

FIVE = "dog sofa money rain bicycle"
FIRST = {"team": 0, "a_index": 0, "b_index": 0}


def standing(view):
    return {field: view[field] for field in ("phase", "round", "teams", "results", "winners")}


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [future.result() for future in [pool.submit(call) for call in calls]]


@pytest.mark.parametrize("ended", [False, True])
def test_undo_restores_scores_bonuses_and_the_end_of_the_game(party, ended):
    table = party(rules="variant")
    table.rounds(3, FIVE, FIVE)
    table.rounds(1, FIVE, FIVE)
    table.rounds(1, "dog sofa money rain", "dog sofa money rain")
    table.send(0, "write", answers=["piano"], circled=0)
    table.send(1, "write", answers=["onion"], circled=0)
    table.write("piano dog sofa", "onion dog sofa")
    before = table.view()
    assert table.scores == [26, 0]
    with table.live(3) as phone, table.live() as screen:
        table.send(0, "rule", **FIRST, match=True)
        assert table.scores == [30, 0]
        if ended:
            assert table.send(0, "next")["winners"] == table.ids[:2]
        undone = table.send(0, "undo")
        for seen in (undone, phone.catch_up(undone), screen.catch_up(undone)):
            assert standing(seen) == standing(before)
    assert table.send(0, "next")["round"] == 7


def test_a_late_command_is_refused(party):
    table = party()
    table.rounds(3, "dog", "dog")
    assert table.refusal(1, "write", round=3, answers=["late"]) == (409, "wrong_round")
    assert table.refusal(1, "vote", round=3, dispute=1, match=False) == (409, "wrong_round")
    assert (table.scores, table.view(1)["notepad"]["answers"]) == ([3, 0], [])


def test_two_presses_of_next_use_one_card(party):
    table = party()
    left = table.write()["deck"]["questions_left"]
    replies = together(*[lambda: table.post(0, "next")] * 2)
    assert sorted(reply.status_code for reply in replies) == [200, 409]
    assert (table.view()["round"], table.view()["deck"]["questions_left"]) == (2, left - 1)


def test_a_leftover_timer_does_nothing(party, clock):
    table, witness = party(), party()
    clock.advance(20)
    assert table.rounds(1)["clock"]["left_ms"] == 60_000
    clock.advance(45)
    witness.until("review")
    seen = table.view()
    assert (seen["phase"], seen["clock"]["left_ms"], seen["results"]) == ("writing", 15_000, [])


@pytest.mark.parametrize(("earlier_rounds", "extra"), [(3, {"bet": 4}), (5, {"circled": 2})])
def test_drafts_count_at_the_buzzer(party, clock, earlier_rounds, extra):
    table = party(2, rules="variant")
    table.rounds(earlier_rounds)
    table.send(0, "write", answers=FIVE.split()[:4], **extra)
    clock.advance(61.5)
    table.send(1, "write", answers=FIVE.split(), **extra)
    clock.advance(30)
    assert table.post(0, "write", answers=FIVE.split()).json()["code"] == "too_late"
    assert table.until("review")["results"][0]["points"] == 8


def test_no_device_clock_plays_a_part(party, clock):
    table = party()
    clock.advance(12.5)
    table.send(0, "write", answers=["dog"], at_ms=0, now_ms=clock.now_ms + 180_000)
    assert [table.view(who)["clock"] for who in (0, 1, None)] == [{"left_ms": 47_500, "paused": False}] * 3
    assert table.refusal(0, "time_up") == (422, "invalid")


def test_nothing_waits_for_a_player_who_left(party):
    table = party()
    table.rounds(1, "", "", "dog", "dog")
    for who in range(3):
        table.send(who, "done", answers=[FIVE.split()[who]])
    assert table.send(3, "leave")["phase"] == "review"
    assert table.post(3, "leave").status_code == 401
    table.send(0, "next")
    table.tokens.pop()
    table.write("piano", "onion")
    dispute = table.send(0, "dispute", **FIRST)["disputes"][0]["id"]
    assert table.send(0, "vote", dispute=dispute, match=True)["disputes"]
    table.send(1, "vote", dispute=dispute, match=False)
    assert table.send(0, "remove", player=table.ids[2])["disputes"] == []
    assert table.scores == [0, 1]


def test_one_player_takes_over_from_a_host_who_dropped_out(party, clock, wait_for):
    table = party()
    before = table.write("dog", "dog")
    with table.live(1) as phone:
        with table.live(0):
            assert table.refusal(1, "take_host") == (409, "host_present")
        wait_for(lambda: clock.advance(31) or not table.view()["players"][0]["connected"])
        wait_for(lambda: table.view()["players"][1]["connected"])
        phone.until(lambda view: not view["players"][0]["connected"])
        replies = together(lambda: table.post(1, "take_host"), lambda: table.post(2, "take_host"))
    assert sorted(reply.status_code for reply in replies) == [200, 409]
    after = table.view(0)
    assert (standing(after), after["deck"]) == (standing(before), before["deck"])
    assert table.refusal(0, "next") == (403, "host_only")
    assert table.send(table.ids.index(after["host"]), "next")["round"] == 2


def test_a_reload_returns_to_the_same_seat_draft_and_time(party, clock):
    table = party()
    with table.live(1):
        table.send(1, "write", answers=["dog", "sofa", "rain"], seq=9)
    clock.advance(30)
    with table.live(1) as phone:
        seen = phone.received[0]["view"]
    assert (seen["you"], len(seen["players"]), seen["clock"]["left_ms"]) == (table.ids[1], 4, 30_000)
    assert (seen["notepad"]["team"], seen["notepad"]["answers"]) == (0, ["dog", "sofa", "rain"])


def test_simultaneous_lists_are_all_accepted_and_scored_once(party):
    table = party(8)
    version = table.view()["version"]
    replies = together(*[lambda who=who: table.post(who, "done", answers=FIVE.split()) for who in (*range(8), 3)])
    assert [reply.status_code for reply in replies] == [200] * 9
    assert "review" in [reply.json()["phase"] for reply in replies]
    assert (table.scores, table.view()["version"]) == ([5] * 4, version + 8 + 1)


def test_no_device_receives_a_secret(party):
    table = party(start=False, rules="variant")
    table.load_deck("\n".join(f"Riddle {number}?" for number in range(12)))
    table.send(0, "start")
    table.rounds(4)
    table.write("piano", "onion")
    table.send(0, "rule", **FIRST, match=True)
    with table.live(1) as partner, table.live() as screen:
        table.send(0, "next")
        table.send(0, "write", answers=["zebra", "walrus", "yak"], circled=2)
        received = [table.view(who) for who in (1, 2, None)]
        table.send(0, "undo")
        received += [table.view(who) for who in (1, 2, None)]
        last = table.send(0, "next")
        for live in (partner, screen):
            live.catch_up(last)
            received += [message["view"] for message in live.received]
    assert last["notepad"]["circled"] == 2
    for view in received:
        text = json.dumps(view)
        assert "walrus" not in text
        assert '"circled": 2' not in text
        assert text.count("Riddle") == 1


@pytest.mark.parametrize(
    ("data", "fault"),
    [(b"", "empty"), (b"question,adult\nFine?,no\nOdd?,maybe\n", "Line 3"), (b"PK\x03\x04\x00\x00", "not a text file")],
)
def test_a_bad_deck_is_refused_and_the_current_one_stays(party, data, fault):
    table = party(start=False)
    question = "Co żółć robi z gęślą jaźnią?"
    assert table.load_deck(question.encode("cp1250")).status_code == 200
    reply = table.load_deck(data)
    assert (reply.status_code, reply.json()["code"]) == (422, "bad_deck")
    assert fault in reply.json()["detail"]
    assert table.send(0, "start")["question"] == question


@pytest.mark.parametrize("way_on", ["reshuffle", "finish", "deck"])
def test_a_spent_deck_is_announced_with_a_way_on(party, way_on):
    table = party(start=False)
    table.load_deck("\n".join(f"{card} {number}" for card in "ABC" for number in range(6)))
    asked = [table.send(0, "start")["question"]] + [table.rounds(1, *["dog"] * 4)["question"] for _ in range(17)]
    numbers = [int(question[-1]) for question in asked]
    assert len(set(asked)) == 18
    assert numbers == [(numbers[0] + turn // 3) % 6 for turn in range(18)]

    spent = table.rounds(1, *["dog"] * 4)
    assert (spent["phase"], spent["deck"]["spent"]) == ("review", True)
    assert [action["type"] for action in spent["actions"][:2]] == ["reshuffle", "finish"]
    assert table.refusal(0, "next") == (409, "deck_spent")
    if way_on == "deck":
        table.load_deck("Something new?")
    on = table.send(0, "next" if way_on == "deck" else way_on)
    assert (on["phase"], on["round"]) == (("finished", 18) if way_on == "finish" else ("writing", 19))
    assert table.scores == [18, 18]


def test_a_claim_that_the_table_accepts_counts_once_with_its_bonus(party):
    table = party(rules="variant")
    table.rounds(3)
    table.send(1, "bet", bet=2)
    table.write("piano dog", "onion dog")
    assert table.scores == [1, 0]
    table.send(0, "dispute", **FIRST)
    (dispute,) = table.send(1, "dispute", **FIRST)["disputes"]
    for who in range(4):
        table.send(who, "vote", dispute=dispute["id"], match=who != 2)
    assert (dispute["kind"], table.scores) == ("claim", [4, 0])


def test_a_challenge_that_the_table_upholds_takes_the_point_and_its_bonus(party):
    table = party(rules="variant")
    table.rounds(5)
    for who in (0, 1):
        table.send(who, "write", answers=["dog"], circled=0)
    table.write("dog sofa", "dog sofa")
    assert table.scores == [4, 0]
    (dispute,) = table.send(2, "dispute", **FIRST)["disputes"]
    for who in range(4):
        table.send(who, "vote", dispute=dispute["id"], match=who == 0)
    assert (dispute["kind"], table.scores) == ("challenge", [1, 0])
