"""Starts the server under test, or its empty peer, in a process of its own."""

import asyncio
import math
import os
import secrets
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from tempfile import TemporaryDirectory

import psutil
import psycopg
from fastapi import FastAPI
from sqlalchemy import make_url

from overens.eval.load.client import Client

__all__ = ["Server", "Setup", "empty_app", "empty_peer", "overens", "releases"]


@dataclass(frozen=True)
class Setup:
    tables: int
    seconds: int
    database: str | None
    workers: int
    peer: str | None = None  # a Python in which an earlier release is installed


@dataclass(frozen=True)
class Server:
    process: psutil.Process
    client: Client

    def cpu_seconds(self) -> float:
        return sum(sum(each.cpu_times()[:2]) for each in self._processes())

    def megabytes(self) -> float:
        return sum(each.memory_info().rss for each in self._processes()) / 1e6

    def _processes(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]


def releases(setup: Setup) -> dict[str, str]:
    """The Python that runs each release to be measured."""
    return {"this release": sys.executable} | ({"the peer": setup.peer} if setup.peer else {})


@asynccontextmanager
async def overens(setup: Setup, python: str = sys.executable) -> AsyncIterator[Server]:
    """`overens serve`, with its default limits and an empty database."""
    with _empty_database(setup.database) as database:
        flags = [f"--database={database}", f"--workers={setup.workers}"]
        async with _running(python, "overens.api.cli", "serve", *flags) as server:
            yield server


@contextmanager
def _empty_database(postgresql: str | None) -> Iterator[str]:
    """A temporary SQLite file, or a database made on this PostgreSQL server and dropped afterwards."""
    if postgresql is None:
        with TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/games.sqlite"
        return
    name = f"overens_load_{secrets.token_hex(4)}"
    with psycopg.connect(postgresql, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} ENCODING UTF8 TEMPLATE template0")
        try:
            yield make_url(postgresql).set(database=name).render_as_string(hide_password=False)
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@asynccontextmanager
async def empty_peer(setup: Setup) -> AsyncIterator[Server]:
    flags = ["--factory", f"{__name__}:empty_app", f"--workers={setup.workers}"]
    async with _running(sys.executable, "uvicorn", *flags) as server:
        yield server


def empty_app() -> FastAPI:
    app = FastAPI()

    @app.get("/health")
    @app.post("/v1/score")
    async def nothing() -> dict[str, str]:
        return {}

    return app


@asynccontextmanager
async def _running(python: str, *arguments: str) -> AsyncIterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [python, "-m", *arguments, "--host=127.0.0.1", f"--port={port}", "--log-level=warning"]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("OVERENS_")}
    if python != sys.executable:
        environment.pop("PYTHONPATH", None)  # so that the peer finds its own package
        environment["ORT_DISABLE_TELEMETRY"] = "1"  # The first release left onnxruntime's on.
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        client = Client(port)
        try:
            while process.poll() is None:
                with suppress(OSError):
                    await client.request("GET", "/health")
                    break
                await asyncio.sleep(0.1)
            else:
                raise SystemExit("The server did not start.")
            server = Server(psutil.Process(process.pid), client)
            await _until_idle(server)
            yield server
        finally:
            client.close()
            await asyncio.sleep(0.1)
            process.terminate()


async def _until_idle(server: Server) -> None:
    """One worker answers while the others are still loading."""
    before = -math.inf
    while (now := server.cpu_seconds()) - before > 0.1:
        before = now
        await asyncio.sleep(0.5)
