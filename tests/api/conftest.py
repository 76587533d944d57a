import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from fastapi.testclient import TestClient

from overens.api.app import create_app
from overens.api.settings import Settings

PATIENCE = 120  # seconds; only a failing test waits this long


def eventually(probe):
    give_up = time.monotonic() + PATIENCE
    while not (found := probe()):
        assert time.monotonic() < give_up, "waited in vain"
        time.sleep(0.01)
    return found


class Clock:
    def __init__(self):
        self.now_ms = 1_800_000_000_000

    def __call__(self):
        return self.now_ms

    def advance(self, seconds):
        self.now_ms += int(1000 * seconds)


class Party:
    """A room seen through the public API. Players are numbered from 0, who is the host; None is a screen."""

    def __init__(self, client, players=4, *, start=True, **options):
        self.client = client
        self.code = client.post("/v1/games", json={"language": "en", **options}).json()["code"]
        seats = [self.join(f"Player {number}").json() for number in range(players)]
        self.ids = [seat["id"] for seat in seats]
        self.tokens = [seat["token"] for seat in seats]
        self.round = 0
        if start:
            self.send(0, "start")

    @property
    def url(self):
        return f"/v1/games/{self.code}"

    def headers(self, who=None, key=None):
        token = {} if who is None else {"Authorization": f"Bearer {self.tokens[who]}"}
        return token | ({"Idempotency-Key": key} if key else {})

    def join(self, name, key=None):
        return self.client.post(f"{self.url}/players", json={"name": name}, headers=self.headers(key=key))

    def view(self, who=None):
        reply = self.client.get(self.url, headers=self.headers(who))
        assert reply.status_code == 200, reply.text
        return reply.json()

    def post(self, who, kind, key=None, **fields):
        body = {"type": kind, "round": self.round, **fields}
        return self.client.post(f"{self.url}/commands", json=body, headers=self.headers(who, key))

    def send(self, who, kind, **fields):
        reply = self.post(who, kind, **fields)
        assert reply.status_code == 200, reply.text
        self.round = reply.json()["round"]
        return reply.json()

    def refusal(self, who, kind, **fields):
        """The status and code, having checked that nothing changed and that the sender is told why."""
        before = self.view(who)
        reply = self.post(who, kind, **fields)
        assert self.view(who) == before
        assert reply.headers["content-type"] == "application/problem+json"
        assert reply.json()["detail"]
        return reply.status_code, reply.json()["code"]

    def load_deck(self, data, who=0):
        return self.client.put(f"{self.url}/deck", content=data, headers=self.headers(who))

    def write(self, *pads):
        """Everyone hands in a notepad, given as words; any left over are blank."""
        for who in range(len(self.tokens)):
            seen = self.send(who, "done", answers=pads[who].split() if who < len(pads) else [])
        return seen

    def rounds(self, count, *pads):
        for _ in range(count):
            self.write(*pads)
            seen = self.send(0, "next")
        return seen

    def until(self, phase, who=None):
        return eventually(lambda: (seen := self.view(who))["phase"] == phase and seen)

    @contextmanager
    def live(self, who=None):
        with self.client.websocket_connect(f"{self.url}/live") as connection:
            connection.send_json({"token": None if who is None else self.tokens[who]})
            yield Live(connection)

    @property
    def scores(self):
        return [team["score"] for team in self.view()["teams"]]


class Live:
    def __init__(self, connection):
        self.connection = connection
        self.received = [connection.receive_json()]

    def until(self, condition):
        while not condition(self.received[-1]["view"]):
            self.received.append(self.connection.receive_json())
        return self.received[-1]["view"]

    def catch_up(self, seen):
        return self.until(lambda view: view["version"] >= seen["version"])


@pytest.fixture
def wait_for():
    return eventually


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path / 'games.sqlite'}"


@pytest.fixture
def serve(referee, database, clock):
    """Starts a server on the test's database and clock. A second one stands for another process."""
    with ExitStack() as servers:

        def start(referee=referee, **settings):
            settings = Settings(**{"database": database, "tick_seconds": 0.02, "roll_call_seconds": 0.05, **settings})
            return servers.enter_context(TestClient(create_app(settings, referee=referee, clock=clock)))

        yield start


@pytest.fixture
def client(serve):
    return serve()


@pytest.fixture
def party(request):
    def gather(*args, client=None, **options):
        return Party(client or request.getfixturevalue("client"), *args, **options)

    return gather


@pytest.fixture
def launch(database):
    """Starts `overens serve` for real, and gives the process, whose output is piped, and a client for it."""
    with ExitStack() as stack:

        def start(*flags):
            with socket.create_server(("127.0.0.1", 0)) as probe:
                port = probe.getsockname()[1]
            command = [sys.executable, "-m", "overens.api.cli", "serve", f"--port={port}", f"--database={database}"]
            pipe = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
            process = stack.enter_context(subprocess.Popen([*command, *flags], **pipe))
            stack.callback(process.terminate)
            http = stack.enter_context(
                httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)
            )

            def is_up():
                assert process.poll() is None, process.stdout.read()
                try:
                    return http.get("/health").is_success
                except httpx.TransportError:
                    return False

            eventually(is_up)
            return process, http

        yield start
