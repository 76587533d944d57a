"""Time the whole referee and plain sentence-transformers on the same new rounds, and the referee on large requests."""

import argparse
import json
import random
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean, median
from typing import IO, Any, cast

import psutil

from overens.eval.labelled import SETS, Round, read_rounds
from overens.matcher.embed.transformers import BASE_MODEL

_STARTS = 3
_WARM_UP = 5
_SIZES = [(1, 5), (16, 5), (1, 50), (16, 50)]


class Contestant:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process
        self._input, self._output = cast(IO[str], process.stdin), cast(IO[str], process.stdout)
        self.start_up = float(self._output.readline())

    def play(self, question: str, language: str, teams: Sequence[tuple[list[str], list[str]]]) -> float:
        notepads: list[Any] = [{"notepads": [{"answers": a}, {"answers": b}]} for a, b in teams]
        body = {"question": question, "language": language, "mode": "most", "teams": notepads}
        print(json.dumps(body), file=self._input, flush=True)
        return float(self._output.readline())

    def play_all(self, rounds: Sequence[Round]) -> list[float]:
        return [self.play(each.question, each.choice, [(each.a, each.b)]) for each in rounds]

    @property
    def megabytes(self) -> float:
        return psutil.Process(self._process.pid).memory_info().rss / 1e6


@contextmanager
def started(python: str, side: str) -> Iterator[Contestant]:
    command = [python, "-P", str(Path(__file__).with_name("contestant.py")), side, BASE_MODEL]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield Contestant(process)


def figures(python: str, side: str, rounds: Sequence[Round]) -> dict[str, float]:
    """Medians over fresh processes, each of which sees every round for the first time."""
    runs = []
    for _ in range(_STARTS):
        with started(python, side) as contestant:
            times = contestant.play_all(rounds)[_WARM_UP:]
            runs.append((1000 * fmean(times), 1000 * median(times), contestant.start_up, contestant.megabytes))
    names = ("mean round, ms", "median round, ms", "start-up, s", "memory, MB")
    return dict(zip(names, map(median, zip(*runs, strict=True)), strict=True))


def growth(rounds: Sequence[Round]) -> Iterator[str]:
    """Each size gets a fresh referee, and answers that it has not seen."""
    answers = sorted({answer for round_ in rounds for answer in round_.a + round_.b})
    for teams, length in _SIZES:
        random.Random(0).shuffle(answers)
        pads = (answers[start : start + length] for start in range(0, len(answers), length))
        with started(sys.executable, "referee") as referee:
            referee.play_all(rounds[:_WARM_UP])
            seconds = fmean(
                referee.play(round_.question, "auto", [(next(pads), next(pads)) for _ in range(teams)])
                for round_ in rounds[: min(50, len(answers) // (2 * teams * length))]
            )
        pairs = teams * length**2
        size = f"{teams:2} × 2 notepads of {length:2}, {pairs:5} pairs"
        yield f"{size}: {1000 * seconds:7.1f} ms, {1e6 * seconds / pairs:4.0f} µs a pair"


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("python", help="a Python that has sentence-transformers")
peer = parser.parse_args().python
subprocess.run([peer, "-c", f"import sentence_transformers as s; s.SentenceTransformer({BASE_MODEL!r})"], check=True)

validation = read_rounds(SETS / "speech-validation.jsonl")
ours, theirs = figures(sys.executable, "referee", validation), figures(peer, "plain", validation)
print(f"{'':18}{'referee':>9}{'plain':>9}{'ratio':>9}")
for name, value in ours.items():
    print(f"{name:18}{value:9.1f}{theirs[name]:9.1f}{theirs[name] / value:9.1f}")
print(*growth(validation), sep="\n")
