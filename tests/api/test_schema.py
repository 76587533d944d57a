"""Schemathesis sends what the OpenAPI document allows, and what it does not, to the application in this process."""

import re

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import CHECKS, load_all_checks

load_all_checks()
# Not among them: that bad data is refused, since untidy input is mended, or good data accepted, since rules refuse it.
CONFORMANCE = CHECKS.get_by_names(
    ["not_a_server_error", "status_code_conformance", "content_type_conformance", "response_schema_conformance"]
)


def test_every_reply_is_as_the_document_says(serve, party):
    client = serve(wrong_codes_per_minute=10_000)
    schema = schemathesis.openapi.from_dict(client.get("/openapi.json").json())
    tables = [party(4, client=client, start=False), party(4, client=client, game="absolutism")]
    tables += [party(2, client=client), party(2, client=client)]
    tables[-1].write("dog sofa piano", "dogs couch onion")
    statuses = set()

    def send(case, table=None):
        """As generated, or from the host of a real table and for its round."""
        request = case.as_transport_kwargs(base_url="http://testserver")
        url, body, headers, data = request["url"], request.get("json"), request["headers"], request.get("data")
        if table:
            url, headers = case.path.format(code=table.code), table.headers(0)
            body = {**body, "round": 1} if isinstance(body, dict) and type(body.get("round")) is int else body
        headers = {name: str(value).encode(errors="replace") for name, value in headers.items()}
        content = data if isinstance(data, str | bytes) else None
        reply = client.request(case.method, url, json=body, content=content, headers=headers)
        case.validate_response(reply, checks=CONFORMANCE)
        statuses.add(reply.status_code)

    for operation in (result.ok() for result in schema.get_all_operations()):
        modes = GenerationMode if operation.method == "post" else [GenerationMode.POSITIVE]
        examples = 100 if operation.path.endswith("commands") else 25

        @settings(max_examples=examples, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(st.one_of(*(operation.as_strategy(generation_mode=mode) for mode in modes)))
        def conforms(case):
            send(case)
            gives_up_the_seat = isinstance(case.body, dict) and case.body.get("type") == "leave"
            if "{code}" in case.path and not gives_up_the_seat:
                for table in tables:
                    send(case, table)

        conforms()
    assert statuses >= {200, 201, 404, 409, 422}


def test_schemas_have_plain_names_and_every_reference_is_to_one(client):
    reply = client.get("/openapi.json")
    names = set(reply.json()["components"]["schemas"])
    assert all(name.isalpha() and name[0].isupper() for name in names), names
    assert set(re.findall(r'"#/components/schemas/(.*?)"', reply.text)) == names


def test_a_request_needs_only_what_has_no_default_and_a_reply_has_every_field(client):
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    assert schemas["MatchRequest"]["required"] == ["a", "b"]
    assert not any("default" in field for schema in schemas.values() for field in schema.get("properties", {}).values())
    assert "type" in schemas["Write"]["required"]
    assert schemas["Reason"]["required"] == ["code", "text", "narrower"]


def test_codes_are_listed_with_room_for_more(client):
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    assert {"same", "narrower", "ruling", "precedent", "second_opinion"} <= set(schemas["ReasonCode"]["enum"])
    assert {"invalid", "bad_key", "too_late", "name_taken", "host_only"} <= set(schemas["ProblemCode"]["enum"])
    assert {"type": "string"} in schemas["Reason"]["properties"]["code"]["anyOf"]
