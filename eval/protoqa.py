"""False automatic matches on real people's answers: `python -m overens.eval.protoqa FILE`.

FILE has a line for each ProtoQA question, with its `question` and its `clusters` of answers. Answers from different
clusters should not match, so each round deals up to ten of them, one a cluster, onto two notepads.
"""

import argparse
import json
import random
from collections.abc import Iterator
from pathlib import Path

from overens.eval.labelled import Round
from overens.eval.report import outcomes, refereed
from overens.matcher import Referee

__all__ = ["deal"]

_DEALS = 40


def deal(path: Path) -> Iterator[Round]:
    rng = random.Random(0)
    for record in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        for _ in range(_DEALS):
            clusters = rng.sample(record["clusters"], min(10, len(record["clusters"])))
            answers = [rng.choice(cluster) for cluster in clusters]
            yield Round(language="en", question=record["question"], a=answers[::2], b=answers[1::2], matches=[])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    counts = [each.counts for each in outcomes(refereed(Referee()), deal(parser.parse_args().file))]
    wrong, asks = (sum(each[name] for each in counts) / len(counts) for name in ("automatic", "asks"))
    print(f"{len(counts)} rounds: {wrong:.4f} false automatic matches and {asks:.2f} asks a round")
