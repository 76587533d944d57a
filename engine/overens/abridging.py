"""Keeps a view small when the answers themselves are bulky, as 400 answers of 100 emoji each are."""

import re
from collections.abc import Hashable
from dataclasses import is_dataclass, replace
from functools import lru_cache
from typing import Any, TypeVar

import orjson

from overens.engine.game import View

__all__ = ["MAX_BYTES", "abridged"]

MAX_BYTES = 450_000

Value = TypeVar("Value", bound=View)

# Bytes for the text of each field. A notepad's `answers` stay whole: the others only repeat them.
_LIMITS = {"a": 40, "b": 40, "text": 120, "added": 40, "dropped": 40, "answers": 400}
_CONTROLS = re.compile("[\x00-\x1f]")  # six bytes each in JSON


def abridged(view: Value, *parts: str) -> Value:
    """The view itself if it is small enough, and otherwise with the repetitions of answers in these parts cut short."""
    if len(orjson.dumps(view)) <= MAX_BYTES:
        return view
    return replace(view, **{part: _shortened_part(getattr(view, part)) for part in parts})


@lru_cache(maxsize=8)
def _shortened_part(part: Hashable) -> Any:
    """Every viewer's is the same, so it is cut once."""
    return _shortened(part, None)


def _shortened(value: Any, limit: int | None) -> Any:
    if isinstance(value, str):
        return _cut(value, limit) if limit else value
    if isinstance(value, tuple):
        return tuple(_shortened(item, limit) for item in value)
    if is_dataclass(value) and not isinstance(value, type):
        return type(value)(**{name: _shortened(item, _LIMITS.get(name)) for name, item in vars(value).items()})
    return value


def _cut(text: str, limit: int) -> str:
    data = _CONTROLS.sub(" ", text).strip().encode()
    return data.decode() if len(data) <= limit else data[:limit].decode(errors="ignore") + "…"
