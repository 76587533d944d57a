"""The codes that a reason or a note can have."""

import tomllib

from overens.engine.pairing import RULING
from overens.matcher._paths import DATA

__all__ = ["NOTE_CODES", "reason_codes"]

NOTE_CODES = ("repeated", "unknown_word")


def reason_codes() -> set[str]:
    """Each has a sentence, under its own name or, for one verdict, under a name such as `ask_narrower`."""
    names = tomllib.loads((DATA / "reasons.toml").read_text(encoding="utf-8"))["en"]
    codes = {name.removeprefix("ask_").removeprefix("match_").removeprefix("no_") for name in names}
    return (codes | {RULING}) - {"ask", *NOTE_CODES}
