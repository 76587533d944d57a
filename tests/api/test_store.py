import json
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from functools import cache
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from overens.api.games import GAMES, Title
from overens.api.rooms import wire
from overens.api.rooms.record import adapter, read_body
from overens.api.store import Lease, Outcome, Receipt, Revision, Snapshot, Store, Write
from overens.api.store.schema import metadata
from overens.engine import room
from overens.engine.game import Judged, NewCards, TimeUp
from overens.engine.lobby import Attendance, Join
from overens.engine.overens.deck import deal

pytestmark = pytest.mark.databases


def write(version, code="ROOM", key=None):
    revision = Revision(
        Snapshot(code, "overens", version, "digest", f"v{version}"), 0, None, str(version), "entry", "[]"
    )
    return Write(code, version - 1, [revision], key and Receipt(key, code, b"reply"))


def stored(store, code):
    return store.snapshots([code])[code]


def rows(store):
    with store.engine.connect() as connection:
        return {name: len(connection.execute(table.select()).all()) for name, table in metadata.tables.items()}


def replay(store, code):
    rules = GAMES["overens"].rules
    kinds = wire.command_types("overens") | {kind.type: kind for kind in (Join, Attendance, TimeUp, Judged, NewCards)}
    opening, *entries = store.log(code)
    replayed = read_body("overens", opening).room
    cards = cache(lambda digest: adapter(rules.cards_type).validate_json(store.cards(digest)))
    for entry in map(json.loads, entries):
        command = adapter(kinds[entry["input"]["type"]]).validate_python(entry["input"])
        replayed = room.apply(rules, cards(entry["cards"]), replayed, command, room.Stamp(**entry["stamp"]))
    return replayed


def test_the_migrations_build_the_schema_in_use(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_servers_that_start_together_migrate_once(database):
    with ThreadPoolExecutor(4) as pool:
        stores = list(pool.map(Store, [database] * 4))
    assert [store.count_rooms() for store in stores] == [0] * 4
    for store in stores:
        store.close()


def test_a_write_on_an_old_version_changes_nothing(store):
    assert [store.save([write(version)], 9) for version in (1, 2)] == [[Outcome.SAVED]] * 2
    for stale in (1, 2, 4):
        assert store.save([write(stale, key="key")], 9) == [Outcome.CONFLICT]
    assert (stored(store, "ROOM").body, store.receipts(["key"]), len(store.log("ROOM"))) == ("v2", {}, 2)


def test_a_conflict_spoils_no_other_write_in_its_batch(store):
    store.save([write(1, code, key=f"made {code}") for code in "ABCD"], 9)
    rematch = Write("D", 1, [*write(2, "D").revisions, *write(1, "A").revisions])  # its new code is taken
    batch = [write(2, "A", "x"), write(2, "A"), write(2, "B", "x"), write(2, "B", "made C"), write(2, "C"), rematch]
    assert [outcome is Outcome.SAVED for outcome in store.save(batch, 9)] == [True, False, False, False, True, False]
    assert store.versions("ABCD") == {"A": 2, "B": 1, "C": 2, "D": 1}


@pytest.mark.databases("postgresql")
def test_a_lease_that_another_transaction_holds_spoils_no_other_in_its_batch(store):
    store.save([write(1, code) for code in "AB"], 9)
    seats = [("A", "p1"), ("A", "p2"), ("B", "p1")]
    store.renew([Lease(*seat, 1) for seat in seats])
    with store.engine.connect() as vanished:
        vanished.exec_driver_sql("UPDATE presence SET until_ms = 2 WHERE code = 'A' AND player = 'p1'")
        store.renew([Lease(*seat, 3) for seat in [*seats, ("B", "p2")]])
    assert sorted(store.leases("AB")) == [("A", "p1", 1), ("A", "p2", 3), ("B", "p1", 3), ("B", "p2", 3)]


@pytest.mark.parametrize("seed", range(2))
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
        assert replay(store, table.code) == read_body("overens", stored(store, table.code).body).room
        clock.advance(63)
        table.until("review")
        table.post(0, "rule", team=0, a_index=0, b_index=0, match=True)
        table.send(0, "next")
    assert len(store.log(table.code)) < stored(store, table.code).version


def test_neither_the_log_grows_with_typing_nor_the_snapshot_with_rounds(party, store):
    table = party(4, start=False)
    table.send(0, "start")
    entries = len(store.log(table.code))
    for seq in range(20):
        table.send(seq % 2, "write", answers=["dog"], seq=seq)
    assert len(store.log(table.code)) == entries + 2
    table.rounds(10)
    size = len(stored(store, table.code).body)
    table.rounds(20)
    assert len(stored(store, table.code).body) < size + 150  # only the question's length differs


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


def test_a_process_that_remembers_an_old_version_never_acts_on_it(party, serve):
    here = party(2)
    there = copy(here)
    there.client = serve()
    here.send(0, "write", answers=["dog"])
    there.send(0, "write", answers=["sofa"])
    assert (
        here.send(0, "write", answers=["dog"])["notepad"]["answers"] == there.view(0)["notepad"]["answers"] == ["dog"]
    )
    there.write()
    assert here.send(0, "next")["round"] == 2
    assert there.post(0, "rule", team=0, a_index=0, b_index=0, match=True).json()["code"] == "wrong_round"


def test_one_key_sent_to_two_processes_at_once_makes_one_room(serve, store):
    def create(client):
        return client.post("/v1/games", headers={"Idempotency-Key": "k"}).json()["code"]

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(create, [serve(), serve()] * 4))) == store.count_rooms() == 1


def test_an_old_room_goes_with_all_that_it_had_but_its_rulings(party, serve, store, clock, wait_for):
    client = serve(sweep_seconds=0.02, keep_days=2)
    old = party(2, client=client, start=False)
    for deck in ("First?", "Second?"):
        old.load_deck(deck)
    old.send(0, "start", key="k")
    old.write("piano", "onion")
    old.send(0, "rule", team=0, a_index=0, b_index=0, match=True)
    clock.advance(86_400)
    recent = party(0, client=client, start=False)
    with old.live() as screen:
        screen.until(lambda view: not view["players"][0]["connected"])
        clock.advance(86_400)
        recent.join("Ola")
        clock.advance(86_401)
        assert screen.connection.receive_json()["error"]["code"] == "no_such_room"
    assert (old.post(0, "next").status_code, recent.view()["players"][0]["name"]) == (404, "Ola")
    wait_for(lambda: rows(store)["cards"] == 1)
    assert [rows(store)[table] for table in ("rooms", "dealt", "receipts", "presence", "rulings")] == [1, 1, 0, 1, 1]
    assert store.log(old.code) == []
