"""The costliest requests that the limits allow."""

import re
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

__all__ = ["invented", "notepad", "real", "requests"]

_SYLLABLES = [first + vowel for first in "bcdfgklmnprstwz" for vowel in "aeiouy"]
_LONGEST = 100


def invented(dice: Random) -> str:
    return "".join(dice.choices(_SYLLABLES, k=4))


def real(dice: Random) -> str:
    return dice.choice(_words())


def notepad(dice: Random, word: Callable[[Random], str] = real, answers: int = 50) -> list[str]:
    """Answers of 100 characters each."""
    return [" ".join(word(dice) for _ in range(25))[:_LONGEST] for _ in range(answers)]


def requests(dice: Random) -> dict[str, dict[str, Any]]:
    """Bodies for `/v1/score`, by what makes each costly."""

    def teams(count: int, word: Callable[[Random], str], answers: int = 50) -> dict[str, Any]:
        pads = [[{"answers": notepad(dice, word, answers)} for _ in "ab"] for _ in range(count)]
        return {"language": "en", "mode": "most", "teams": [{"notepads": pair} for pair in pads]}

    rulings = [dict(zip("ab", notepad(dice, invented, 2), strict=True), match=True) for _ in range(500)]
    return {
        "16 teams of long answers": teams(16, real),
        "16 teams of long invented answers": teams(16, invented),
        "500 rulings on long invented answers": teams(1, invented, 1) | {"rulings": rulings},
    }


@cache
def _words() -> list[str]:
    """The English words of the bundled concepts."""
    texts = (file.read_text(encoding="utf-8") for file in (files("overens.data") / "concepts").iterdir())
    english = (line.split("|")[0] for text in texts for line in text.splitlines() if "|" in line)
    return sorted(set(re.findall(r"\b[a-z]{4,}\b", " ".join(english))))
