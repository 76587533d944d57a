"""What a quiz bot, a board or a poll uses over HTTP."""

import json

import pytest

BOARD = [{"id": "sofa", "answers": ["sofa", "couch"]}, {"id": 2, "answers": ["bed"]}]
BODIES = {
    "match": {"a": "dog", "b": "dogs"},
    "matches": {"pairs": [{"a": "dog", "b": "dogs"}]},
    "score": {"teams": [{"notepads": [{"answers": ["dog"]}, {"answers": ["dogs"]}]}]},
    "group": {"answers": ["dog", "dogs"]},
    "guess": {"guess": "beds", "board": BOARD},
}


def reason(client, a, b, question=""):
    reply = client.post("/v1/match", json={"a": a, "b": b, "question": question}).json()
    return reply["verdict"], reply["reason"]["code"]


def test_match_follows_its_rulings(client):
    body = {"a": "w garażu", "b": "Piwnica", "rulings": [{"a": "piwnica", "b": "garaż", "match": True}]}
    reply = client.post("/v1/match", json=body).json()
    assert (reply["verdict"], reply["reason"]["code"]) == ("match", "ruling")


def test_matches_gives_what_match_would_in_order(client):
    pairs = [{"a": "dog", "b": "dogs"}, {"a": "", "b": "x"}, {"a": "młotek", "b": "cebula", "reason_language": "en"}]
    results = client.post("/v1/matches", json={"pairs": pairs}).json()["results"]
    assert results == [client.post("/v1/match", json=pair).json() for pair in pairs]
    assert [result["verdict"] for result in results] == ["match", "no", "no"]


def test_guess_gives_the_entrys_id_as_it_was_sent(client):
    found = [client.post("/v1/guess", json={"guess": g, "board": BOARD}).json() for g in ("Couches", "beds", "onion")]
    assert [(each["id"], each["verdict"]) for each in found] == [("sofa", "match"), (2, "match"), (None, "no")]


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("matches", {"pairs": [{"a": "x", "b": "y"}] * 1001}, "pairs"),
        ("matches", {"pairs": [{"a": "x", "b": "y"}, {"a": "x"}]}, "pairs[1].b"),
        ("match", {"a": "x", "b": "y", "rulings": [{"a": "x", "b": "y"}]}, "rulings[0].match"),
        ("group", {"answers": ["x"] * 501}, "answers"),
        ("guess", {"guess": "x", "board": []}, "board"),
        ("guess", {"guess": "x", "board": BOARD * 2}, "board"),
        ("guess", {"guess": "x", "board": [{"id": n, "answers": ["x"]} for n in range(101)]}, "board"),
        ("guess", {"guess": "x", "board": [{"id": 1, "answers": ["x"] * 21}]}, "board[0].answers"),
        ("guess", {"guess": "x", "board": [{"id": None, "answers": ["x"]}]}, "board[0].id"),
    ],
)
def test_a_body_beyond_the_limits_is_refused_by_field(client, route, body, field):
    reply = client.post(f"/v1/{route}", json=body)
    assert (reply.status_code, [fault["field"] for fault in reply.json()["errors"]]) == (422, [field])


def test_api_keys_cover_every_referee_route(serve):
    client = serve(api_keys=["open"])
    for route, body in BODIES.items():
        assert client.post(f"/v1/{route}", json=body).status_code == 401
        assert client.post(f"/v1/{route}", json=body, headers={"Authorization": "Bearer open"}).status_code == 200


def test_a_misspelt_field_changes_nothing_and_is_named(client):
    for route, body in BODIES.items():
        plain = client.post(f"/v1/{route}", json=body).json()
        assert "ignored" not in plain
        assert client.post(f"/v1/{route}", json=body | {"qustion": "?"}).json() == plain | {"ignored": ["qustion"]}
    nested = {"teams": [{"notepads": [{"answers": []}, {"answers": [], "cir cled": 0}]}]}
    assert client.post("/v1/score", json=nested).json()["ignored"] == ["teams[0].notepads[1].cir cled"]


def test_the_names_of_ignored_fields_are_bounded(client):
    body = BODIES["match"] | {f"{number}{'x' * 500}": 0 for number in range(99)}
    assert [len(name) for name in client.post("/v1/match", json=body).json()["ignored"]] == [100] * 20
    assert client.post("/v1/match", content=rb'{"a": "x", "b": "x", "\udc00": 1}').status_code in (200, 422)


def test_the_game_routes_name_ignored_fields_too(client, party):
    assert client.post("/v1/games", json={"game": "overens", "secnods": 30}).json()["ignored"] == ["secnods"]
    table = party(2, start=False)
    assert client.post(f"{table.url}/players", json={"name": "Ola", "team": 1}).json()["ignored"] == ["team"]
    table.join("Ala")
    assert "ignored" not in table.send(0, "start")
    assert table.send(0, "write", answers=["dog"], sqe=1)["ignored"] == ["sqe"]


def test_a_server_follows_files_of_rulings_in_rooms_and_routes(serve, party, tmp_path):
    file = tmp_path / "rulings.jsonl"
    file.write_text(json.dumps({"a": "piano", "b": "onion", "match": True}))
    client = serve(referee=None, rulings=[file])
    assert reason(client, "Onions", "piano", "Any question?") == ("match", "precedent")
    table = party(2, client=client)
    assert table.write("pianos", "onion")["results"][0]["pairs"][0]["reason"]["code"] == "precedent"
    table.send(0, "rule", team=0, a_index=0, b_index=0, match=False)
    assert table.scores == [0]


@pytest.mark.databases
def test_remembered_rulings_reach_every_process_until_they_are_undone(serve, party, referee):
    here, there, public = serve(remember_rulings=True), serve(remember_rulings=True), serve()
    table = party(2, client=here)
    question = table.write("piano", "onion")["question"]
    assert reason(there, "pianos", "onion", question)[0] == "no"

    table.send(0, "rule", team=0, a_index=0, b_index=0, match=True)
    restarted = serve(remember_rulings=True)
    for client in (here, there, restarted):
        assert reason(client, "onion", "pianos", question) == ("match", "precedent")
    assert reason(here, "onion", "pianos", "Another question?")[0] == "no"
    assert reason(public, "onion", "pianos", question)[0] == referee.judge("onion", "piano", question).verdict == "no"

    table.send(0, "undo")
    assert [reason(client, "onion", "piano", question)[0] for client in (here, there, restarted)] == ["no"] * 3


def test_a_remembered_ruling_holds_in_another_game(serve, party):
    client, tables = serve(remember_rulings=True), []
    for _ in range(2):
        tables.append(table := party(2, client=client, start=False))
        table.load_deck(b"What is in the attic?")
        table.send(0, "start")
    tables[0].write("piano", "onion")
    tables[0].send(0, "rule", team=0, a_index=0, b_index=0, match=True)
    assert tables[1].write("onions", "piano")["results"][0]["pairs"][0]["reason"]["code"] == "precedent"


@pytest.mark.databases("postgresql")
def test_remembered_rulings_stand_while_the_database_is_down(serve, party, postgres):
    table = party(2, client=serve(remember_rulings=True))
    question = table.write("piano", "onion")["question"]
    table.send(0, "rule", team=0, a_index=0, b_index=0, match=True)
    client = serve(remember_rulings=True)
    postgres.crash()
    try:
        assert reason(client, "piano", "onion", question) == ("match", "precedent")
    finally:
        postgres.start()


def test_a_party_remembers_rulings_unless_told_not_to(monkeypatch):
    from overens.api.cli import main

    served = []
    monkeypatch.setattr("overens.api.process.run", lambda settings, greet: served.append(settings.remember_rulings))
    for flags in ([], ["--party"], ["--party", "--no-remember-rulings"]):
        main(["serve", "--host", "127.0.0.1", *flags])
    assert served == [False, True, False]


def test_the_referees_own_process_remembers_rulings(launch, party):
    _, http = launch("--remember-rulings")
    table = party(2, client=http)
    question = table.write("piano", "onion")["question"]
    table.send(0, "rule", team=0, a_index=0, b_index=0, match=True)
    assert reason(http, "onion", "piano", question) == ("match", "precedent")
