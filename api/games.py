"""The games that this server offers."""

from collections.abc import Callable
from dataclasses import dataclass

from overens.api import absolutism_deck, decks
from overens.engine.absolutism.rules import Absolutism
from overens.engine.game import AnyGame
from overens.engine.overens.rules import Overens

__all__ = ["DEFAULT_GAME", "GAMES", "Title"]


@dataclass(frozen=True)
class Title:
    """A game's rules, what loads its bundled cards, and what reads a home-made deck if it takes one."""

    rules: AnyGame
    cards: Callable[[], object]
    read_cards: Callable[[bytes], object] | None = None


DEFAULT_GAME = "overens"
GAMES = {
    "overens": Title(Overens(), decks.bundled_deck, decks.home_made_deck),
    "absolutism": Title(Absolutism(), absolutism_deck.bundled_deck),
}
