"""The `overens` command. Each subcommand imports what it needs only when it runs, so that the rest start quickly."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from overens.api.cli import deck, referee, rulings, serve
from overens.api.cli.shared import CommandError, add_referee_options, load_referee, setup_errors

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # Windows would give a pipe a code page without Polish letters
    args = _parser(argv).parse_args(argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except CommandError as error:
        print(f"overens: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # the reader, such as `head`, has had enough
        return 0
    except KeyboardInterrupt:
        return 130
    return status


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="overens", description="A referee for short answers in Polish and English, and the games around it."
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    server = commands.add_parser("serve", help="serve the games, the referee and /docs")
    if argv and argv[0] == "serve":
        serve.add_arguments(server)
    referee.add_match_arguments(commands.add_parser("match", help="say whether two answers match, and why"))
    referee.add_score_arguments(commands.add_parser("score", help="score a round, given as a /v1/score body"))
    referee.add_group_arguments(commands.add_parser("group", help="sort many answers into things"))
    evaluate = commands.add_parser("eval", help="measure the referee beside the baselines")
    if argv and argv[0] == "eval":
        _add_eval_arguments(evaluate)
    deck.add_arguments(commands.add_parser("deck", help="check a home-made deck"))
    rulings.add_arguments(commands.add_parser("rulings", help="export the rulings that players have made"))
    return parser


def _add_eval_arguments(parser: argparse.ArgumentParser) -> None:
    from overens.eval.command import add_arguments, run

    def run_plainly(args: argparse.Namespace) -> int:
        with setup_errors():
            return run(args, lambda: load_referee(args))

    add_arguments(parser)
    add_referee_options(parser)
    parser.set_defaults(run=run_plainly)
