"""Starts the server under test, or its empty peer, in a process of its own."""

import asyncio
import os
import socket
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from tempfile import TemporaryDirectory

import psutil
from fastapi import FastAPI

from overens.eval.load.client import Client

__all__ = ["Server", "Setup", "empty_app", "empty_peer", "overens"]


@dataclass(frozen=True)
class Setup:
    tables: int
    seconds: int
    database: str | None
    workers: int


@dataclass(frozen=True)
class Server:
    process: psutil.Process
    client: Client

    def cpu_seconds(self) -> float:
        return sum(sum(each.cpu_times()[:2]) for each in self._processes())

    def megabytes(self) -> float:
        return sum(each.memory_info().rss for each in self._processes()) / 1e6

    def _processes(self) -> list[psutil.Process]:
        return [self.process, *self.process.children()]


@asynccontextmanager
async def overens(setup: Setup) -> AsyncIterator[Server]:
    """`overens serve`, with its default limits."""
    with TemporaryDirectory() as folder:
        database = setup.database or f"sqlite:///{folder}/games.sqlite"
        async with _running(
            "overens.api.cli", "serve", f"--database={database}", f"--workers={setup.workers}"
        ) as server:
            yield server


@asynccontextmanager
async def empty_peer(setup: Setup) -> AsyncIterator[Server]:
    async with _running("uvicorn", "--factory", f"{__name__}:empty_app", f"--workers={setup.workers}") as server:
        yield server


def empty_app() -> FastAPI:
    app = FastAPI()

    @app.get("/health")
    @app.post("/v1/score")
    async def nothing() -> dict[str, str]:
        return {}

    return app


@asynccontextmanager
async def _running(*arguments: str) -> AsyncIterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", *arguments, "--host=127.0.0.1", f"--port={port}", "--log-level=warning"]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("OVERENS_")}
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
            yield Server(psutil.Process(process.pid), client)
        finally:
            client.close()
            await asyncio.sleep(0.1)
            process.terminate()
