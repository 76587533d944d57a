import re

import pytest


def pads(a, b=("dog",)):
    return {"notepads": [{"answers": list(a)}, {"answers": list(b)}]}


def test_match_gives_a_verdict_and_a_reason(client):
    reply = client.post("/v1/match", json={"a": "Dog", "b": "dog "}).json()
    assert (reply["verdict"], reply["reason"]["code"], set(reply)) == (
        "match",
        "same",
        {"verdict", "confidence", "reason"},
    )


def test_score_applies_the_mode_and_the_rulings(client):
    body = {
        "mode": "gamblers",
        "teams": [{"name": "red", "bet": 2, **pads(["dog", "", "piano"], ["onion", "dog"])}],
        "rulings": [{"a": "onion", "b": "Piano", "match": True}],
    }
    (team,) = client.post("/v1/score", json=body).json()["teams"]
    assert (team["name"], team["matches"], team["points"], team["points_if_confirmed"]) == ("red", 2, 4, 4)
    assert [(pair["a_index"], pair["b_index"]) for pair in team["pairs"]] == [(0, 1), (2, 0)]


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("match", {"a": "dog"}, "b"),
        ("match", {"a": "x" * 101, "b": "y"}, "a"),
        ("match", {"a": "x", "b": "y", "question": "?" * 301}, "question"),
        ("match", [], "body"),
        ("score", {"teams": [pads("abcdef")]}, "teams[0].notepads[0].answers"),
        ("score", {"teams": [pads("a")] * 17}, "teams"),
        ("score", {"teams": [pads("a")], "mode": "fast"}, "mode"),
    ],
)
def test_bad_input_gets_a_problem_detail_naming_the_field(client, route, body, field):
    reply = client.post(f"/v1/{route}", json=body)
    problem = reply.json()
    assert (reply.status_code, reply.headers["content-type"]) == (422, "application/problem+json")
    assert (problem["status"], problem["code"], problem["errors"][0]["field"]) == (422, "invalid", field)
    assert field in problem["detail"]


def test_a_body_that_is_not_json_is_a_422(client):
    for body in (b"", b"{", b"\xff\xfe\xfd", b"[" * 100_000, b'{"a": "\\udc00", "b": "x"}', b"9" * 5000):
        assert client.post("/v1/match", content=body).status_code == 422


def test_json_is_read_whatever_its_label(client):
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    assert client.post("/v1/match", content='{"a": "dog", "b": "dog"}', headers=headers).json()["verdict"] == "match"


def test_a_body_is_limited_to_256_kib_even_in_chunks(client):
    body = b'{"a": "dog", "b": "dog"}'.ljust(256 * 1024)
    assert client.post("/v1/match", content=body).status_code == 200
    for content in (body + b" ", iter([body, b" "])):
        reply = client.post("/v1/match", content=content, headers={"Origin": "http://elsewhere.test"})
        assert (reply.status_code, reply.json()["code"]) == (413, "too_large")
        assert reply.headers["access-control-allow-origin"] == "*"


def test_unknown_routes_and_methods_are_problem_details_too(client):
    assert client.get("/v1/nothing").json()["code"] == "not_found"
    assert client.get("/v1/match").json()["code"] == "method_not_allowed"


@pytest.mark.parametrize(
    ("accepted", "polish"),
    [("pl-PL,en;q=0.9", True), ("en;q=0.3, PL;q=0.8", True), ("de,pl;q=0.5", True), ("pl;q=0", False), (";=,", False)],
)
def test_a_problem_is_worded_in_the_language_that_the_client_prefers(client, accepted, polish):
    detail = client.get("/v1/games/CCCCCCCC", headers={"Accept-Language": accepted}).json()["detail"]
    assert detail.startswith("Nie ma pokoju" if polish else "There is no room")


def test_a_page_elsewhere_may_send_tokens_and_keys(client):
    asked = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization,idempotency-key"}
    reply = client.options("/v1/games/X/commands", headers={"Origin": "http://elsewhere.test", **asked})
    assert (reply.status_code, reply.headers["access-control-allow-origin"]) == (200, "*")
    assert reply.headers["access-control-allow-headers"] == "authorization,idempotency-key"


def test_the_docs_page_loads_only_from_this_server(client):
    page = client.get("/docs").text
    addresses = re.findall(r"""(?:src=|href=|url: )["']([^"']+)""", page)
    assert len(addresses) == 4
    assert "//" not in page
    assert '"validatorUrl": null' in page
    assert all(client.get(f"/{address}").status_code == 200 for address in addresses)


def test_every_example_in_the_openapi_document_works(client, party):
    reply = client.get("/openapi.json")
    document = reply.json()
    assert set(re.findall(r'"#/components/schemas/([^"]+)', reply.text)) <= set(document["components"]["schemas"])
    table = party(2, start=False)
    statuses = [
        client.post(path.format(code=table.code), json=example["value"], headers=table.headers(0)).status_code
        for path, methods in document["paths"].items()
        if "post" in methods
        for example in methods["post"]["requestBody"]["content"]["application/json"].get("examples", {}).values()
    ]
    assert len(statuses) >= 8
    assert set(statuses) == {200, 201}


def test_views_have_the_fields_that_openapi_describes(client, party):
    schema = client.get("/openapi.json").json()["components"]["schemas"]["OverensRoom"]
    assert set(party(2).view(0)) == set(schema["properties"])
