"""The referee's routes: their speed beside an empty route, and their memory under words never seen before."""

import asyncio
import time
from collections.abc import Iterator
from itertools import count, cycle, islice, takewhile
from random import Random

from overens.eval.load import answers
from overens.eval.load.client import address
from overens.eval.load.server import Server, Setup, empty_peer, overens

__all__ = ["memory", "scoring"]

_CONNECTIONS = 16
_SYLLABLES = [first + vowel for first in "bcdfgklmnprstwz" for vowel in "aeiouy"]
_STEPS = 10


async def scoring(setup: Setup) -> None:
    """Rounds of one team a second: each new to the server, then each seen before, then to a route that does nothing."""
    bodies = [_body(each["question"], each["a"], each["b"]) for each in answers.rounds()]

    async def rate(server: Server, stream: Iterator[object]) -> tuple[float, int]:
        began = time.monotonic()
        sent = await _post(server, takewhile(lambda _: time.monotonic() < began + setup.seconds / 10, stream))
        return sent / (time.monotonic() - began), sent

    async with overens(setup) as server:
        new, sent = await rate(server, iter(bodies))
        seen, _ = await rate(server, cycle(bodies[: min(sent, 100)]))
    async with empty_peer(setup) as server:
        empty, _ = await rate(server, cycle(bodies))
    print(f"  an empty FastAPI route: {empty:,.0f} a second")
    for name, rounds in [("new rounds", new), ("rounds seen before", seen)]:
        print(f"  {name}: {rounds:,.0f} a second, 1/{empty / rounds:.0f} of the empty route")


async def memory(setup: Setup) -> None:
    """Ten invented words a round, and a new question."""
    dice, rounds = Random(0), 10 * setup.seconds

    def words() -> list[str]:
        return ["".join(dice.choices(_SYLLABLES, k=4)) for _ in range(5)]

    stream = (_body(f"What goes with number {number}?", words(), words()) for number in count())
    async with overens(setup) as server:
        for step in range(_STEPS + 1):
            print(f"  after {10 * rounds * step:,} words: {server.megabytes():.0f} MB", flush=True)
            await _post(server, islice(stream, rounds if step < _STEPS else 0))


def _body(question: str, *notepads: list[str]) -> object:
    return {"question": question, "teams": [{"notepads": [{"answers": answers} for answers in notepads]}]}


async def _post(server: Server, bodies: Iterator[object]) -> int:
    async def caller(number: int) -> int:
        return len([await server.client.insist("POST", "/v1/score", body, "", address(number)) for body in bodies])

    return sum(await asyncio.gather(*map(caller, range(_CONNECTIONS))))
