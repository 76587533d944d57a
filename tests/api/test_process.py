"""`overens serve` as a real process."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import httpx
from websockets.sync.client import connect

EXAMPLE = Path(__file__).parents[2] / "examples" / "play.py"


def test_acknowledged_commands_survive_a_kill_and_no_secret_is_written(launch, party, wait_for, tmp_path):
    process, http = launch()
    table, timed = party(4, client=http, seconds=None), party(2, client=http, seconds=5)
    key = "5d1c0a8e-idempotency-key"
    table.tokens.append(party(0, client=http, start=False).join("Ola", key=key).json()["token"])
    with connect(f"{http.base_url.copy_with(scheme='ws')}{table.url}/live", proxy=None) as socket:
        socket.send(f'{{"token": "{table.tokens[0]}"}}')
        assert '"you":"p1"' in socket.recv()
    acknowledged = [0] * 4

    def type_until_cut_off(who):
        try:
            for seq in count(1):
                table.send(who, "write", answers=[f"draft {seq}"], seq=seq)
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
    written = process.stdout.read().encode() + b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert b"draft 1" in written
    assert not any(secret.encode() in written for secret in [*table.tokens, key])

    _, table.client = _, timed.client = launch()
    for who, seq in enumerate(acknowledged):
        assert table.view(who)["notepad"]["answers"] in ([f"draft {seq}"], [f"draft {seq + 1}"])
    timed.until("review")


def test_the_example_client_plays_a_whole_game_against_two_workers(launch):
    _, http = launch("--workers=2")
    played = subprocess.run([sys.executable, EXAMPLE, str(http.base_url)], capture_output=True, check=True)
    lines = played.stdout.splitlines()
    assert lines[0].startswith(b"Round 1 (basic)")
    assert lines[-1].strip() in (b"Winners: Ann, Bartek", b"Winners: Celia, Darek")
