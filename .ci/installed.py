"""Checks an installed copy: it has every file of the clone given, and works with no network and nothing left at home.

Run it through `.ci/offline`. strace watches the system calls, so a native library is seen as well as Python.
"""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, Request, build_opener

import psutil

OVERENS = str(Path(sys.executable).with_name("overens"))
STRACE = ["strace", "--follow-forks", "--seccomp-bpf", "--trace=connect,sendto,sendmsg,sendmmsg"]
ROUND = {
    "question": "Co stoi w salonie?",
    "teams": [{"notepads": [{"answers": ["kanapa", "TV", "regał"]}, {"answers": ["telewizor", "sofa", "meble"]}]}],
}
# Does what the check must see: a connection that Python knows nothing of, to a socket of its own, and a file at home.
CANARY = """
import ctypes, pathlib, socket, struct
own, libc = socket.create_server(("127.0.0.1", 0)), ctypes.CDLL(None)
address = struct.pack("H", socket.AF_INET) + struct.pack("!H4B8x", own.getsockname()[1], 127, 0, 0, 1)
libc.connect(libc.socket(socket.AF_INET, socket.SOCK_STREAM, 0), address, len(address))
(pathlib.Path.home() / "device-id").touch()
"""


@contextmanager
def watched(command: list[str], faults: list[str]) -> Iterator[subprocess.Popen[bytes]]:
    """Run a command with an empty home folder. Each address that it reaches for, and each file there, is a fault."""
    with TemporaryDirectory() as folder:
        home, trace = Path(folder, "home"), Path(folder, "trace")
        home.mkdir()
        environment = {"HOME": str(home), "PATH": os.environ["PATH"]}  # Nothing here turns telemetry off.
        traced = [*STRACE, f"--output={trace}", *command]
        with subprocess.Popen(traced, cwd=folder, env=environment, stdout=subprocess.DEVNULL) as process:
            yield process
        faults += [f"tried the network: {line}" for line in trace.read_text().splitlines() if "AF_INET" in line]
        faults += [f"wrote ~/{file.relative_to(home)}" for file in home.rglob("*")]


def fetch(port: int, path: str, body: object = None) -> bytes:
    data = json.dumps(body).encode() if body else None
    request = Request(f"http://127.0.0.1:{port}{path}", data, {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
        return bytes(reply.read())


def use_the_server(faults: list[str]) -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--port", str(port), "--database", "sqlite:///games.sqlite", "--log-level", "warning"]
    with watched([OVERENS, "serve", *options], faults) as strace:
        try:
            for _ in range(240):
                try:
                    fetch(port, "/health")
                    break
                except OSError:
                    assert strace.poll() is None, "the server stopped"
                    time.sleep(0.5)
            assert b"<script" in fetch(port, "/")
            assert b"swagger" in fetch(port, "/docs")
            assert json.loads(fetch(port, "/v1/score", ROUND))["teams"][0]["points"] == 2
            time.sleep(10)  # Telemetry is sent from a thread, a while after the work.
        finally:
            for server in psutil.Process(strace.pid).children() if strace.poll() is None else []:
                server.terminate()


assert [name for name, status in psutil.net_if_stats().items() if status.isup] == ["lo"], "run this in .ci/offline"
assert find_spec("torch") is None
installed = Path(str(find_spec("overens.engine").origin)).parents[1]
for clone in map(Path, sys.argv[1:]):
    for part in ("api", "data", "engine", "eval", "matcher", "models"):
        files = (file for file in (clone / part).rglob("*") if not file.is_relative_to(clone / "models" / "teacher"))
        missing = [file for file in files if not (installed / file.relative_to(clone)).exists()]
        assert not missing, f"not in the wheel: {missing}"

caught: list[str] = []
with watched([sys.executable, "-c", CANARY], caught):
    pass
assert [fault.split()[0] for fault in caught] == ["tried", "wrote"], f"the check is blind: it saw only {caught}"

found: list[str] = []
with watched([OVERENS, "match", "a rainy weekend", "wet weather"], found) as match:
    assert match.wait() == 0
use_the_server(found)
assert not found, "\n".join(found)
print("The installed package judges, serves its pages and scores a round, with no network and no file left at home.")
