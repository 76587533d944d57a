"""Reads the tables in `data/decks`."""

import csv
from importlib.resources import files

__all__ = ["bundled_rows"]


def bundled_rows(path: str) -> list[dict[str, str]]:
    """The rows of any game's table, which is tab-separated, with a header and no quoting."""
    lines = (files("overens.data") / "decks" / path).read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
