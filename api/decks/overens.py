"""Decks for Absolut överens: the bundled one, a table's own, and the words that go only with cards for adults."""

import re
import tomllib
from dataclasses import replace
from importlib.resources import files
from itertools import groupby

from overens.api.decks.home_made import read_deck
from overens.api.decks.tables import bundled_rows
from overens.engine.overens.deck import Card, Deck, Question, deal

__all__ = ["bundled_deck", "home_made_deck", "words_for_adults"]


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


def words_for_adults() -> re.Pattern[str]:
    languages = tomllib.loads((files("overens.data") / "family.toml").read_text(encoding="utf-8"))
    return re.compile(rf"\b(?:{'|'.join(languages.values())})", re.IGNORECASE | re.VERBOSE)
