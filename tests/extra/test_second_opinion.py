"""The protocol of the second opinion, on a real OpenAI-compatible server. Its model is too small to judge well."""

import asyncio
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx2
import pytest

from overens.matcher.jobs.doubts import Doubt
from overens.matcher.jobs.second_opinion import SecondOpinion

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PATIENCE = 600  # seconds, of which the first run spends most on the download


@pytest.fixture(scope="module")
def url():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [Path(sys.executable).with_name("transformers"), "serve", MODEL, "--host=127.0.0.1", f"--port={port}"]
    with subprocess.Popen(command) as server:
        try:
            give_up = time.monotonic() + PATIENCE
            while not is_up(f"http://127.0.0.1:{port}/health"):
                assert server.poll() is None, "the server stopped"
                assert time.monotonic() < give_up, "the server did not start"
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def is_up(url):
    try:
        return httpx2.get(url, trust_env=False).is_success
    except httpx2.TransportError:
        return False


def test_a_real_server_takes_the_request_and_its_message_is_read(url):
    outcomes, doubt = [], Doubt("Co stoi w salonie?", "kanapa", "wersalka")
    adviser = SecondOpinion(url, MODEL, PATIENCE, outcomes.append)
    assert asyncio.run(adviser.say([doubt])).strip()
    opinions = adviser([doubt])
    assert (outcomes, [*opinions]) in ((["answered"], [doubt]), (["nonsense"], []))
