"""One side of the benchmark, in a process of its own. It prints its start-up time, then times each round sent to it.

It imports nothing until it starts the clock, and neither side loads the other's libraries.
"""

import json
import sys
import time
from collections.abc import Callable
from typing import Any

_Play = Callable[[dict[str, Any]], object]


def referee(_model: str) -> _Play:
    from overens.matcher import Referee

    loaded = Referee()
    return lambda body: loaded.score(**body)


def plain(model: str) -> _Play:
    from sentence_transformers import SentenceTransformer

    loaded = SentenceTransformer(model, device="cpu", local_files_only=True)

    def play(body: dict[str, Any]) -> object:
        a, b = (notepad["answers"] for notepad in body["teams"][0]["notepads"])
        vectors = loaded.encode([answer.lower() for answer in a + b], normalize_embeddings=True)
        return vectors[: len(a)] @ vectors[len(a) :].T

    return play


if __name__ == "__main__":
    side, model = sys.argv[1:]
    start = time.perf_counter()
    play = {"referee": referee, "plain": plain}[side](model)
    print(time.perf_counter() - start, flush=True)
    for body in map(json.loads, sys.stdin):
        start = time.perf_counter()
        play(body)
        print(time.perf_counter() - start, flush=True)
