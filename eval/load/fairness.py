"""What everyone else feels of the costliest legal request, and of the costliest legal room."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing
from functools import partial
from random import Random

from overens.eval.load import costly
from overens.eval.load.client import Client
from overens.eval.load.server import Server, Setup, overens, releases
from overens.eval.load.table import PLAYERS, Table, seated

__all__ = ["stall", "waiting"]

_Job = Callable[[], Awaitable[object]]
_Probe = Callable[[], Awaitable[float]]
_RULINGS = 20


async def waiting(setup: Setup) -> None:
    """The longest wait of a small call, and of an ordinary room for its results, behind each costly request."""
    for release, python in releases(setup).items():
        async with overens(setup, python) as server, seated(server, 1, None) as (ordinary,):
            dice = Random(0)
            probes = [partial(_match, server, dice), partial(_tied_round, ordinary)]
            await ordinary.send(0, "start")
            for probe in probes:
                await probe()
            paths = json.loads(await server.client.insist("GET", "/openapi.json"))["paths"]
            jobs: dict[str, _Job] = {
                name: partial(server.client.insist, "POST", f"/v1/{route}", body)
                for name, (route, body) in costly.requests(dice).items()
                if f"/v1/{route}" in paths  # The peer lacks some.
            }
            large = await _most_round(server)
            jobs["a room of long invented answers"] = partial(_hand_in, large, dice, costly.invented)
            for name, job in jobs.items():
                seconds, (call, room) = await _beside(job, probes, pause=0.5)
                print(
                    f"  {release}, {name}: {seconds:.1f} s; a small call waited at most {call:.2f} s and a room "
                    f"{room:.2f} s, which is 1/{seconds / max(call, room):.1f} of it"
                )
            await large.leave()


async def stall(setup: Setup) -> None:
    """The slowest answer from `/health`, which bounds any stop of the event loop, while the costliest room plays."""
    for release, python in releases(setup).items():
        async with overens(setup, python) as server:
            table, sizes = await _most_round(server), list[int]()
            probes = [partial(_health, server)] * setup.workers**2  # so that every worker is being asked
            _, stops = await _beside(partial(_costliest_round, table, sizes), probes, pause=0.01)
            print(f"  {release}: the longest stop was {max(stops):.3f} s, the largest view {max(sizes) / 1000:,.0f} kB")
            await table.leave()


async def _beside(job: _Job, probes: Sequence[_Probe], pause: float) -> tuple[float, list[float]]:
    """How long the job takes, and the longest wait that each probe reports when repeated meanwhile."""

    async def timed() -> float:
        began = time.monotonic()
        await job()
        return time.monotonic() - began

    async def repeat(probe: _Probe) -> float:
        longest = await probe()
        while not running.done():
            await asyncio.sleep(pause)
            longest = max(longest, await probe())
        return longest

    running = asyncio.create_task(timed())
    waits = await asyncio.gather(*map(repeat, probes))
    return await running, waits


async def _alone(server: Server, method: str, path: str, body: object = None) -> float:
    """The time for a request on a connection of its own, which any worker may get."""
    began = time.monotonic()
    with closing(Client(server.client.port)) as client:
        await client.insist(method, path, body)
    return time.monotonic() - began


async def _health(server: Server) -> float:
    return await _alone(server, "GET", "/health")


async def _match(server: Server, dice: Random) -> float:
    return await _alone(server, "POST", "/v1/match", {"a": costly.real(dice), "b": costly.real(dice)})


async def _tied_round(table: Table) -> float:
    """The time from the last `done` to the results. Every team writes the same, so the game never ends."""
    notepads = table.notepads()
    for player in range(PLAYERS):
        began = time.monotonic()
        await table.send(player, "done", answers=notepads[player % 2])
    waited = time.monotonic() - began
    await table.send(0, "next")
    return waited


async def _most_round(server: Server) -> Table:
    """A table in round 2 of the variant, where a notepad takes 50 answers."""
    table = Table(server.client, 1)
    await table.gather(None, "variant")
    await table.send(0, "start")
    for player in range(PLAYERS):
        await table.send(player, "done", answers=[])
    await table.send(0, "next")
    return table


async def _hand_in(table: Table, dice: Random, word: Callable[[Random], str]) -> bytes:
    views = [await table.send(player, "done", answers=costly.notepad(dice, word)) for player in range(PLAYERS)]
    return views[-1]


async def _costliest_round(table: Table, sizes: list[int]) -> None:
    """Long answers of real words, which open the most disputes. The table votes, the host rules, and all go on."""
    views = [await _hand_in(table, Random(0), costly.real)]
    for dispute in json.loads(views[0])["disputes"][:1]:
        views += [await table.send(player, "vote", dispute=dispute["id"], match=False) for player in range(2)]
    for place in range(_RULINGS):
        views.append(await table.send(0, "rule", team=place % 4, a_index=place, b_index=place, match=place % 3 == 0))
    views += [await table.send(0, "undo"), await table.send(0, "next")]
    sizes += map(len, views)
