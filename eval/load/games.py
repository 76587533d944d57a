"""Many tables at once: in ordinary play, in a flood, and as rooms and rounds are multiplied."""

import asyncio
import json
import time
from collections import Counter, defaultdict
from random import Random

from overens.eval.load.client import RefusedError, percentile, spread
from overens.eval.load.server import Setup, overens, releases
from overens.eval.load.table import PLAYERS, Table, seated

__all__ = ["length", "overload", "play", "rooms"]

_KEYSTROKES = 0.4  # seconds between a typist's drafts, as on the pages
_PING = 10  # and between their pings on the socket
_GRACE = 2  # from the buzzer to the round's close
_DRAFTS_A_MINUTE = 15
_MOST_UNDER_WAY = 6000  # the flood's own bound on connections


async def play(setup: Setup) -> None:
    """One round at every table, begun at the same instant."""
    tails = []
    for release, python in releases(setup).items():
        print(f" {release}:", flush=True)
        tails.append(await _play(setup, python))
    if setup.peer:
        print(f" At the 99th percentile, results came {tails[1] / tails[0]:.1f} times sooner than from the peer.")


async def _play(setup: Setup, python: str) -> float:
    """Report the round, and give the 99th percentile of the wait for its results."""
    async with overens(setup, python) as server, seated(server, setup.tables, setup.seconds) as tables:
        cpu, began = server.cpu_seconds(), time.monotonic()
        closes = await asyncio.gather(*(_round(table, setup.seconds) for table in tables))
        cpu, requests = (server.cpu_seconds() - cpu) / (time.monotonic() - began), dict(server.client.statuses)
        judged = time.monotonic()
        await asyncio.gather(*(_review(table, setup.seconds / 6) for table in tables))
        await asyncio.sleep(1)

        def report(name: str, since: float, until: float, *, drafts: bool) -> None:
            print(f"  {name}: {spread([d for table in tables for d in table.delays(since, until, drafts=drafts)])}")

        last = began + setup.seconds - 1
        report("`start` at all tables at once, to all 8 phones", began, began + 1, drafts=False)
        report("a draft, to its phone", began + 1, last, drafts=True)
        report("`done`, to all 8 phones", began + 1, last, drafts=False)
        report("a draft in the last second, to its phone", last, judged, drafts=True)
        reveals = [max(p.review.result() for p in t.phones) - close for t, close in zip(tables, closes, strict=True)]
        print(f"  the round's close at all tables at once, to the results on all 8 phones: {spread(reveals)}")
        report("a ruling or `next`, to all 8 phones", judged, time.monotonic(), drafts=False)
        print(f"  {sum(table.lost for table in tables)} drafts sent in time were refused; replies: {requests}")
        print(f"  the server took {cpu:.0%} of a core, or {len(tables) / cpu:,.0f} tables a core")
        print(f"  its processes hold {server.megabytes():.0f} MB")
        return percentile(reveals, 99)


async def overload(setup: Setup) -> None:
    """Drafts at the ordinary rate, at ten times that, and at the ordinary rate again. None is retried."""
    async with overens(setup) as server, seated(server, setup.tables, None) as tables:
        await asyncio.gather(*(table.send(0, "start") for table in tables))
        acknowledged: dict[tuple[Table, int], int] = defaultdict(int)
        under_way: set[asyncio.Task[None]] = set()  # one that fails stays, and ends the benchmark
        dice, seq = Random(0), 0

        async def ask(seq: int, statuses: Counter[int | str], delays: list[float]) -> None:
            table, player, sent = dice.choice(tables), dice.randrange(PLAYERS), time.monotonic()
            draft = {"type": "write", "round": 1, "answers": [f"draft {seq}"], "seq": seq}
            token = table.phones[player].token
            try:
                status, _ = await server.client.request("POST", f"{table.path}/commands", draft, token, table.origin)
            except (OSError, asyncio.IncompleteReadError):
                statuses["connection failed"] += 1
                return
            statuses[status] += 1
            if status == 200:
                delays.append(time.monotonic() - sent)
                acknowledged[table, player] = max(acknowledged[table, player], seq)

        ordinary = PLAYERS * len(tables) * _DRAFTS_A_MINUTE / 60
        phases: list[tuple[str, Counter[int | str], list[float]]] = []
        for name, times, share in [("before", 1, 6), ("flood", 10, 3), ("just after", 1, 12), ("after", 1, 6)]:
            began, first = time.monotonic(), seq
            phases.append(
                (f"{name}, {times * ordinary:,.0f} a second for {setup.seconds / share:.0f} s", Counter(), [])
            )
            while (passed := time.monotonic() - began) < setup.seconds / share:
                while seq - first < times * ordinary * passed:
                    seq += 1
                    if len(under_way) >= _MOST_UNDER_WAY:
                        phases[-1][1]["not sent"] += 1
                        continue
                    under_way.add(task := asyncio.create_task(ask(seq, *phases[-1][1:])))
                    task.add_done_callback(lambda done: None if done.exception() else under_way.remove(done))
                await asyncio.sleep(0.005)
        await asyncio.gather(*under_way)
        for name, statuses, delays in phases:
            print(f"  {name}: {dict(statuses)}; to a 200, {spread(delays)}")
        for (table, player), seq in acknowledged.items():
            if (json.loads(await table.look(player))["notepad"]["seq"] or 0) < seq:
                raise RuntimeError("A notepad does not hold its last acknowledged draft.")
        closed = sum(phone.listener.done() for table in tables for phone in table.phones)
        print(
            f"  every notepad holds its last acknowledged draft; {closed} sockets closed; {server.megabytes():.0f} MB"
        )


async def rooms(setup: Setup) -> None:
    """The server's CPU time for the same round at a tenth of the tables, and at all of them."""
    costs = []
    for count in (setup.tables // 10, setup.tables):
        async with overens(setup) as server:
            idle = server.megabytes()
            async with seated(server, count, setup.seconds) as tables:
                cpu = server.cpu_seconds()
                await asyncio.gather(*(_round(table, setup.seconds) for table in tables))
                costs.append(server.cpu_seconds() - cpu)
                print(f"  {count} tables: {costs[-1]:.1f} s of CPU, {server.megabytes() - idle:.0f} MB more than idle")
    print(f"  ten times the rooms cost {costs[1] / costs[0]:.1f} times the CPU")


async def length(setup: Setup) -> None:
    """The server's CPU time for 9 rounds and for 90, which teams that stay tied can play."""
    async with overens(setup) as server:
        costs = []
        for count in (9, 9, 90):  # the first warms the server up
            async with seated(server, 1, None) as (table,):
                await table.send(0, "start")
                cpu = server.cpu_seconds()
                for _ in range(count):
                    for kind in ("write", "done"):
                        for player in range(PLAYERS):
                            await table.send(player, kind, answers=["dog", "sofa", "rain"])
                    await table.send(0, "next")
                costs.append(server.cpu_seconds() - cpu)
        print(f"  9 rounds: {costs[1]:.2f} s of CPU; 90 rounds: {costs[2]:.2f} s, {costs[2] / costs[1]:.1f} times that")


async def _round(table: Table, seconds: int) -> float:
    """Play a round to its results, check them against what was typed, and say when it closed."""
    began, notepads = time.monotonic(), table.notepads()
    stored: list[list[str]] = [[] for _ in notepads]
    left_ms: int = json.loads(await table.send(0, "start"))["clock"]["left_ms"]
    buzzer = (began + time.monotonic()) / 2 + left_ms / 1000

    async def until(moment: float) -> None:
        await asyncio.sleep(moment - time.monotonic())

    async def send(player: int, kind: str, answers: list[str], seq: int) -> None:
        in_time = time.monotonic() < buzzer
        try:
            await table.send(player, kind, answers=answers, seq=seq)
            stored[player] = answers
        except RefusedError as error:
            if error.code != "too_late":
                raise
            table.lost += in_time

    async def write(player: int, answers: list[str]) -> None:
        """Three drafts an answer. Then half hand in, and half type their last letter in the last second."""
        *moments, done = sorted(table.dice.uniform(began + 2, began + seconds - 3) for _ in range(len(answers) + 1))
        early = answers if player % 2 else [*answers[:-1], answers[-1][:-1]]
        for place, (moment, answer) in enumerate(zip(moments, early, strict=True)):
            for third in range(3):
                await until(moment + third * _KEYSTROKES)
                typed = answer[: (third + 1) * len(answer) // 3]
                await send(player, "write", [*answers[:place], typed], 3 * place + third)
        await until(done if player % 2 else began + seconds - table.dice.random())
        await send(player, "done" if player % 2 else "write", answers, 99)

    async def ping(player: int) -> None:
        for moment in range(0, seconds, _PING):
            await until(began + moment + (player + offset) * _PING / PLAYERS)
            await table.phones[player].socket.send('{"type":"ping"}')

    offset = table.dice.random()
    await asyncio.gather(*(write(*each) for each in enumerate(notepads)), *map(ping, range(PLAYERS)))
    await asyncio.wait_for(asyncio.gather(*(phone.review for phone in table.phones)), 120)
    view = json.loads(table.phones[0].results)["view"]
    scored = {pad["players"][0]: pad["answers"] for team in view["results"] for pad in team["notepads"]}
    if [scored[player["id"]] for player in view["players"]] != stored:
        raise RuntimeError("A notepad was not scored as it was last stored.")
    return buzzer + _GRACE


async def _review(table: Table, seconds: float) -> None:
    """The host rules on a pair of each team's, and goes on."""
    began, results = time.monotonic(), json.loads(table.phones[0].results)["view"]["results"]
    *rulings, last = sorted(table.dice.uniform(began, began + seconds) for _ in range(PLAYERS // 2 + 1))
    for team, moment in enumerate(rulings):
        await asyncio.sleep(moment - time.monotonic())
        for pair in (results[team]["pairs"] + results[team]["near_misses"])[:1]:
            await table.send(0, "rule", team=team, a_index=pair["a_index"], b_index=pair["b_index"], match=team > 1)
    await asyncio.sleep(last - time.monotonic())
    await table.send(0, "next")
