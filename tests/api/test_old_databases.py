"""Every release must open the databases of those before it. A file in `formats/` is never changed once released.

`1.sqlite` holds games in mid-play under schema 1. `1.json` has its clock, and each room's tokens and what its players
then saw. The other files are named likewise.
"""

import json
import shutil
from pathlib import Path
from random import Random

import pytest
from sqlalchemy import MetaData, create_engine

from overens.api.store.database import migrate

FORMATS = Path(__file__).with_name("formats")

pytestmark = pytest.mark.databases


@pytest.fixture
def rooms(schema, database, tmp_path, serve, party, clock):
    old = Path(shutil.copy(FORMATS / f"{schema}.sqlite", tmp_path / "games.sqlite"))
    if database.startswith("postgresql"):
        source, target = create_engine(f"sqlite:///{old}"), create_engine(database.replace(":", "+psycopg:", 1))
        with source.connect() as reading, target.begin() as writing:
            migrate(writing, "", target=schema)
            tables = MetaData()
            tables.reflect(writing, only=lambda name, _: name != "alembic_version")
            for table in tables.sorted_tables:
                writing.execute(table.insert(), reading.execute(table.select()).mappings().all())
        source.dispose()
        target.dispose()
    kept = json.loads((FORMATS / f"{schema}.json").read_text(encoding="utf-8"))
    clock.now_ms = kept["now_ms"]
    client, tables = serve(), {}
    for name, room in kept["rooms"].items():
        table = tables[name] = party(0, client=client, start=False)
        table.then, table.tokens = room["views"], room["tokens"]
        table.code, table.round = table.then[0]["code"], table.then[0]["round"]
    return tables


def shaped_like(old, new):
    """What is in `new` of the fields that `old` has, since a later release may add others."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: shaped_like(value, new[name]) for name, value in old.items()}
    if isinstance(old, list) and isinstance(new, list):
        return [shaped_like(*pair) for pair in zip(old, new, strict=True)]
    return new


def assert_unchanged(rooms):
    for table in rooms.values():
        assert shaped_like(table.then, [table.view(who) for who in range(len(table.then))]) == table.then


@pytest.mark.parametrize("schema", ["1"])
def test_the_first_format_shows_what_it_did_and_plays_on(rooms, store, clock):
    assert_unchanged(rooms)
    lobby, writing, review, absolutism = (rooms[name] for name in ("lobby", "writing", "review", "absolutism"))

    assert lobby.join("Ola", key="joined").json()["token"] == lobby.tokens[-1]
    assert lobby.send(0, "start")["question"] == "Co żółć robi z gęślą?"

    assert writing.post(0, "write", key="typed", answers=["other"]).json()["notepad"]["answers"] == ["dog", "sofa"]
    assert review.send(0, "undo")["rulings"] == []
    assert review.send(0, "next")["round"] == 2
    assert [json.loads(made)[0]["a"] for made in store.rulings()] == ["fortepian"]

    seen, dice = absolutism.view(), Random(0)
    while seen["phase"] != "finished":
        who = [player["id"] for player in seen["players"]].index(seen["waiting"][0])
        action = dice.choice(absolutism.view(who)["actions"])
        seen = absolutism.send(who, action["type"], **action)
    assert seen["winners"]

    clock.advance(63)
    assert writing.until("review")["results"][0]["points"] == 4  # two matches, as they had bet


@pytest.mark.parametrize("schema", ["3"])
def test_the_format_with_computers_and_late_drafts_shows_what_it_did_and_plays_on(rooms):
    assert_unchanged(rooms)
    late, settled, computer = (rooms[name] for name in ("late", "settled", "computer"))

    pairs = late.send(0, "admit", player=late.view(1)["you"])["results"][0]["pairs"]
    assert [(pair["a"], pair["reason"]["code"]) for pair in pairs] == [("pianos", "precedent"), ("dog", "same")]

    assert settled.post(0, "write", key="typed", answers=["kot"]).json()["notepad"]["answers"] == ["kot"]
    assert settled.refusal(0, "write", key="typed", answers=["pies"]) == (422, "key_reused")
    assert [(dispute["a"], dispute["b"]) for dispute in settled.send(0, "undo")["disputes"]] == [("żółw", "ślimak")]

    assert len(computer.write()["results"][0]["notepads"][1]["answers"]) == 5
