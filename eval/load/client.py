"""As little of HTTP as will do, since the load shares its machine with the server and must cost far less."""

import asyncio
import json
import re
import statistics
import uuid
from collections import Counter
from collections.abc import Sequence

__all__ = ["Client", "RefusedError", "address", "percentile", "spread"]

_LENGTH = re.compile(rb"content-length: (\d+)")


def address(number: int) -> str:
    """A household's, sent in `X-Forwarded-For` as a proxy would."""
    return f"2001:db8:{number:x}::1"


def percentile(seconds: Sequence[float], rank: int) -> float:
    return statistics.quantiles(seconds, n=100, method="inclusive")[rank - 1]


def spread(seconds: Sequence[float]) -> str:
    if len(seconds) < 2:
        return "too few to tell"
    median, tail = (1000 * percentile(seconds, rank) for rank in (50, 99))
    return f"median {median:,.0f} ms, 99th percentile {tail:,.0f} ms, of {len(seconds):,}"


class RefusedError(RuntimeError):
    """The server answered with a problem, whose `code` this keeps."""

    def __init__(self, request: str, problem: bytes) -> None:
        super().__init__(f"{request} got {problem.decode()}")
        self.code = json.loads(problem)["code"]


class Client:
    """Opens another connection whenever all are busy, so that a slow server does not slow the load."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.statuses: Counter[int] = Counter()
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def request(
        self, method: str, path: str, body: object = None, token: str = "", origin: str = "127.0.0.1", key: str = ""
    ) -> tuple[int, bytes]:
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: {origin}\r\n"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        head += f"Idempotency-Key: {key}\r\n" if key else ""
        while self._idle and self._idle[-1][0].at_eof():
            self._idle.pop()[1].close()
        reader, writer = self._idle.pop() if self._idle else await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(f"{head}Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n".encode() + data)
        header = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(_LENGTH.findall(header)[0]))
        self._idle.append((reader, writer))
        self.statuses[status := int(header[9:12])] += 1
        return status, reply

    async def insist(
        self,
        method: str,
        path: str,
        body: object = None,
        token: str = "",
        origin: str = "127.0.0.1",
        *,
        keyed: bool = True,
    ) -> bytes:
        """Try again after a 503 as the pages do, under the same key. Any other refusal ends the benchmark."""
        key = str(uuid.uuid4()) if keyed else ""
        for attempt in range(1, 10):
            status, reply = await self.request(method, path, body, token, origin, key)
            if status != 503:
                break
            await asyncio.sleep(0.5 * attempt)
        if status >= 300:
            raise RefusedError(f"{method} {path}", reply)
        return reply

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()
