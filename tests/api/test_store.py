import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from copy import copy
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from overens.api.errors import DatabaseSetupError
from overens.api.games import GAMES, Title
from overens.api.rooms import wire
from overens.api.rooms.record import adapter, read_body
from overens.api.store import ConflictError, Receipt, Revision, Snapshot, Store
from overens.api.store.schema import metadata
from overens.engine import room
from overens.engine.game import Judged, NewCards, TimeUp
from overens.engine.lobby import Attendance, Join
from overens.engine.overens.deck import deal


@pytest.fixture
def store(database):
    with closing(Store(database)) as opened:
        yield opened


def revision(version):
    return Revision(Snapshot("ROOM", "overens", version, "digest", f"v{version}"), 0, None, str(version), "entry", "[]")


def replay(store, code):
    rules = GAMES["overens"].rules
    kinds = wire.command_types("overens") | {kind.type: kind for kind in (Join, Attendance, TimeUp, Judged, NewCards)}
    opening, *entries = store.log(code)
    replayed = read_body("overens", opening).room
    for entry in map(json.loads, entries):
        cards = adapter(rules.cards_type).validate_json(store.cards(entry["cards"]))
        command = adapter(kinds[entry["input"]["type"]]).validate_python(entry["input"])
        replayed = room.apply(rules, cards, replayed, command, room.Stamp(**entry["stamp"]))
    return replayed


def test_the_migrations_build_the_schema_in_use(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_write_on_an_old_version_changes_nothing(store):
    store.save([revision(1)])
    store.save([revision(2)])
    for stale in (1, 2, 4):
        with pytest.raises(ConflictError):
            store.save([revision(stale)], Receipt("key", "ROOM", b"reply"))
    assert (store.load("ROOM").body, store.receipt("key"), len(store.log("ROOM"))) == ("v2", None, 2)


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    path = tmp_path / "newer.sqlite"
    Store(f"sqlite:///{path}").close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '99'")
    before = path.read_bytes()
    with pytest.raises(DatabaseSetupError, match="newer release"):
        Store(f"sqlite:///{path}")
    assert path.read_bytes() == before


@pytest.mark.parametrize("seed", range(4))
def test_the_log_replays_to_the_snapshot_though_drafts_are_dropped(party, store, clock, seed):
    dice = Random(seed)
    table = party(5, start=False, rules="variant")
    table.load_deck("\n".join(f"Riddle {number}?" for number in range(30)))
    table.send(0, "start")
    for _ in range(8):
        for _ in range(12):
            extras = {"seq": dice.randrange(20), "bet": dice.randrange(3), "circled": dice.choice([None, 0, 2])}
            fields = {name: value for name, value in extras.items() if dice.random() < 0.4}
            answers = dice.sample(["dog", "sofa", "rain", "money"], dice.randrange(5))
            table.post(
                dice.randrange(5), dice.choice(["write"] * 6 + ["circle", "take_pen"]), answers=answers, **fields
            )
        assert replay(store, table.code) == read_body("overens", store.load(table.code).body).room
        clock.advance(63)
        table.until("review")
        table.post(0, "rule", team=0, a_index=0, b_index=0, match=True)
        table.send(0, "next")
    assert len(store.log(table.code)) < store.load(table.code).version


def test_neither_the_log_grows_with_typing_nor_the_snapshot_with_rounds(party, store):
    table = party(4, start=False)
    table.send(0, "start")
    entries = len(store.log(table.code))
    for seq in range(20):
        table.send(seq % 2, "write", answers=["dog"], seq=seq)
    assert len(store.log(table.code)) == entries + 2
    table.rounds(10)
    size = len(store.load(table.code).body)
    table.rounds(20)
    assert len(store.load(table.code).body) < size + 150  # only the question's length differs


def test_a_game_keeps_its_cards_when_the_bundled_deck_changes(party, serve, monkeypatch):
    table = party(2)
    monkeypatch.setitem(GAMES, "overens", Title(GAMES["overens"].rules, lambda: deal([("Newer?", False)])))
    table.client = serve()
    assert table.rounds(1)["deck"]["cards"] == 109
    assert party(2, client=table.client).view()["question"] == "Newer?"


def test_two_processes_serve_one_game_and_close_its_round_once(party, serve, store, clock):
    here = party(8)
    there = copy(here)
    there.client = serve()

    def type_away(who):
        for seq in range(6):
            (here, there)[(who + seq) % 2].send(who, "write", answers=["dog", "sofa"][: seq % 2 + 1], seq=seq)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(type_away, range(8)))
    with there.live() as screen:
        assert screen.catch_up(here.send(0, "done"))["teams"][0]["notepads"][0]["done"]
        clock.advance(63)
        assert [team["score"] for team in screen.until(lambda view: view["phase"] == "review")["teams"]] == [2] * 4
    inputs = [json.loads(entry)["input"]["type"] for entry in store.log(here.code)[1:]]
    assert (inputs.count("time_up"), inputs.count("judged")) == (1, 1)


def test_a_round_whose_time_ran_out_is_closed_before_the_first_request(party, serve, clock):
    table = party(2, client=serve(tick_seconds=3600))
    for who in (0, 1):
        table.send(who, "write", answers=["dog"])
    clock.advance(3600)
    table.client = serve(tick_seconds=3600)
    assert (table.view()["phase"], table.scores) == ("review", [1])
