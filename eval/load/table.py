"""Eight bots at one table, each with a live socket, who note when each version of the room reaches them."""

import asyncio
import json
import re
import time
from bisect import bisect_left
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Any

from websockets import ConnectionClosed
from websockets.asyncio.client import ClientConnection, connect

from overens.eval.load import answers
from overens.eval.load.client import Client, address
from overens.eval.load.server import Server

__all__ = ["PLAYERS", "Table", "seated", "version_of"]

PLAYERS = 8

_VERSION = re.compile(rb'"version":(\d+)')


def version_of(view: bytes) -> int:
    return int(_VERSION.findall(view, 0, 200)[0])


class Phone:
    def __init__(self, token: str, socket: ClientConnection) -> None:
        self.token = token
        self.socket = socket
        self.arrivals: list[tuple[int, float]] = []
        self.review: asyncio.Future[float] = asyncio.Future()
        self.results = b""  # the view that first showed them
        self.listener = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            await self.socket.send(json.dumps({"token": self.token}))
            while True:
                view = await self.socket.recv(decode=False)
                if view == b'{"type":"pong"}':
                    continue
                self.arrivals.append((version_of(view), time.monotonic()))
                if not self.review.done() and b'"phase":"review"' in view:
                    self.review.set_result(time.monotonic())
                    self.results = view

    def reached(self, version: int) -> float:
        """When this version, or a later one, arrived."""
        place = bisect_left(self.arrivals, (version, 0))
        if place == len(self.arrivals):
            raise RuntimeError("An update never reached a phone.")
        return self.arrivals[place][1]


class Table:
    def __init__(self, client: Client, number: int) -> None:
        self.dice = Random(number)
        self.phones: list[Phone] = []
        self.origin = address(number)
        self.path = "/v1/games"
        self.round = 0
        self.lost = 0  # drafts that were sent in time but refused as too late
        self._client = client
        self._language = ("pl", "en")[number % 2]
        self._sent: list[tuple[float, int, list[Phone]]] = []

    async def gather(self, seconds: int | None, rules: str = "basic") -> None:
        options = {"language": self._language, "seconds": seconds, "rules": rules}
        self.path += "/" + json.loads(await self._client.insist("POST", self.path, options, "", self.origin))["code"]
        for number in range(PLAYERS):
            seat = await self._client.insist("POST", f"{self.path}/players", {"name": f"Bot {number}"}, "", self.origin)
            socket = await connect(
                f"ws://127.0.0.1:{self._client.port}{self.path}/live",
                additional_headers={"X-Forwarded-For": self.origin},
                proxy=None,
                ping_interval=None,
                open_timeout=60,
                max_size=None,
            )
            self.phones.append(Phone(json.loads(seat)["token"], socket))

    async def leave(self) -> None:
        await asyncio.gather(*(phone.socket.close() for phone in self.phones))

    def notepads(self) -> list[list[str]]:
        """One for each player. Partners get the two sides of one labelled round."""
        return [each[side] for each in self.dice.sample(answers.rounds(self._language), PLAYERS // 2) for side in "ab"]

    async def look(self, player: int) -> bytes:
        return await self._client.insist("GET", self.path, None, self.phones[player].token, self.origin)

    async def send(self, player: int, kind: str, **fields: Any) -> bytes:
        body, phone, sent = {"type": kind, "round": self.round, **fields}, self.phones[player], time.monotonic()
        is_draft = kind == "write"
        view = await self._client.insist(
            "POST", f"{self.path}/commands", body, phone.token, self.origin, keyed=not is_draft
        )
        self.round += kind in ("start", "next")
        self._sent.append((sent, version_of(view), [phone] if is_draft else self.phones))
        return view

    def delays(self, since: float, until: float, *, drafts: bool) -> Iterator[float]:
        """From each command sent in that time to its update on the last phone that should get it."""
        for sent, version, phones in self._sent:
            if since <= sent < until and (len(phones) == 1) == drafts:
                yield max(phone.reached(version) for phone in phones) - sent


@asynccontextmanager
async def seated(server: Server, count: int, seconds: int | None) -> AsyncIterator[list[Table]]:
    tables = [Table(server.client, number) for number in range(count)]
    for start in range(0, count, 50):
        await asyncio.gather(*(table.gather(seconds) for table in tables[start : start + 50]))
    await asyncio.sleep(1)
    server.client.statuses.clear()
    try:
        yield tables
    finally:
        await asyncio.gather(*(table.leave() for table in tables))
