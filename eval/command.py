"""`overens eval`: accuracy beside the baselines."""

import argparse
import json
import sys
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from overens.matcher import Referee

__all__ = ["add_arguments", "run"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="FILE",
        help="labelled rounds (JSON Lines) or pairs (TSV); by default, the bundled test set of free speech",
    )
    parser.add_argument(
        "--errors",
        action="store_true",
        help="list the wrong calls too; with no FILE, on the validation set, since the test set gives only totals",
    )
    parser.add_argument("--tidy", action="store_true", help="with no FILE, use the tidy rounds instead of free speech")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(args: argparse.Namespace, load_referee: Callable[[], "Referee"]) -> int:
    from overens.eval.baselines import baselines
    from overens.eval.labelled import SETS, SetError, read_rounds
    from overens.eval.report import as_text, evaluate

    bundled = f"{'' if args.tidy else 'speech-'}{'validation' if args.errors else 'test'}.jsonl"
    files: list[Path] = args.files or [SETS / bundled]
    try:
        rounds = [round_ for file in files for round_ in read_rounds(file)]
        if args.errors and any(file.samefile(test_set) for file in files for test_set in SETS.glob("*test.jsonl")):
            raise SetError("The test set gives only totals. Run --errors with no FILE to list the validation set's.")
    except SetError as error:
        print(f"overens: {error}", file=sys.stderr)
        return 1
    report = evaluate(load_referee(), baselines(), rounds, errors=args.errors)
    if args.json:
        print(json.dumps(asdict(report), ensure_ascii=False, indent=2))
    else:
        print(", ".join(file.name for file in files), as_text(report), sep="\n\n")
    return 0
