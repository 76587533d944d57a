"""Checks an installed copy: it has every file of the clone given, serves the pages and scores a round, offline."""

import json
import socket
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from overens import matcher

# The server runs under a hook that fails any connection or name lookup of its own.
OFFLINE_SERVER = """
import sys
def refuse(event, args):
    if event in ("socket.connect", "socket.getaddrinfo") and "127.0.0.1" not in repr(args):
        raise RuntimeError(f"tried the network: {args}")
sys.addaudithook(refuse)
from overens.api.cli import main
sys.exit(main())
"""
ROUND = {
    "question": "Co stoi w salonie?",
    "teams": [{"notepads": [{"answers": ["kanapa", "TV", "regał"]}, {"answers": ["telewizor", "sofa", "meble"]}]}],
}

assert find_spec("torch") is None
installed = Path(matcher.__file__).parents[1]
for clone in map(Path, sys.argv[1:]):
    for folder in ("api", "data", "engine", "eval", "matcher", "models"):
        missing = [file for file in (clone / folder).rglob("*") if not (installed / file.relative_to(clone)).exists()]
        assert not missing, f"not in the wheel: {missing}"

with socket.create_server(("127.0.0.1", 0)) as probe:
    port = probe.getsockname()[1]
options = ["serve", "--port", str(port), "--database", "sqlite:///games.sqlite", "--log-level", "warning"]
server = subprocess.Popen([sys.executable, "-c", OFFLINE_SERVER, *options], stdout=subprocess.DEVNULL)


def fetch(path: str, body: object = None) -> bytes:
    data = json.dumps(body).encode() if body else None
    request = Request(f"http://127.0.0.1:{port}{path}", data, {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
        return bytes(reply.read())


try:
    for _ in range(240):
        try:
            fetch("/health")
            break
        except OSError:
            assert server.poll() is None, "the server stopped"
            time.sleep(0.5)
    assert b"<script" in fetch("/")
    assert b"swagger" in fetch("/docs")
    assert json.loads(fetch("/v1/score", ROUND))["teams"][0]["points"] == 2
finally:
    server.terminate()
    server.wait()
print("The installed package serves its pages and scores a round.")
