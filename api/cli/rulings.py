"""`overens rulings export`."""

import argparse
import json
from contextlib import closing

from overens.api.cli.shared import add_database_option, user_errors

__all__ = ["add_arguments"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    export = actions.add_parser("export", help="print the stored rulings as JSON Lines that `overens eval` reads")
    add_database_option(export)
    export.set_defaults(run=_export)


def _export(args: argparse.Namespace) -> int:
    """Each ruling becomes a round with one answer a pad: a match if the table accepted it, and a trap if not."""
    from overens.api.settings import Settings
    from overens.api.store import Store

    with user_errors(), closing(Store(args.database or Settings().database, create=False)) as store:
        rulings = [ruling for of_a_round in store.rulings() for ruling in json.loads(of_a_round)]
    for number, ruling in enumerate(rulings, 1):
        pair = [{"a": 0, "b": 0, "kind": "ruling"}]
        labelled = {
            "id": f"ruling-{number}",
            "language": ruling["language"],
            "question": ruling["question"],
            "a": [ruling["a"]],
            "b": [ruling["b"]],
            "matches": pair if ruling["match"] else [],
            "traps": [] if ruling["match"] else pair,
            "unsure": [],
        }
        print(json.dumps(labelled, ensure_ascii=False))
    return 0
