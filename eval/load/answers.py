"""What the bots write: labelled rounds of free speech, so that the referee meets many different phrases."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

__all__ = ["rounds"]


@cache
def rounds(language: str | None = None) -> list[dict[str, Any]]:
    """Each has a `question`, and notepads `a` and `b` of one to five answers. The test set is left alone."""
    sets = {each.name: each for each in (files("overens.eval") / "sets").iterdir()}
    speech = [sets[name] for name in sorted(sets) if "speech" in name and "test" not in name]
    every = [json.loads(line) for each in speech for line in each.read_text(encoding="utf-8").splitlines()]
    fitting = [each for each in every if all(0 < len(each[side]) <= 5 for side in "ab")]
    return [each for each in fitting if language in (None, each["language"])]
