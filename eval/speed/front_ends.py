"""How grouping and standing rulings scale: `python -m overens.eval.speed.front_ends`.

Times are processor time, so other work on the machine matters little. The ratios are the figures to compare.
"""

import json
import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from overens.eval.labelled import SETS, Round, read_rounds
from overens.matcher import Referee

_REPEATS = 3
_CROWDS = (50, 500)
_RULINGS = (100, 100_000)
_LOOK_UPS = 100


def _seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def _grouping(rounds: Sequence[Round], answers: Sequence[str]) -> None:
    """The worst case: no two answers are equal, and the referee has met none of them."""
    referee, unseen = Referee(), iter(answers)
    referee.group([next(unseen) for _ in range(50)])
    times: dict[int, list[float]] = {size: [] for size in _CROWDS}
    for round_ in rounds[:_REPEATS]:
        for size in _CROWDS:
            times[size].append(_seconds(partial(referee.group, [next(unseen) for _ in range(size)], round_.question)))
    few, many = map(median, times.values())
    print(
        f"Grouping {_CROWDS[0]} answers takes {few:.2f} s and {_CROWDS[1]} take {many:.2f} s: {many / few:.1f} times."
    )


def _rulings(answers: Sequence[str], count: int) -> None:
    """The worst case: every ruling holds for all questions. Each pair looked up has one, and is judged a first time."""
    rng = random.Random(0)
    pairs = [rng.sample(answers, 2) for _ in range(count)]
    with TemporaryDirectory() as folder:
        file = Path(folder, "rulings.jsonl")
        file.write_text("".join(json.dumps({"a": a, "b": b, "match": True}) + "\n" for a, b in pairs))
        started = time.process_time()
        referee = Referee(rulings=[file])
        referee.judge("dog", "cat")
        start = time.process_time() - started
    for a, b in pairs[:_LOOK_UPS]:
        referee.judge(a, b)  # Both runs then know the same words, though not yet in answer to the question below.
    each = median(_seconds(partial(referee.judge, a, b, "What comes to mind?")) for a, b in pairs[:_LOOK_UPS])
    print(
        f"With {count:,} rulings, the first verdict comes after {start:.1f} s, and another takes {1000 * each:.2f} ms."
    )


def _main() -> None:
    rounds = [*read_rounds(SETS / "speech-validation.jsonl"), *read_rounds(SETS / "validation.jsonl")]
    answers = sorted({answer for round_ in rounds for answer in (*round_.a, *round_.b) if answer.strip()})
    random.Random(0).shuffle(answers)
    _grouping(rounds, answers)
    for count in _RULINGS:
        _rulings(answers, count)


if __name__ == "__main__":
    _main()
