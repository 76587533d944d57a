"""The referee on real people's answers: `python -m overens.eval.protoqa FILE`.

FILE has a line for each question of ProtoQA's crowdsourced development set, with its `id`, `question` and `clusters`.
A cluster is a broad category, so `sets/protoqa-groups.jsonl` divides each into the answers that match by our strict
rule. Those groups are model-labelled, and hold only positions. Nothing is tuned on them.
"""

import argparse
import json
import random
from collections.abc import Iterator
from itertools import accumulate, chain
from pathlib import Path
from typing import Any

from overens.eval.crowds import NOTEPAD, Crowd, deal_matches, report
from overens.eval.labelled import SETS, Round
from overens.eval.measures import measure
from overens.eval.report import outcomes, refereed, table
from overens.matcher import Referee

__all__ = ["crowds", "deal"]

_DEALS = 40
_DEALS_WITH_MATCHES = 20


def deal(path: Path) -> Iterator[Round]:
    """Rounds with no match: up to ten answers, each from another cluster."""
    rng = random.Random(0)
    for record in _records(path):
        for _ in range(_DEALS):
            clusters = rng.sample(record["clusters"], min(2 * NOTEPAD, len(record["clusters"])))
            answers = [rng.choice(cluster) for cluster in clusters]
            yield Round(language="en", question=record["question"], a=answers[::2], b=answers[1::2], matches=[])


def crowds(path: Path) -> Iterator[Crowd]:
    """Each question's different answers, in their strict groups. One that no label names is a group by itself."""
    labels = {line["id"]: line for line in _records(SETS / "protoqa-groups.jsonl")}
    for record in _records(path):
        sizes = [len(cluster) for cluster in record["clusters"]]
        if sizes != labels.get(record["id"], {}).get("sizes"):
            raise SystemExit(f"{path}: the clusters of {record['id']} are not those that the labels were made for.")
        of_clusters = zip(accumulate([0, *sizes[:-1]]), labels[record["id"]]["same"], strict=True)
        groups = [[start + place for place in group] for start, same in of_clusters for group in same]
        alone = sorted({*range(sum(sizes))}.difference(*groups))
        yield Crowd(record["question"], [*chain(*record["clusters"])], [*groups, *([place] for place in alone)], "en")


def _records(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line.strip()]


def _report(path: Path) -> None:
    labelled, rng, referee = [*crowds(path)], random.Random(0), Referee()
    counts = [each.counts for each in outcomes(refereed(referee), deal(path))]
    wrong, asks = (sum(each[name] for each in counts) / len(counts) for name in ("automatic", "asks"))
    print(f"{len(counts)} rounds with no match: {wrong:.4f} false automatic matches and {asks:.2f} asks a round\n")

    rounds = [deal_matches(crowd, rng) for crowd in labelled for _ in range(_DEALS_WITH_MATCHES)]
    print(table("rounds with matches", {"referee": measure(outcomes(refereed(referee), rounds))}), end="\n\n")

    report(referee, labelled)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    _report(parser.parse_args().file)
