"""Shapes FastAPI's OpenAPI document so that a client generated from it is pleasant to use."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from overens.api import errors
from overens.api.http.problems import Problem
from overens.api.ignored import MOST_NAMED
from overens.engine import game, lobby, room
from overens.engine.absolutism import refusals as absolutism_refusals
from overens.engine.game import Refusal
from overens.engine.overens import refusals as overens_refusals
from overens.matcher.jobs.codes import NOTE_CODES, reason_codes

__all__ = ["polished"]

_Schema = dict[str, Any]

_REF = "#/components/schemas/"
# Where two classes have one name, pydantic tells them apart by their modules, or by the way in which they travel.
_OF_A_GAME = re.compile(r"overens__engine__(\w+?)__\w+__(\w+)")
_RENAMED = {"Verdict-Input": "AbsolutismVerdict", "Verdict-Output": "Verdict"}
_IGNORED = {
    "type": "object",
    "properties": {
        "ignored": {
            "type": "array",
            "items": {"type": "string"},
            "maxItems": MOST_NAMED,
            "description": "The fields of the request that were not read, if there were any. Check their spelling.",
        }
    },
}


def polished(generated: _Schema) -> _Schema:
    document: _Schema = json.loads(json.dumps(generated))
    problem = Problem.model_json_schema(ref_template=_REF + "{model}")  # FastAPI would give it the wrong media type.
    schemas = document["components"]["schemas"] | problem.pop("$defs") | {"Problem": problem}
    schemas = {_name(name): schema | {"title": _name(name)} for name, schema in schemas.items()}
    document["components"]["schemas"] = schemas
    for node in _nodes(document):
        if "$ref" in node:
            node["$ref"] = _REF + _name(node["$ref"].removeprefix(_REF))

    operations = [operation for path in document["paths"].values() for operation in path.values()]
    sent = _reached([operation.get("requestBody") for operation in operations], schemas)
    for name, schema in schemas.items():
        _settle_defaults(schema, is_sent=name in sent)
    _list_codes(schemas, "Reason", reason_codes())
    _list_codes(schemas, "Note", (*NOTE_CODES, "referee_failed"))
    _list_codes(schemas, "Problem", _problem_codes())
    schemas["Ignored"] = _IGNORED
    for path in document["paths"].values():
        for status, response in path.get("post", {}).get("responses", {}).items():
            if status.startswith("2"):
                reply = response["content"]["application/json"]
                reply["schema"] = {"allOf": [reply["schema"], {"$ref": _REF + "Ignored"}]}
    document["components"]["schemas"] = dict(sorted(schemas.items()))
    return document


def _name(generated: str) -> str:
    found = _OF_A_GAME.fullmatch(generated)
    return found[1].title() + found[2] if found else _RENAMED.get(generated, generated)


def _nodes(value: object) -> Iterator[_Schema]:
    if isinstance(value, dict):
        yield value
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _nodes(child)


def _reached(start: object, schemas: _Schema) -> set[str]:
    names: set[str] = set()
    while new := {node["$ref"].removeprefix(_REF) for node in _nodes(start) if "$ref" in node} - names:
        names |= new
        start = [schemas[name] for name in new]
    return names


def _settle_defaults(schema: _Schema, *, is_sent: bool) -> None:
    """Generators take a field with a default for one that is always there, so a default is told in words instead.

    A reply has all its fields, and a command must give its `type`.
    """
    required = schema.get("required", [])
    for name, field in schema.get("properties", {}).items():
        default = field.pop("default", None)
        if not is_sent or name == "type":
            schema["required"] = required = [*dict.fromkeys([*required, name])]
        elif default not in (None, "", []):
            field["description"] = f"{field.get('description', '')} The default is `{json.dumps(default)}`.".strip()


def _list_codes(schemas: _Schema, owner: str, codes: Iterable[str]) -> None:
    """Today's codes get a schema of their own. The field takes any other string too, since more will be added."""
    schemas[f"{owner}Code"] = {"title": f"{owner}Code", "type": "string", "enum": sorted(set(codes))}
    schemas[owner]["properties"]["code"] = {
        "anyOf": [{"$ref": f"{_REF}{owner}Code"}, {"type": "string"}],
        "description": f"One of `{owner}Code`, or a code that a later version has added.",
    }


def _problem_codes() -> list[str]:
    catalogues = (errors, game, lobby, room, overens_refusals, absolutism_refusals)
    listed = [value.code for module in catalogues for value in vars(module).values() if isinstance(value, Refusal)]
    return [*listed, "invalid", "bad_deck", "not_found", "method_not_allowed"]
