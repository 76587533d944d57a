"""What the bots write: the labelled training rounds, so that the referee meets many different answers."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

__all__ = ["rounds"]


@cache
def rounds(language: str | None = None) -> list[dict[str, Any]]:
    """Each has a `question`, and notepads `a` and `b` of one to five answers."""
    sets = [files("overens.eval") / "sets" / name for name in ("train-1.jsonl", "train-2.jsonl")]
    every = [json.loads(line) for each in sets for line in each.read_text(encoding="utf-8").splitlines()]
    fitting = [each for each in every if all(0 < len(each[side]) <= 5 for side in "ab")]
    return [each for each in fitting if language in (None, each["language"])]
