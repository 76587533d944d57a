"""A field that nothing reads is accepted, and the reply names it, since it is usually a misspelling."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from overens.api.errors import field_name

__all__ = ["MOST_NAMED", "ignored_fields", "naming_ignored"]

MOST_NAMED = 20
_LONGEST_NAME = 100
_UNKNOWN = ("extra_forbidden", "unexpected_keyword_argument")

_adapter = cache(TypeAdapter[Any])


def ignored_fields(kind: type, body: object) -> list[str]:
    """Those of a valid body that its model or dataclass lacks, named as in `teams[0].nmae`."""
    try:
        _adapter(kind).validate_python(body, extra="forbid")
    except ValidationError as error:
        places = [fault["loc"] for fault in error.errors(include_input=False) if fault["type"] in _UNKNOWN]
        names = (".".join(filter(None, (field_name(place[:-1]), str(place[-1])))) for place in places[:MOST_NAMED])
        return [name[:_LONGEST_NAME] for name in names]
    return []


def naming_ignored(reply: bytes, fields: Iterable[str]) -> bytes:
    """A JSON object, with `ignored` added if there is anything to name."""
    names = [*fields]
    return b'%s,"ignored":%s}' % (reply.removesuffix(b"}"), json.dumps(names).encode()) if names else reply
