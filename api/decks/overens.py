"""Decks for Absolut överens: the bundled one, and a table's own."""

from itertools import groupby

from overens.api.decks.home_made import read_questions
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
    return deal(read_questions(data))
