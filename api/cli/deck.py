"""`overens deck check`."""

import argparse
import sys

from overens.api.cli.shared import CommandError, read_input
from overens.api.decks.home_made import MAX_BYTES, DeckError, read_deck
from overens.engine.overens.deck import deal

__all__ = ["add_arguments"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    check = actions.add_parser("check", help="print a deck's questions, or what is wrong and where")
    check.add_argument("file", metavar="FILE", help="text, CSV or TSV; - is standard input")
    check.set_defaults(run=_check)


def _check(args: argparse.Namespace) -> int:
    try:
        rows, ignored, language = read_deck(read_input(args.file, MAX_BYTES))
    except DeckError as error:
        raise CommandError(f"{args.file}: {error}") from None
    print("\n".join(row.question for row in rows), flush=True)
    summary = [
        f"Questions: {len(rows)}. For adults: {sum(row.adult for row in rows)}. Cards: {len(deal(rows).cards)}.",
        f"Language: {language or 'unclear'}. Ignored columns: {', '.join(ignored) or 'none'}.",
    ]
    print(*summary, sep="\n", file=sys.stderr)
    return 0
