"""Absolutism through the public routes."""

from random import Random

import pytest


def play(table, choose, moves=1000):
    """Play as a front end with no copy of the rules: someone awaited sends one of their `actions`."""
    seen = table.view()
    for _ in range(moves):
        if seen["phase"] == "finished":
            break
        who = table.ids.index(seen["waiting"][0])
        action = choose(table.view(who)["actions"])
        seen = table.send(who, action["type"], **action)
    return seen


def first(actions):
    return actions[0]


@pytest.mark.parametrize(("players", "language"), [(4, "pl"), (12, "en")])
def test_a_game_is_played_from_its_actions_alone_and_then_again(party, players, language):
    table = party(players, game="absolutism", language=language, rounds=5)
    assert [len(table.view(who)["hand"]) for who in (0, players - 1, None)] == [6, 6, 0]
    end = play(table, Random(0).choice)
    most = max(standing["wealth"] for standing in end["standings"])
    assert (end["phase"], end["round"], end["ending"]) == ("finished", 5, "rounds")
    assert end["winners"] == [standing["player"] for standing in end["standings"] if standing["wealth"] == most]

    table.code = table.send(0, "rematch")["rematch"]
    again = table.send(0, "start")
    assert (again["round"], again["options"]) == (1, {"language": language, "rounds": 5})


def test_another_process_shows_the_same_game_at_every_step(party, serve):
    table, other = party(game="absolutism", rounds=4), serve()
    seen = table.view()
    while seen["phase"] != "finished":
        seen = play(table, first, moves=1)
        who = table.ids.index(seen["you"])
        assert other.get(table.url, headers=table.headers(who)).json() == seen


def test_a_screen_follows_live_and_never_gets_a_hand(party):
    table = party(game="absolutism", rounds=2)
    with table.live() as screen:
        assert screen.catch_up(play(table, first))["phase"] == "finished"
    assert not any(message["view"][field] for message in screen.received for field in ("hand", "played", "actions"))


def test_refusals_say_why(party):
    table = party(game="absolutism")
    assert table.refusal(1, "draw") == (409, "leader_only")
    assert table.refusal(0, "draw", round=2) == (409, "wrong_round")
    assert table.refusal(1, "coup", card="no such card") == (409, "not_in_hand")
    assert table.refusal(1, "finish") == (403, "host_only")
    assert table.refusal(1, "answer", cards="y001") == (422, "invalid")
    assert table.refusal(1, "write", answers=[]) == (422, "invalid")
    assert table.load_deck(b"A question?").json()["code"] == "no_own_deck"


@pytest.mark.parametrize("rounds", [0, 101, "many"])
def test_a_bad_length_is_refused_by_name(client, rounds):
    reply = client.post("/v1/games", json={"game": "absolutism", "rounds": rounds})
    assert (reply.status_code, reply.json()["detail"].split(":")[0]) == (422, "rounds")


def test_the_other_games_options_are_ignored(party):
    table = party(game="absolutism", rules="basic", adult=False, seconds=None)
    assert table.view()["options"] == {"language": "en", "rounds": None}


def test_the_host_skips_a_leader_whose_phone_has_gone_quiet(party, clock, wait_for):
    table = party(game="absolutism", start=False)
    table.send(0, "name_leader", player=table.ids[1])
    table.send(0, "start")
    assert table.refusal(0, "skip") == (409, "nobody_away")
    clock.advance(600)
    wait_for(lambda: {"type": "skip", "round": 1} in table.view(0)["actions"])
    assert table.send(0, "skip")["leader"] == table.ids[2]
