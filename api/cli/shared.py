"""What the subcommands have in common."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

__all__ = ["CommandError", "add_database_option", "add_referee_options", "read_input", "setup_errors", "user_errors"]


class CommandError(Exception):
    """A fault in what the user gave. It is printed as one line, and the exit status is 1."""


def add_referee_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--concepts", metavar="FILE", type=Path, action="append", default=[], help="concepts of your own; repeatable"
    )
    parser.add_argument(
        "--answers", metavar="FILE", type=Path, action="append", default=[], help="answer lists of your own; repeatable"
    )
    parser.add_argument("--model", metavar="NAME", help="a sentence-transformers model or folder to use instead")


def add_database_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--database", metavar="URL", help="sqlite:///FILE or postgresql://... (default: a file in your data folder)"
    )


def read_input(name: str, limit: int) -> bytes:
    """A file, or standard input for `-`, up to one byte past the limit."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(limit + 1)
        with Path(name).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None


@contextmanager
def user_errors(whole: str = "body") -> Iterator[None]:
    """Report bad settings, bad input and an unusable database without a traceback."""
    from pydantic import ValidationError
    from pydantic_settings import SettingsError

    from overens.api import errors

    try:
        yield
    except ValidationError as error:
        raise CommandError(errors.invalid(error.errors(), whole)) from None
    except (SettingsError, errors.DatabaseSetupError, errors.StoreUnavailableError) as error:
        raise CommandError(error) from None


@contextmanager
def setup_errors() -> Iterator[None]:
    """Likewise for a referee that cannot be loaded."""
    from overens.matcher import SetupError

    try:
        yield
    except SetupError as error:
        raise CommandError(error) from None
