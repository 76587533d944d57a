"""What happens when the database, the disk or a client fails. `test_process.py` kills the server itself."""

import asyncio
import json
import re
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from copy import copy
from pathlib import Path

import psutil
import psycopg
import pytest

from overens.api.errors import DatabaseSetupError
from overens.api.store import Store


def is_unavailable(reply):
    return (reply.status_code, reply.json().get("code"), reply.headers.get("retry-after")) == (503, "unavailable", "1")


def sql(store, statement):
    with store.engine.begin() as connection:
        result = connection.exec_driver_sql(statement)
        return result.all() if result.returns_rows else None


@contextmanager
def stopped(postgres):
    postgres.crash()
    try:
        yield
    finally:
        postgres.start()


@pytest.mark.databases("postgresql")
def test_play_and_live_views_go_on_after_the_database_crashes(party, serve, postgres, store, clock, wait_for):
    def listeners():
        return sql(store, "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query ~ '^LISTEN'")

    here = party(2)
    there = copy(here)
    # With no roll call, only a notice can bring a change here.
    there.client = serve(roll_call_seconds=3600, goodbye_seconds=3601, away_seconds=3601)
    with there.live(1) as phone:
        wait_for(lambda: len(listeners()) == 2)
        phone.catch_up(here.send(0, "done", answers=["dog"]))
        with stopped(postgres):
            assert is_unavailable(here.post(1, "write", key="k", answers=["dog"]))
            assert is_unavailable(here.client.get(here.url))
            assert is_unavailable(here.client.get("/ready"))
            assert here.client.get("/health").status_code == 200
            assert here.client.post("/v1/match", json={"a": "dog", "b": "dog"}).status_code == 200
        assert here.client.get("/ready").status_code == 200
        phone.catch_up(here.send(1, "write", key="k", answers=["dog"]))
        clock.advance(63)
        assert phone.until(lambda view: view["phase"] == "review")["teams"][0]["score"] == 1
        wait_for(lambda: len(listeners()) == 2)
        assert phone.catch_up(here.send(0, "next"))["round"] == 2


@pytest.mark.databases("postgresql")
@pytest.mark.parametrize("fault", ["disk_full", "read_only_sql_transaction"])
def test_a_postgresql_that_cannot_write_refuses_whole_commands(party, store, fault):
    table = party(2)
    before = table.send(0, "write", answers=["dog"])
    sql(store, f"CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE {fault}; END'")
    sql(store, "CREATE TRIGGER fail BEFORE INSERT ON receipts EXECUTE FUNCTION fail()")  # the last row written
    assert is_unavailable(table.post(0, "write", key="k", answers=["sofa"]))
    assert table.view(0) == before
    sql(store, "DROP TRIGGER fail ON receipts")
    assert table.send(0, "write", key="k", answers=["sofa"])["version"] == before["version"] + 1


@pytest.mark.databases("postgresql")
@pytest.mark.parametrize("hold", ["SELECT 1 FROM rooms WHERE {} FOR UPDATE", "UPDATE rooms SET commands = 0 WHERE {}"])
def test_only_the_room_whose_row_is_held_suffers(party, database, clock, hold):
    held, other = party(2), party(2)
    with psycopg.connect(database) as vanished, ThreadPoolExecutor() as pool:
        vanished.execute(hold.format(f"code = '{held.code}'"))
        clock.advance(15)  # so that both rooms' leases need renewing too
        stuck = pool.submit(held.post, 0, "write", key="k", answers=["dog"])
        while not stuck.done():
            other.send(0, "write", answers=["dog"])
        assert is_unavailable(stuck.result())
        assert other.write("dog", "dog")["phase"] == "review"
        assert held.view()["phase"] == "writing"
    assert held.send(0, "write", key="k", answers=["dog"])["notepad"]["answers"] == ["dog"]


@pytest.mark.databases("postgresql")
def test_a_connection_neither_keeps_a_lock_nor_waits_for_one_for_ever(store):
    for setting in ("idle_in_transaction_session_timeout", "lock_timeout"):
        assert sql(store, f"SHOW {setting}") != [("0",)]


def test_a_postgresql_in_sql_ascii_keeps_polish_letters(postgres, serve, party):
    database = postgres.new_database("SQL_ASCII")
    table = party(2, client=serve(database=database), language="pl")
    seen = table.write("żółw", "żółw")
    table.client = serve(database=database)
    assert table.view(1)["results"] == seen["results"]


def test_a_postgresql_in_latin_1_is_refused_with_the_cause(postgres):
    with pytest.raises(DatabaseSetupError, match="is encoded in LATIN1"):
        Store(postgres.new_database("LATIN1"))


def test_the_documented_sqlite_backup_can_be_repeated(party, tmp_path):
    if not shutil.which("sqlite3"):
        pytest.skip("the sqlite3 command is not installed")
    guide = (Path(__file__).parents[2] / "docs" / "deploying.md").read_text(encoding="utf-8")
    (command,) = re.findall(r"^\| SQLite \| `(.+?)` \|", guide, re.MULTILINE)
    for rooms in (1, 2):
        party(2)
        subprocess.run(command, shell=True, cwd=tmp_path, check=True)
        with closing(sqlite3.connect(tmp_path / "backup.sqlite")) as backup:
            assert backup.execute("SELECT count(*) FROM rooms").fetchone() == (rooms,)


@pytest.mark.skipif(sys.platform != "linux", reason="limits the size of another process's files")
def test_a_full_disk_refuses_commands_and_loses_none(launch, party, serve, tmp_path):
    process, http = launch()
    table = party(2, client=http, seconds=None)
    server, unlimited = psutil.Process(process.pid), psutil.RLIM_INFINITY
    server.rlimit(psutil.RLIMIT_FSIZE, ((tmp_path / "games.sqlite-wal").stat().st_size + 150_000, unlimited))
    for seq in range(100):
        if not (reply := table.post(0, "write", key=f"k{seq}", answers=[f"draft {seq}"])).is_success:
            break
    assert is_unavailable(reply)
    assert table.view(0)["notepad"]["answers"] == [f"draft {seq - 1}"]

    server.rlimit(psutil.RLIMIT_FSIZE, (unlimited, unlimited))
    table.send(0, "write", key=f"k{seq}", answers=[f"draft {seq}"])
    process.kill()
    table.client = serve()
    assert table.view(0)["notepad"]["answers"] == [f"draft {seq}"]


def test_a_database_that_hangs_gets_a_503_and_the_retry_counts_once(party, serve, tmp_path):
    table = party(2)
    version = table.send(0, "write", answers=[])["version"]
    patient, table.client = table.client, serve(patience_seconds=0.2)
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert is_unavailable(table.post(0, "write", key="k", answers=["dog"]))
    table.client = patient
    assert table.send(0, "write", key="k", answers=["dog"])["version"] == table.view()["version"] == version + 1


@pytest.mark.databases
def test_a_database_from_a_newer_release_is_refused_untouched(database, store):
    def contents():
        store.close()
        if store.is_sqlite:
            return Path(store.engine.url.database).read_bytes()
        return sql(store, "SELECT xmin::text, * FROM alembic_version"), sql(store, "SELECT count(*) FROM pg_attribute")

    sql(store, "UPDATE alembic_version SET version_num = '99'")
    before = contents()
    with pytest.raises(DatabaseSetupError, match="newer release"):
        Store(database)
    assert contents() == before


def test_a_database_that_cannot_be_opened_is_named_without_its_password(postgres):
    url = postgres.url("absent").replace("@", ":sesame@") + "?password=sesame"
    with pytest.raises(DatabaseSetupError, match='"absent" does not exist') as refused:
        Store(url)
    assert "sesame" not in str(refused.value)


class Unread:
    """A socket whose buffers are full, as the application meets one: sending blocks until `reads` is set."""

    def __init__(self, table, client):
        self.reads, self.versions, self.portal = asyncio.Event(), [], client.portal
        self.inbox = [{"type": "websocket.receive", "text": "{}"}, {"type": "websocket.connect"}]
        scope = {"type": "websocket", "path": f"{table.url}/live", "headers": [], "query_string": b""}
        self.served = client.portal.start_task_soon(client.app, scope, self.receive, self.send)

    async def receive(self):
        return self.inbox.pop() if self.inbox else await asyncio.Future()

    async def send(self, message):
        if message["type"] == "websocket.send":
            self.versions.append(json.loads(message["text"])["view"]["version"])
            await self.reads.wait()


def test_a_client_that_never_reads_holds_nobody_up_and_has_nothing_queued(party, client, wait_for):
    table = party(2)
    first, stuck = table.view()["version"], Unread(table, client)
    try:
        wait_for(lambda: stuck.versions)
        with table.live(1) as phone:
            for kind in ["pause", "resume"] * 20:
                last = phone.catch_up(table.send(0, kind))["version"]
        client.portal.call(stuck.reads.set)
        wait_for(lambda: stuck.versions[-1] == last)
        assert stuck.versions == [first, last]
    finally:
        stuck.served.cancel()


def test_a_client_that_never_reads_is_dropped(party, serve, metric, wait_for):
    table, impatient = party(2), serve(patience_seconds=1)
    stuck = Unread(table, impatient)
    wait_for(stuck.served.done)
    assert (stuck.served.result(), len(stuck.versions), metric(impatient, "sockets")) == (None, 1, 0)
