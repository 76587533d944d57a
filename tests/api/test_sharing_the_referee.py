"""No room or caller holds up another, and work that nobody waits for is dropped."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from overens.eval.load import costly
from overens.matcher import Abandoned, Referee

PAIR = {"a": "dog", "b": "dog"}
COSTLY = costly.requests(Random(0))


class Watched:
    """The real referee, which notes the calls that it has begun and those that it has dropped."""

    def __init__(self, referee):
        self.referee, self.begun, self.dropped = referee, [], []

    def __getattr__(self, name):
        def call(*args, **fields):
            self.begun.append(name)
            try:
                return getattr(self.referee, name)(*args, **fields)
            except Abandoned:
                self.dropped.append(name)
                raise

        return call


class Caller:
    """A request whose client can hang up."""

    def __init__(self, client, path, body):
        self.gone, self.portal, self.replies = asyncio.Event(), client.portal, []
        self.inbox = [{"type": "http.request", "body": json.dumps(body).encode()}]
        scope = {"type": "http", "method": "POST", "path": path, "headers": [], "query_string": b""}
        self.served = client.portal.start_task_soon(client.app, scope, self.receive, self.send)

    async def receive(self):
        return self.inbox.pop() if self.inbox else await self.gone.wait() and {"type": "http.disconnect"}

    async def send(self, message):
        self.replies.append(message)

    def hang_up(self):
        self.portal.call(self.gone.set)
        self.served.result()


def problem(reply):
    return reply.status_code, reply.json().get("code"), reply.headers.get("retry-after")


@pytest.mark.parametrize("name", COSTLY)
def test_others_get_past_the_costliest_request_which_is_dropped_if_its_client_leaves(
    party, serve, referee, wait_for, name
):
    watched = Watched(referee)
    client = serve(watched)
    table = party(2, client=client)
    table.send(0, "done", answers=["dog"])
    route, body = COSTLY[name]
    large = Caller(client, f"/v1/{route}", body)
    wait_for(lambda: route in watched.begun)
    assert client.post("/v1/match", json=PAIR).json()["verdict"] == "match"
    assert table.send(1, "done", answers=["dog"])["teams"][0]["score"] == 1
    large.hang_up()
    assert large.replies == []
    wait_for(lambda: route in watched.dropped)


def test_the_costliest_room_holds_nobody_up_and_stays_small(party, serve, referee, store, wait_for):
    watched, dice = Watched(referee), Random(1)
    client = serve(watched, api_keys="secret", settle_seconds=3600)
    large, small = party(8, client=client, rules="variant"), party(2, client=client)
    large.rounds(1)
    small.send(0, "done", answers=["dog"])
    for who in range(7):
        large.send(who, "done", answers=costly.notepad(dice))
    watched.begun.clear()
    with ThreadPoolExecutor() as pool:
        revealed = pool.submit(large.post, 7, "done", answers=costly.notepad(dice))
        wait_for(lambda: "grids" in watched.begun)
        assert small.send(1, "done", answers=["dog"])["phase"] == "review"
        assert client.post("/v1/match", json=PAIR, headers={"Authorization": "Bearer secret"}).is_success
        assert not revealed.done()
    assert revealed.result().json()["phase"] == "review"
    views = [client.get(large.url, headers=large.headers(who)) for who in (0, 7, None)] + [large.post(0, "next")]
    assert max(len(view.content) for view in views) < 500_000
    assert len(store.snapshots([large.code])[large.code].body) < 1_000_000
    assert large.view()["phase"] in ("writing", "finished")


def test_a_crowd_of_large_calls_keeps_neither_a_small_one_nor_a_room_from_the_referee(party, serve, slow, wait_for):
    client = serve(slow)
    table = party(2, client=client)
    crowd = [Caller(client, "/v1/score", COSTLY["16 teams of long answers"].body) for _ in range(12)]
    wait_for(lambda: len(slow.calls) == 8)
    with ThreadPoolExecutor() as pool:
        pool.submit(client.post, "/v1/match", json=PAIR)
        pool.submit(table.write, "dog", "dog")
        try:
            wait_for(lambda: {"judge", "grids"} <= set(slow.calls))
        finally:
            for caller in reversed(crowd):
                caller.hang_up()
            slow.go_on.set()


def test_the_callers_queue_is_bounded(serve, slow, wait_for):
    client = serve(slow, referee_queue=3)
    with ThreadPoolExecutor(3) as pool:
        callers = [pool.submit(client.post, "/v1/match", json=PAIR) for _ in range(3)]
        wait_for(lambda: len(slow.calls) == 3)
        assert problem(client.post("/v1/match", json=PAIR)) == (503, "overloaded", "1")
        slow.go_on.set()
    assert [caller.result().status_code for caller in callers] == [200] * 3


def test_a_call_that_cannot_begin_in_time_is_refused_while_the_referee_is_still_busy(serve, slow, wait_for):
    client = serve(slow, patience_seconds=1)
    with ThreadPoolExecutor(8) as pool:
        begun = [pool.submit(client.post, "/v1/match", json=PAIR) for _ in range(8)]
        wait_for(lambda: len(slow.calls) == 8)
        late = client.post("/v1/match", json=PAIR)
        slow.go_on.set()
    assert (problem(late), len(slow.calls)) == ((503, "overloaded", "1"), 8)
    assert [caller.result().status_code for caller in begun] == [200] * 8


def test_an_application_may_bring_a_referee_of_its_own(serve, party):
    class Generous(Referee):
        def judge(self, a, b, **fields):
            return super().judge(a, a, **fields)

        def grids(self, notepads, *args):
            return super().grids([(a, a) for a, _ in notepads], *args)

    client = serve(Generous())
    assert client.post("/v1/match", json={"a": "piano", "b": "onion"}).json()["verdict"] == "match"
    assert party(2, client=client).write("piano", "onion")["teams"][0]["score"] == 1
