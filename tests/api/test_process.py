"""`overens serve` as a real process."""

import json
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from itertools import count
from pathlib import Path

import httpx
import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

EXAMPLE = Path(__file__).parents[2] / "examples" / "play.py"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs SIGTERM")


def dial(table):
    return connect(f"{table.client.base_url.copy_with(scheme='ws')}{table.url}/live", proxy=None, open_timeout=120)


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.recv(120)
    return closed.value.rcvd.code


@pytest.mark.databases
def test_acknowledged_commands_survive_a_kill_and_no_secret_is_stored(launch, serve, party, store, clock, wait_for):
    process, http = launch()
    table, timed = party(4, client=http, seconds=None), party(2, client=http, seconds=600)
    key = "5d1c0a8e-idempotency-key"
    table.tokens.append(party(0, client=http, start=False).join("Ola", key=key).json()["token"])
    acknowledged = [0] * 4

    def type_until_cut_off(who):
        try:
            for seq in count(1):
                table.send(who, "write", key=f"{key} {seq}", answers=[f"draft {seq}"], seq=seq)
                acknowledged[who] = seq
        except httpx.TransportError:
            return

    with ThreadPoolExecutor(4) as pool:
        typing = pool.map(type_until_cut_off, range(4))
        try:
            wait_for(lambda: min(acknowledged) >= 10)
        finally:
            process.kill()
        list(typing)
    with store.engine.connect() as connection:
        tables = ("rooms", "log", "receipts", "presence")
        written = str([connection.exec_driver_sql(f"SELECT * FROM {name}").all() for name in tables])
    assert "draft" in written
    assert not any(secret in written for secret in [*table.tokens, key])

    clock.now_ms = int(1000 * (time.time() + 3600))
    table.client = timed.client = serve()
    for who, seq in enumerate(acknowledged):
        assert table.view(who)["notepad"]["answers"] in ([f"draft {seq}"], [f"draft {seq + 1}"])
    assert timed.view()["phase"] == "review"


@posix_only
def test_a_draft_counts_though_it_waits_past_the_deadline_behind_a_crowd_of_new_connections(launch, party):
    process, http = launch()
    table = party(2, client=http, seconds=5)
    draft = json.dumps({"type": "write", "round": 1, "answers": ["dog"]})
    with ExitStack() as stack:
        *crowd, phone = (
            stack.enter_context(closing(HTTPConnection("127.0.0.1", http.base_url.port))) for _ in range(120)
        )
        process.send_signal(signal.SIGSTOP)
        try:
            for connection in crowd:
                connection.request("GET", "/openapi.json")
            phone.request("POST", f"{table.url}/commands", draft, table.headers(0))
            time.sleep(8)  # the round, and its 2 seconds of grace
        finally:
            process.send_signal(signal.SIGCONT)
        assert phone.getresponse().status == 200
    assert table.until("review")["results"][0]["notepads"][0]["answers"] == ["dog"]


@posix_only
def test_a_server_behind_a_proxy_logs_no_secret_and_stops_cleanly(launch, party, monkeypatch):
    monkeypatch.setenv("OVERENS_ROOT_PATH", "/quiz")
    process, http = launch("--access-log", "--max-message-bytes=300")
    assert http.get("/openapi.json").json()["servers"] == [{"url": "/quiz"}]
    assert http.get("/docs/assets/swagger-ui.css").status_code == 200
    table = party(2, client=http)
    table.write("walrus", "walrus")
    assert table.post(0, "write", answers=["walrus" * 50]).status_code == 422
    with dial(table) as wordy, dial(table) as socket:
        wordy.send(" " * 301)
        assert closing_code(wordy) == 1009
        socket.send(json.dumps({"token": table.tokens[0]}))
        assert '"you":"p1"' in socket.recv()
        process.terminate()
        assert closing_code(socket) == 1012

    log = process.stdout.read()
    lines = [json.loads(line) for line in log.splitlines() if not line.startswith("Only this computer")]
    assert process.wait() in (0, -signal.SIGTERM)
    assert {line["level"] for line in lines} == {"info"}
    assert any((line.get("route"), line.get("problem")) == ("send_command", "invalid") for line in lines)
    assert not any(secret in log for secret in ["walrus", "Player", table.code, *table.tokens])
    assert "Application shutdown complete" in log


@posix_only
def test_the_example_client_plays_a_whole_game_against_two_workers(launch, metric):
    process, http = launch("--workers=2")
    played = subprocess.run([sys.executable, EXAMPLE, str(http.base_url)], capture_output=True, check=True)
    lines = played.stdout.splitlines()
    assert lines[0].startswith(b"Round 1 (basic)")
    assert lines[-1].strip() in (b"Winners: Ann, Bartek", b"Winners: Celia, Darek")
    http.headers["Connection"] = "close"  # so that either worker may answer
    assert {metric(http, "request_seconds_count", route="join_room") for _ in range(10)} == {4}
    process.terminate()
    assert process.wait() == 0
