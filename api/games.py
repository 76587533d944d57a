"""The games that this server offers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from overens.api.decks import absolutism, overens
from overens.api.monitoring import counts
from overens.engine.absolutism.rules import Absolutism
from overens.engine.game import AnyGame, Lines
from overens.engine.overens.deck import with_lists
from overens.engine.overens.rules import Overens

__all__ = ["DEFAULT_GAME", "GAMES", "Lists", "Title"]

Lists = Callable[[str], Lines]  # finds a question's likely answers


@dataclass(frozen=True)
class Title:
    """A game's rules, what loads its bundled cards, what reads a home-made deck, and what counts its calls.

    `with_lists` notes in a home-made deck how much of it computer players can play.
    """

    rules: AnyGame
    cards: Callable[[], object]
    read_cards: Callable[[bytes], object] | None = None
    calls: Callable[[Any, Any], Iterable[counts.Call]] | None = None
    with_lists: Callable[[Any, Lists], object] = lambda cards, lists: cards


DEFAULT_GAME = "overens"
GAMES = {
    "overens": Title(
        Overens(overens.words_for_adults()), overens.bundled_deck, overens.home_made_deck, counts.calls, with_lists
    ),
    "absolutism": Title(Absolutism(), absolutism.bundled_deck),
}
