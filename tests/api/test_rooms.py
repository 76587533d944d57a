from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.websockets import WebSocketDisconnect

FIVE = "dog sofa money rain bicycle"
FIRST = {"team": 0, "a_index": 0, "b_index": 0}


def test_a_code_is_read_however_it_is_typed(party, client):
    code = party(2).code
    assert client.get(f"/v1/games/{code[:4].lower()}- {code[4:]}").json()["code"] == code
    for unknown in ("AAAAAAAA", "%00", "ż" * 500):
        assert client.get(f"/v1/games/{unknown}").json()["code"] == "no_such_room"


def test_tokens_open_only_their_own_seat_and_room(party, client):
    table, other = party(2), party(2)
    for headers, code in [
        ({}, "no_token"),
        ({"Authorization": "Basic x"}, "no_token"),
        (other.headers(0), "bad_token"),
    ]:
        reply = client.post(f"{table.url}/commands", json={"type": "leave"}, headers=headers)
        assert (reply.status_code, reply.json()["code"], reply.headers["www-authenticate"]) == (401, code, "Bearer")
    assert client.get(table.url, headers=other.headers(0)).status_code == 401
    assert table.refusal(1, "pause") == (403, "host_only")


@pytest.mark.parametrize(
    ("command", "field"),
    [
        ({"kind": "write", "answers": ["x" * 101]}, "answers[0]"),
        ({"kind": "write", "answers": list("abcdef")}, "answers"),
        ({"kind": "write", "answers": [], "round": None}, "round"),
        ({"kind": "write", "answers": [], "circled": -1}, "circled"),
        ({"kind": "write"}, "answers"),
        ({"kind": "judged", "grids": []}, "type"),
        ({"kind": ["start"]}, "type"),
    ],
)
def test_a_malformed_command_names_its_field(party, command, field):
    reply = party(2).post(0, **command)
    assert (reply.status_code, [fault["field"] for fault in reply.json()["errors"]]) == (422, [field])


@pytest.mark.parametrize("body", [{"seconds": 4}, {"seconds": 601}, {"game": "chess"}, {"language": "de"}])
def test_bad_options_name_their_field(client, body):
    reply = client.post("/v1/games", json=body)
    assert (reply.status_code, reply.json()["errors"][0]["field"]) == (422, *body)


@pytest.mark.parametrize("name", ["", "  ", "x" * 25, None])
def test_a_bad_name_is_refused(party, name):
    assert party(0, start=False).join(name).json()["errors"][0]["field"] == "name"


@pytest.mark.databases
def test_broken_unicode_is_refused_and_odd_text_is_kept(party, client):
    table = party(2)
    body = b'{"type": "write", "round": 1, "answers": ["\\ud800"]}'
    assert client.post(f"{table.url}/commands", content=body, headers=table.headers(0)).status_code == 422
    odd = ["<b>'; --", "nul\x00", "🐕"]
    table.send(0, "done", answers=[*odd, 42])
    assert table.send(1, "done")["results"][0]["notepads"][0]["answers"] == [*odd, "42"]


def test_a_refusal_is_worded_in_the_language_asked_for(party, client):
    headers = {"Accept-Language": "de, pl-PL;q=0.9, en;q=0.8"}
    reply = client.post(f"{party(8, start=False).url}/players", json={"name": "Ola"}, headers=headers)
    assert reply.json()["detail"] == "Pokój jest pełny."


@pytest.mark.databases
def test_a_repeated_key_gets_the_first_reply_even_from_another_process(party, serve, client, clock):
    other = serve()
    created = [server.post("/v1/games", headers={"Idempotency-Key": "k"}) for server in (client, other)]
    assert (created[1].status_code, created[1].json()) == (201, created[0].json())

    table = party(1, start=False)
    seat = table.join("Ola", key="j").json()
    table.tokens.append(seat["token"])
    table.send(0, "start")
    table.post(0, "done", key="d", answers=["dog"])
    last = table.post(1, "done", key="d", answers=["dog"])
    assert (last.json()["phase"], last.json()["you"]) == ("review", seat["id"])
    version = table.send(0, "next")["version"]

    table.client = other
    clock.advance(5)
    assert table.join("Ola", key="j").json() == seat
    assert table.post(1, "done", key="d", round=1, answers=["dog"]).content == last.content
    assert table.view()["version"] == version


@pytest.mark.databases
def test_a_refused_command_stays_refused_under_its_key(party):
    table = party(2)
    first = table.post(0, "next", key="early")
    table.write()
    assert (first.status_code, table.post(0, "next", key="early").json()) == (409, first.json())


def test_a_draft_is_pushed_to_its_own_notepad_alone(party):
    table = party(3)
    with table.live(2) as sharer, table.live(1) as partner:
        assert sharer.catch_up(table.send(0, "write", answers=["dog"]))["notepad"]["answers"] == ["dog"]
        done = table.send(0, "done")
        assert partner.catch_up(done)["teams"][0]["notepads"][0]["done"]
        assert len(partner.received) == 2


def test_a_socket_answers_a_ping_and_nothing_else(party):
    table = party(2)
    with table.live(0) as phone:
        phone.connection.send_text("hello")
        phone.connection.send_text('{"type": "ping"}')
        assert phone.connection.receive_json() == {"type": "pong"}
        table.send(0, "done")
        assert phone.connection.receive_json()["type"] == "view"


def test_hints_reach_the_partner_as_they_are_typed(party):
    table = party(2, rules="variant")
    table.rounds(7)
    with table.live(1) as partner:
        assert partner.catch_up(table.send(0, "write", answers=["dog"]))["notepad"]["hints"] == ["D"]


@pytest.mark.parametrize(("hello", "status"), [('{"token": "wrong"}', 401), ("hello", 422), ('{"token": 1}', 422)])
def test_a_refused_socket_is_told_why(party, client, hello, status):
    with client.websocket_connect(f"{party(2).url}/live") as socket:
        socket.send_text(hello)
        assert socket.receive_json()["error"]["status"] == status
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert closed.value.code == 4000 + status


def test_a_seat_taken_from_a_connected_phone_comes_without_the_draft_and_shuts_that_phone_out(party):
    table = party(2)
    table.send(1, "write", answers=["dog"])
    assert table.join("player 1").json()["code"] == "game_started"
    with table.live(1) as old_phone:
        old_phone.catch_up(table.send(0, "open_seat", player=table.ids[1]))
        seat = table.join("player 1").json()
        assert old_phone.connection.receive_json()["error"]["code"] == "bad_token"
    assert table.post(1, "done").status_code == 401
    table.tokens[1] = seat["token"]
    assert (seat["id"], table.view(1)["notepad"]["answers"]) == (table.ids[1], [])


@pytest.mark.databases
def test_an_open_socket_keeps_a_player_connected(party, clock, wait_for):
    table = party(2, start=False)
    with table.live(0):
        clock.advance(3600)
        wait_for(lambda: [player["connected"] for player in table.view()["players"]] == [True, False])
    assert table.view(1)["players"][1]["connected"]


@pytest.mark.databases
def test_a_rematch_has_a_new_code_and_the_same_seats(party):
    table = party(2)
    assert table.refusal(0, "rematch") == (409, "wrong_phase")
    table.rounds(5, FIVE, FIVE)
    table.write(FIVE, FIVE)
    table.send(0, "rule", **FIRST, match=True)
    left = table.send(0, "next")["deck"]["questions_left"]
    code = table.send(0, "rematch")["rematch"]
    assert table.send(0, "rematch")["rematch"] == table.view()["rematch"] == code != table.code
    assert table.refusal(0, "undo") == (409, "rematch_started")
    table.code = code
    seen = table.view(1)
    assert (seen["phase"], seen["you"], seen["deck"]["questions_left"]) == ("lobby", table.ids[1], left)
    assert table.send(0, "start")["teams"][0]["score"] == 0


def test_only_the_host_changes_the_deck_and_only_in_the_lobby(party, client):
    table = party(2, start=False)
    assert table.load_deck("Mine?", who=1).status_code == 403
    assert table.load_deck("Mine?").json()["deck"]["home_made"]
    assert client.delete(f"{table.url}/deck", headers=table.headers(0)).json()["deck"]["cards"] == 109
    table.send(0, "start")
    assert table.load_deck("Mine?").json()["code"] == "wrong_phase"


def test_a_ruling_never_reaches_another_table(party):
    table, other = party(2), party(2)
    table.write("piano", "onion")
    table.send(0, "rule", **FIRST, match=True)
    other.write("piano", "onion")
    assert (table.scores, other.scores) == ([1], [0])


def test_the_server_closes_a_vote_that_a_locked_phone_holds_up(party, clock):
    table = party(2)
    table.write("piano", "onion")
    (dispute,) = table.send(0, "dispute", **FIRST)["disputes"]
    voted = table.send(0, "vote", dispute=dispute["id"], match=True)
    with table.live() as screen:
        assert screen.catch_up(voted)["disputes"][0]["left_ms"] == 30_000
        clock.advance(31)
        assert screen.until(lambda view: not view["disputes"])["teams"][0]["score"] == 1


def test_the_server_answers_while_the_referee_thinks(party, serve, slow, wait_for):
    table = party(2, client=serve(slow))
    with ThreadPoolExecutor() as pool:
        written = pool.submit(table.write, "dog", "dog")
        wait_for(lambda: slow.calls)
        seen = table.view(0)
        slow.go_on.set()
    assert (seen["phase"], seen["results"], written.result()["phase"]) == ("judging", [], "review")


def test_a_hearing_that_fails_is_held_again(party, serve, slow):
    slow.failures = 2
    slow.go_on.set()
    assert party(2, client=serve(slow)).write("dog", "dogs")["teams"][0]["score"] == 1


def test_a_round_on_which_the_referee_keeps_failing_is_left_to_the_table(party, serve, slow, metric):
    slow.failures = 3
    slow.go_on.set()
    table = party(2, client=serve(slow))
    (result,) = table.write("dog Sofa sofa", "dogs SOFA sofa")["results"]
    assert (result["points"], [note["code"] for note in result["notes"]]) == (1, ["referee_failed"])
    assert table.send(0, "rule", **FIRST, match=True)["teams"][0]["score"] == 2
    assert metric(table.client, "referee_failures_total") == 1
    table.send(0, "next")
    assert table.write("dog", "dogs")["teams"][0]["score"] == 3


def test_a_key_reused_with_another_body_is_refused(party, client):
    table = party(2, start=False)
    first = table.join("Ola", key="shared")
    refused = [table.join("Ela", key="shared")]
    assert table.join("Ola", key="shared").json() == first.json()
    table.send(0, "start")
    table.send(0, "write", key="k", answers=["dog"])
    refused.append(table.post(0, "write", key="k", answers=["sofa"]))
    client.post("/v1/games", json={"language": "en"}, headers={"Idempotency-Key": "new"})
    refused.append(client.post("/v1/games", json={"language": "pl"}, headers={"Idempotency-Key": "new"}))
    assert [(reply.status_code, reply.json()["code"]) for reply in refused] == [(422, "key_reused")] * 3
    assert (len(table.view()["players"]), table.view(0)["notepad"]["answers"]) == (3, ["dog"])


def test_invisible_characters_make_neither_a_name_nor_another_name(party):
    table = party(0, start=False)
    table.join("Ala")
    codes = [table.join(name).json().get("code") for name in ("\ufe0f", "\u3164", "Ala\ufe0f")]
    assert codes == ["blank_name", "blank_name", "name_taken"]


def test_a_host_who_takes_a_connected_players_seat_does_not_get_the_draft(party):
    table = party(2)
    with table.live(1):
        table.send(1, "write", answers=["walrus"])
        table.send(0, "open_seat", player=table.ids[1])
        table.tokens[1] = table.join("Player 1").json()["token"]
        assert "walrus" not in str(table.view(1))
