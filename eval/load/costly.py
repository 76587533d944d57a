"""The costliest requests that the limits allow."""

import re
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, NamedTuple

__all__ = ["Request", "invented", "notepad", "real", "requests"]

_SYLLABLES = [first + vowel for first in "bcdfgklmnprstwz" for vowel in "aeiouy"]
_LONGEST = 100


class Request(NamedTuple):
    route: str  # after `/v1/`
    body: dict[str, Any]


def invented(dice: Random) -> str:
    return "".join(dice.choices(_SYLLABLES, k=4))


def real(dice: Random) -> str:
    return dice.choice(_words())


def notepad(dice: Random, word: Callable[[Random], str] = real, answers: int = 50) -> list[str]:
    """Answers of 100 characters each."""
    return [" ".join(word(dice) for _ in range(25))[:_LONGEST] for _ in range(answers)]


def requests(dice: Random) -> dict[str, Request]:
    """Requests to the referee's routes, by what makes each costly."""

    def teams(count: int, word: Callable[[Random], str], answers: int = 50) -> dict[str, Any]:
        pads = [[{"answers": notepad(dice, word, answers)} for _ in "ab"] for _ in range(count)]
        return {"language": "en", "mode": "most", "teams": [{"notepads": pair} for pair in pads]}

    def long(count: int) -> list[str]:
        return notepad(dice, invented, count)

    rulings = [dict(zip("ab", long(2), strict=True), match=True) for _ in range(500)]
    board = [{"id": number, "answers": long(20)} for number in range(100)]
    pairs = [dict(zip("ab", long(2), strict=True), question=invented(dice)) for _ in range(1000)]
    return {
        "16 teams of long answers": Request("score", teams(16, real)),
        "16 teams of long invented answers": Request("score", teams(16, invented)),
        "500 rulings on long invented answers": Request("score", teams(1, invented, 1) | {"rulings": rulings}),
        "a board of 2,000 long invented answers": Request("guess", {"guess": long(1)[0], "board": board}),
        "1,000 pairs of long invented answers": Request("matches", {"pairs": pairs}),
        "a crowd of 500 long invented answers": Request("group", {"answers": long(500)}),
    }


@cache
def _words() -> list[str]:
    """The English words of the bundled concepts."""
    texts = (file.read_text(encoding="utf-8") for file in (files("overens.data") / "concepts").iterdir())
    english = (line.split("|")[0] for text in texts for line in text.splitlines() if "|" in line)
    return sorted(set(re.findall(r"\b[a-z]{4,}\b", " ".join(english))))
