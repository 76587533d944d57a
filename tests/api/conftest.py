import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import httpx
import psycopg
import pytest
from fastapi.testclient import TestClient
from prometheus_client.parser import text_string_to_metric_families

from overens.api.app import create_app
from overens.api.settings import Settings
from overens.api.store import Store

PATIENCE = 120  # seconds; only a failing test waits this long


def eventually(probe):
    give_up = time.monotonic() + PATIENCE
    while not (found := probe()):
        assert time.monotonic() < give_up, "waited in vain"
        time.sleep(0.01)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    """A throwaway cluster on loopback."""

    def __init__(self, programs, folder):
        self.programs, self.folder, self.port = programs, folder, free_port()
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # it refuses to run as root
        if self.user:
            shutil.chown(folder, self.user)
        self.run("initdb", "--username=overens", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")

    def run(self, program, *arguments):
        command = [self.programs / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, stdout=subprocess.DEVNULL, check=True)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off"
        self.run("pg_ctl", "start", "--log=log", f"--timeout={PATIENCE}", "-o", options)

    def crash(self):
        self.run("pg_ctl", "stop", "--mode=immediate")

    def url(self, name):
        return f"postgresql://overens@127.0.0.1:{self.port}/{name}"

    def new_database(self, encoding="UTF8"):
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
        return self.url(name)


class SlowReferee:
    """The real referee, held up or broken at the test's word."""

    def __init__(self, referee):
        self.referee = referee
        self.likely_answers = referee.likely_answers  # a look-up, with no judging to hold up
        self.calls, self.go_on = [], threading.Event()
        self.failures = 0

    def with_second_opinion(self, adviser):
        return self

    def __getattr__(self, name):
        def call(*args, **fields):
            self.calls.append(name)
            self.go_on.wait(PATIENCE)
            if self.failures:
                self.failures -= 1
                raise MemoryError
            return getattr(self.referee, name)(*args, **fields)

        return call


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
def slow(referee):
    held = SlowReferee(referee)
    yield held
    held.go_on.set()


@pytest.fixture(scope="session")
def postgres():
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)]
    if not any(found):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("PostgreSQL's initdb is not installed")
    with tempfile.TemporaryDirectory(prefix="overens-postgres-") as folder:
        cluster = Postgres(Path(next(filter(None, found))).resolve().parent, folder)
        cluster.start()
        yield cluster
        cluster.crash()


def pytest_configure(config):
    config.addinivalue_line("markers", "databases(*kinds): run on those named, or else on both")


def pytest_generate_tests(metafunc):
    if mark := metafunc.definition.get_closest_marker("databases"):
        metafunc.parametrize("database", mark.args or ("sqlite", "postgresql"), indirect=True)


@pytest.fixture
def database(request, tmp_path):
    """An empty one: SQLite, unless the test is marked with `databases`."""
    if getattr(request, "param", None) == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path / 'games.sqlite'}"


@pytest.fixture
def store(database):
    with closing(Store(database)) as opened:
        yield opened


@pytest.fixture
def metric():
    def read(client, name, **labels):
        samples = [s for family in text_string_to_metric_families(client.get("/metrics").text) for s in family.samples]
        return sum(s.value for s in samples if s.name == f"overens_{name}" and labels.items() <= s.labels.items())

    return read


@pytest.fixture
def serve(referee, database, clock):
    """Starts a server on the test's database and clock. A second one stands for another process."""
    with ExitStack() as servers:

        def start(referee=referee, peer="127.0.0.1", **settings):
            pace = {"tick_seconds": 0.02, "roll_call_seconds": 0.05, "patience_seconds": PATIENCE}
            pace["settle_seconds"] = 3600 if isinstance(referee, SlowReferee) else 0.05  # so that its calls are known
            app = create_app(Settings(**{"database": database, **pace, **settings}), referee=referee, clock=clock)
            return servers.enter_context(TestClient(app, client=(peer, 50_000)))

        yield start


@pytest.fixture
def client(serve):
    return serve()


@pytest.fixture
def party(request, database):
    def gather(*args, client=None, **options):
        return Party(client or request.getfixturevalue("client"), *args, **options)

    return gather


@pytest.fixture
def launch(database):
    """Starts `overens serve` for real, and gives the process, whose output is piped, and a client for it."""
    with ExitStack() as stack:

        def start(*flags):
            port = free_port()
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
