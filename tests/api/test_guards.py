import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from copy import copy

import httpx
import pytest

from overens.api.http.guards.limits import Limits
from overens.api.settings import Settings

PAIR = {"a": "dog", "b": "dog"}


def problem(reply):
    return reply.status_code, reply.json().get("code"), reply.headers.get("retry-after")


def via(address):
    return {"X-Forwarded-For": address}


def first_message(client, url, token=None, address="127.0.0.1"):
    with client.websocket_connect(f"{url}/live", headers=via(address)) as socket:
        socket.send_json({"token": token})
        message = socket.receive_json()
        return (message["error"]["status"], message["error"]["code"]) if "error" in message else "view"


def test_nesting_is_limited_but_brackets_in_text_are_text(serve):
    client = serve(max_nesting=10)
    nested = [json.dumps({**PAIR, "x": json.loads("[" * depth + "]" * depth)}) for depth in (9, 10)]
    assert [problem(client.post("/v1/match", content=body))[1] for body in nested] == [None, "too_deep"]
    assert client.post("/v1/match", json={"a": "\\", "b": "[" * 40, "question": '"' + "{" * 40}).status_code == 200


def test_a_body_that_never_ends_is_given_up(serve):
    client = serve(patience_seconds=0.1)

    async def trickle():
        yield b"{"
        await asyncio.Future()

    async def post():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(client.app)) as http:
            return await http.post("http://testserver/v1/match", content=trickle())

    assert problem(client.portal.call(post)) == (408, "too_slow", None)


def test_an_address_has_so_many_requests_a_minute(serve, clock):
    client = serve(requests_per_minute=3)
    assert [client.get("/health").status_code for _ in range(3)] == [200] * 3
    assert problem(client.post("/v1/match", json=PAIR)) == (429, "too_many_requests", "20")
    assert client.get("/health", headers=via("192.0.2.1")).status_code == 200
    clock.advance(20)
    assert [client.get("/health").status_code for _ in range(2)] == [200, 429]


def test_the_defaults_let_a_party_of_twelve_type_on_after_a_large_batch(clock):
    limits = Limits(Settings(), clock)
    for _ in range(20_000):
        limits.requests.take("home")
    for _ in range(9000):  # an hour of drafts, as fast as the pages send them
        clock.advance(0.4)
        for _ in range(12):
            limits.requests.take("home")
    limits.requests.check("home")


@pytest.mark.parametrize(
    ("peer", "first", "second", "same"),
    [
        ("10.0.0.2", "192.0.2.1", "192.0.2.2", False),
        ("192.0.2.9", "192.0.2.1", "192.0.2.2", True),  # only a trusted proxy is believed
        ("10.0.0.2", "198.51.100.1, 192.0.2.1", "198.51.100.2, 192.0.2.1, 10.0.0.3", True),  # and only in its own part
        ("10.0.0.2", "2001:db8:0:1::1", "2001:db8:0:1::2", True),
        ("10.0.0.2", "2001:db8:0:1::1", "2001:db8:0:2::1", False),
        ("10.0.0.2", "::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_clients_are_told_apart_behind_a_proxy(serve, peer, first, second, same):
    client = serve(peer=peer, trusted_proxies="10.0.0.0/24", requests_per_minute=1)
    assert [client.get("/health", headers=via(each)).status_code for each in (first, second)] == [
        200,
        429 if same else 200,
    ]


def test_rooms_are_limited_for_each_address_and_in_all(serve, clock, wait_for):
    client = serve(rooms_per_day=2, max_rooms=3, sweep_seconds=3600)
    assert [client.post("/v1/games").status_code for _ in range(2)] == [201] * 2
    assert problem(client.post("/v1/games")) == (429, "too_many_rooms", "43200")
    assert client.post("/v1/games", headers=via("192.0.2.1")).status_code == 201
    assert problem(client.post("/v1/games", headers=via("192.0.2.1")))[:2] == (503, "server_full")

    later = serve(max_rooms=3, sweep_seconds=0.02)
    assert later.post("/v1/games").status_code == 503
    clock.advance(31 * 86_400)
    wait_for(lambda: later.post("/v1/games").status_code == 201)


@pytest.mark.databases
def test_a_game_takes_so_many_commands_stored_refusals_included(party, serve, clock):
    table = party(2, client=serve(max_commands=6))  # joining and starting take three
    first = table.send(0, "write", key="k", answers=["dog"])
    table.send(1, "write", answers=["dog"])
    assert table.post(0, "next", key="early").json()["code"] == "wrong_phase"
    assert table.refusal(0, "write", answers=["sofa"]) == (409, "game_too_long")
    assert table.send(0, "write", key="k", answers=["dog"]) == first
    clock.advance(63)
    assert table.until("review")["teams"][0]["score"] == 1


def test_a_guesser_learns_nothing_while_the_party_at_that_address_plays_on(party, serve, clock):
    client = serve(wrong_codes_per_minute=3)
    table, wrong = party(2, client=client), "/v1/games/CCCCCCCC"
    assert [client.get(wrong).status_code, client.post(f"{wrong}/players", json={"name": "x"}).status_code] == [404] * 2
    assert first_message(client, wrong) == (404, "no_such_room")
    guess = {"Authorization": "Bearer guess"}
    for url in (wrong, table.url):
        replies = [client.get(url), client.get(url, headers=guess), client.delete(f"{url}/deck", headers=guess)]
        replies += [client.put(f"{url}/deck", headers=guess), client.post(f"{url}/players", json={"name": "x"})]
        replies += [client.post(f"{url}/commands", json={}, headers=guess)]
        assert set(map(problem, replies)) == {(429, "too_many_guesses", "20")}
        assert {first_message(client, url, token) for token in (None, "guess")} == {(429, "too_many_guesses")}
    assert table.write("dog", "dog")["phase"] == "review"
    assert first_message(client, table.url, table.tokens[0]) == "view"
    clock.advance(20)
    assert table.view()["phase"] == "review"


def test_sockets_are_limited_for_each_viewer_for_each_address_and_in_all(party, serve, metric, wait_for):
    client = serve(sockets_per_viewer=1, sockets_per_address=2, max_sockets=3)
    table = party(2, client=client)
    with table.live():
        assert first_message(client, table.url) == (429, "too_many_sockets")
        with table.live(0):
            assert first_message(client, table.url, table.tokens[1]) == (429, "too_many_sockets")
            with client.websocket_connect(f"{table.url}/live", headers=via("192.0.2.1")):
                wait_for(lambda: metric(client, "sockets") == 3)
                assert first_message(client, table.url, table.tokens[1], "192.0.2.2") == (503, "overloaded")
    wait_for(lambda: metric(client, "sockets") == 0)
    assert first_message(client, table.url) == "view"


def test_a_socket_that_chatters_is_closed(party, serve):
    table = party(2, client=serve(requests_per_minute=10))
    with table.live() as screen:
        for _ in range(6):
            screen.connection.send_text("hello")
        assert screen.connection.receive_json()["error"]["code"] == "too_many_requests"


def test_a_busy_server_sheds_game_requests_and_recovers(party, serve, slow, wait_for):
    table = party(2, client=serve(slow, max_requests=1))
    with ThreadPoolExecutor() as pool:
        pool.submit(copy(table).write)
        wait_for(lambda: slow.calls)
        assert problem(table.post(0, "next", key="k")) == (503, "overloaded", "1")
        assert table.client.get("/ready").status_code == 200
        slow.go_on.set()
    assert table.send(0, "next", key="k")["round"] == 2


def test_api_keys_close_the_referee_and_the_metrics_but_not_the_games(party, serve):
    client = serve(api_keys="old, new")
    for headers in ({}, {"Authorization": "Bearer ol"}, {"Authorization": "Bearer żółw".encode()}):
        replies = [client.post(f"/v1/{route}", json=PAIR, headers=headers) for route in ("match", "score")]
        assert set(map(problem, [*replies, client.get("/metrics", headers=headers)])) == {(401, "bad_key", None)}
    for key in ("old", "new"):
        assert client.post("/v1/match", json=PAIR, headers={"Authorization": f"Bearer {key}"}).status_code == 200
    assert party(2, client=client).write("dog", "dog")["phase"] == "review"
    assert client.get("/openapi.json").json()["paths"]["/v1/score"]["post"]["security"] == [{"Key": []}]
