"""Drafts count by when they arrived, and judging them early changes nothing but the wait."""

import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from copy import copy

import pytest

from overens.matcher import Referee

PADS = [["sofa", "a big dog", "rainy weather", "bike"], ["couch", "dogs", "when it rains", "piano"]]


class Shown:
    """The real referee, which notes every answer on the notepads that it is shown."""

    def __init__(self, referee):
        self.referee, self.answers = referee, set()

    def __getattr__(self, name):
        return getattr(self.referee, name)

    def with_second_opinion(self, adviser):
        return self

    def grids(self, notepads, *args):
        grids = self.referee.grids(notepads, *args)
        self.answers |= {answer for pair in notepads for notepad in pair for answer in notepad}
        return grids


def asked(table):
    table.load_deck("What makes a good Sunday?")
    table.send(0, "start")
    return table


def test_drafts_are_judged_as_they_settle_with_the_verdicts_of_a_cold_start(party, serve, referee, clock, wait_for):
    shown = Shown(Referee())
    table = asked(party(2, client=serve(shown), start=False))
    for length in range(1, 5):
        for who, pad in enumerate(PADS):
            table.send(who, "write", answers=pad[:length])
            before = [table.view(viewer) for viewer in (0, 1, None)]
            wait_for(lambda answer=pad[length - 1]: answer in shown.answers)
            assert [table.view(viewer) for viewer in (0, 1, None)] == before
    assert 'source="room"' not in table.client.get("/metrics").text
    clock.advance(63)
    early = table.until("review")

    cold = asked(party(2, client=serve(referee, settle_seconds=3600), start=False))
    for who, pad in enumerate(PADS):
        seen = cold.send(who, "done", answers=pad)
    assert (early["results"], early["disputes"]) == (seen["results"], seen["disputes"])


@pytest.mark.databases
def test_only_the_process_that_opened_a_round_judges_its_drafts_early(party, serve, referee, wait_for):
    first, second = Shown(referee), Shown(referee)
    here = party(2, client=serve(first))
    there = copy(here)
    there.client = serve(second)
    for answer in ("dog", "sofa"):
        there.send(0, "write", answers=[answer])
        wait_for(lambda answer=answer: answer in first.answers)
    assert second.answers == set()


def test_another_process_closes_a_round_that_its_own_does_not(party, serve, clock):
    table = party(2, client=serve(tick_seconds=3600))
    for who in (0, 1):
        table.send(who, "write", answers=["dog"])
    table.client = serve()
    clock.advance(62.1)
    assert table.until("review")["teams"][0]["score"] == 1


def test_a_draft_that_waits_behind_a_slow_database_counts_by_its_arrival(party, client, clock, tmp_path, wait_for):
    table, arrived = party(2), []
    table.send(0, "write", answers=["sofa"])

    async def noting(scope, receive, send, inner=client.app.router.middleware_stack):
        arrived.append(scope["path"])
        await inner(scope, receive, send)

    client.app.router.middleware_stack = noting
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as other_program, ThreadPoolExecutor() as pool:
        other_program.execute("BEGIN IMMEDIATE")
        drafts = [pool.submit(table.post, who, "write", answers=["dog"]) for who in (0, 1)]
        wait_for(lambda: len(arrived) == 2)
        client.get("/health")  # By now both have reached their room.
        clock.advance(70)
        other_program.rollback()
    assert [draft.result().status_code for draft in drafts] == [200, 200]
    assert table.until("review")["teams"][0]["score"] == 1


def test_a_draft_that_arrives_while_the_event_loop_is_stopped_counts(party, client, clock):
    table, replies = party(2), []
    table.send(0, "write", answers=["dog"])
    clock.advance(61.9)

    async def receive():
        return {"type": "http.request", "body": json.dumps({"type": "write", "round": 1, "answers": ["dog"]}).encode()}

    async def send(message):
        replies.append(message)

    async def stop_then_read():
        time.sleep(1)
        clock.advance(0.5)
        headers = [(b"authorization", f"Bearer {table.tokens[1]}".encode())]
        scope = {"type": "http", "method": "POST", "path": f"{table.url}/commands", "query_string": b""}
        await client.app(scope | {"headers": headers}, receive, send)

    client.portal.call(stop_then_read)
    assert replies[0]["status"] == 200
    assert table.until("review")["teams"][0]["score"] == 1


def test_phones_are_shown_that_the_referee_is_at_work_when_it_takes_a_while(party, serve, slow, clock):
    table = party(2, client=serve(slow))
    with table.live(1) as phone:
        clock.advance(63)
        phone.until(lambda view: view["phase"] == "judging")
        slow.go_on.set()
        phone.until(lambda view: view["phase"] == "review")
    assert phone.received[-2]["view"]["results"] == []
