"""The referee in a child process, as `overens serve` runs it."""

from contextlib import closing
from functools import partial
from importlib import import_module
from operator import methodcaller

import psutil
import pytest

from overens.api.errors import RefereeFailedError
from overens.api.judging.process import RefereeProcess
from overens.api.settings import Settings
from overens.matcher import SetupError

ENDLESS = """
from itertools import count

def judge(folder, referee):
    try:
        for number in count():
            referee.judge("dog", str(number))
            (folder / "begun").touch()
    finally:
        (folder / "dropped").touch()
"""


def referee_of(server):
    (child,) = [each for each in psutil.Process(server.pid).children() if "spawn_main" in " ".join(each.cmdline())]
    return child


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_child_drops_a_cancelled_call_and_outlives_one_that_fails(tmp_path, monkeypatch, wait_for):
    (tmp_path / "endless_call.py").write_text(ENDLESS)
    monkeypatch.syspath_prepend(tmp_path)
    with closing(RefereeProcess(Settings())) as child:
        endless = child.submit(partial(import_module("endless_call").judge, tmp_path))
        wait_for((tmp_path / "begun").exists)
        with pytest.raises(RefereeFailedError, match="ValidationError"):
            child.submit(methodcaller("judge", "x" * 101, "dog")).result()
        assert child.submit(methodcaller("judge", "dog", "dog")).result().verdict == "match"
        endless.cancel()
        wait_for((tmp_path / "dropped").exists)


def test_a_fault_in_the_childs_setup_is_raised_in_the_parent(tmp_path):
    with pytest.raises(SetupError, match=r"absent\.txt"):
        RefereeProcess(Settings(concepts=[tmp_path / "absent.txt"]))


def test_a_killed_referee_is_replaced_and_none_outlives_a_killed_server(launch, party, metric, wait_for):
    server, http = launch()
    table = party(2, client=http)
    referee_of(server).kill()
    assert table.write("dog", "dogs")["teams"][0]["score"] == 1
    assert metric(http, "referee_failures_total") == 0
    second = referee_of(server)
    server.kill()
    wait_for(lambda: has_ended(second))
