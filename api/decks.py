"""Decks for Absolut överens: the bundled one, and a table's own."""

import csv
from importlib.resources import files
from itertools import groupby

from overens.api.deck_file import read_questions
from overens.engine.overens.deck import Card, Deck, Question, deal

__all__ = ["bundled_deck", "bundled_rows", "home_made_deck"]


def bundled_rows(path: str) -> list[dict[str, str]]:
    """The rows of any game's table in `data/decks`: tab-separated, with a header and no quoting."""
    lines = (files("overens.data") / "decks" / path).read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def bundled_deck() -> Deck:
    rows = bundled_rows("overens.tsv")
    return Deck(
        tuple(
            Card(tuple(Question(row["pl"], row["en"]) for row in card), adult == "yes")
            for (_, adult), card in groupby(rows, key=lambda row: (row["card"], row["adult"]))
        )
    )


def home_made_deck(data: bytes) -> Deck:
    return deal(read_questions(data))
