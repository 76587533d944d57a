"""The games that this server offers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from overens.api.decks import absolutism, overens
from overens.api.monitoring import counts
from overens.engine.absolutism.rules import Absolutism
from overens.engine.game import AnyGame
from overens.engine.overens.rules import Overens

__all__ = ["DEFAULT_GAME", "GAMES", "Title"]


@dataclass(frozen=True)
class Title:
    """A game's rules, what loads its bundled cards, what reads a home-made deck, and what counts its calls."""

    rules: AnyGame
    cards: Callable[[], object]
    read_cards: Callable[[bytes], object] | None = None
    calls: Callable[[Any, Any], Iterable[counts.Call]] | None = None


DEFAULT_GAME = "overens"
GAMES = {
    "overens": Title(Overens(), overens.bundled_deck, overens.home_made_deck, counts.calls),
    "absolutism": Title(Absolutism(), absolutism.bundled_deck),
}
