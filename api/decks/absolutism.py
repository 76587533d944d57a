"""The bundled cards of Absolutism."""

from overens.api.decks.tables import bundled_rows
from overens.engine.absolutism.cards import Card, Deck, Face, Kind, Symbol

__all__ = ["bundled_deck"]

_FILES = {"scenarios": Kind.SCENARIO, "solutions": Kind.SOLUTION, "specials": None}  # a special names its own kind


def bundled_deck() -> Deck:
    return Deck(
        {
            row["id"]: _card(row, kind or Kind(row["kind"]))
            for name, kind in _FILES.items()
            for row in bundled_rows(f"absolutism/{name}.tsv")
        }
    )


def _card(row: dict[str, str], kind: Kind) -> Card:
    symbol = Symbol(row["symbol"]) if row.get("symbol") else None
    takes = 1 if kind is Kind.REEDUCATION else int(row.get("cards", 0))
    return Card(kind, _face(row, "pl"), _face(row, "en"), symbol, takes)


def _face(row: dict[str, str], language: str) -> Face:
    words = row.get(f"{language}_words")
    return Face(row[language], tuple(word.strip() for word in words.split("/")) if words else ())
