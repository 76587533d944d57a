"""What the subcommands have in common."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from overens.data.text_file import decode

if TYPE_CHECKING:
    from overens.matcher import Referee

__all__ = [
    "CommandError",
    "add_database_option",
    "add_referee_options",
    "decoded",
    "load_referee",
    "plain",
    "read_input",
    "setup_errors",
    "shown_name",
    "user_errors",
]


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
    parser.add_argument(
        "--rulings", metavar="FILE", type=Path, action="append", default=[], help="standing rulings; repeatable"
    )
    parser.add_argument(
        "--second-opinion", metavar="URL", help="an OpenAI-compatible API, to which unsure pairs are then sent"
    )
    parser.add_argument("--second-opinion-model", metavar="NAME", help="the language model to ask there")
    parser.add_argument(
        "--second-opinion-seconds", metavar="N", type=float, default=5, help="the longest wait for it (default: 5)"
    )


def load_referee(args: argparse.Namespace) -> "Referee":
    from overens.matcher import Referee

    names = (
        "concepts",
        "answers",
        "model",
        "rulings",
        "second_opinion",
        "second_opinion_model",
        "second_opinion_seconds",
    )
    with setup_errors():
        return Referee(**{name: getattr(args, name) for name in names})


def add_database_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--database", metavar="URL", help="sqlite:///FILE or postgresql://... (default: a file in your data folder)"
    )


def read_input(name: str, limit: int | None = None) -> bytes:
    """A file, or standard input for `-`, up to one byte past the limit."""
    size = -1 if limit is None else limit + 1
    try:
        if name == "-":
            return sys.stdin.buffer.read(size)
        with Path(name).open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None


def shown_name(file: str) -> str:
    return "Standard input" if file == "-" else file


def decoded(data: bytes, name: str) -> str:
    if (text := decode(data)) is None:
        raise CommandError(f"{name} is not a text file.")
    return text


def plain(text: str) -> str:
    """Players' text must not steer the terminal."""
    return "".join(char if char.isprintable() or char == "\N{ZERO WIDTH JOINER}" else " " for char in text)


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
