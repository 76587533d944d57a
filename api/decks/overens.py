"""Decks for Absolut överens: the bundled one, and a table's own."""

from dataclasses import replace
from itertools import groupby

from overens.api.decks.home_made import read_deck
from overens.api.decks.tables import bundled_rows
from overens.engine.overens.deck import Card, Deck, Question, deal

__all__ = ["bundled_deck", "home_made_deck"]


def bundled_deck() -> Deck:
    rows = bundled_rows("overens.tsv")
    return Deck(
        tuple(
            Card(tuple(Question(row["pl"], row["en"]) for row in card), adult == "yes")
            for (_, adult), card in groupby(rows, key=lambda row: (row["card"], row["adult"]))
        )
    )


def home_made_deck(data: bytes) -> Deck:
    rows, ignored_columns, language = read_deck(data)
    return replace(deal(rows), ignored_columns=ignored_columns, language=language)
