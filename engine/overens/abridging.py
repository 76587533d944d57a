"""Keeps a view small when the answers themselves are bulky, as 400 answers of 100 emoji each are."""

import re
from dataclasses import is_dataclass
from typing import Any, TypeVar

import orjson

__all__ = ["MAX_BYTES", "abridged"]

MAX_BYTES = 380_000  # leaves room under 500 kB for the viewer's own notepad and actions

Value = TypeVar("Value")

# Bytes for the text of each field. A notepad's `answers` stay whole: the others only repeat them.
_LIMITS = {"a": 40, "b": 40, "text": 120, "added": 40, "dropped": 40, "answers": 400}
_CONTROLS = re.compile("[\x00-\x1f]")  # six bytes each in JSON


def abridged(view: Value) -> Value:
    """The view itself if it is small enough, and otherwise with its repetitions of the answers cut short."""
    short: Value = view if len(orjson.dumps(view)) <= MAX_BYTES else _shortened(view, None)
    return short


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
