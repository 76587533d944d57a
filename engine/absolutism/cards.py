"""The red and yellow cards and the badges."""

from dataclasses import dataclass
from enum import StrEnum

from overens.engine.verdicts import Language

__all__ = ["RED", "YELLOW", "Card", "Deck", "Face", "Kind", "Symbol"]


class Kind(StrEnum):
    SCENARIO = "scenario"
    NATIONALIZATION = "nationalization"
    REEDUCATION = "reeducation"
    SOLUTION = "solution"
    WARRANT = "warrant"
    BRIBE = "bribe"
    COUP = "coup"
    BADGE = "badge"


RED = (Kind.SCENARIO, Kind.NATIONALIZATION, Kind.REEDUCATION)
YELLOW = (Kind.SOLUTION, Kind.WARRANT, Kind.BRIBE, Kind.COUP)


class Symbol(StrEnum):
    STAR = "star"
    EYE = "eye"
    FIST = "fist"
    KEY = "key"
    CROWN = "crown"


@dataclass(frozen=True)
class Face:
    """A card in one language. A blank in `text` is `___`; `words` may stand in for it in a Re-education."""

    text: str
    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Card:
    kind: Kind
    pl: Face
    en: Face
    symbol: Symbol | None = None
    takes: int = 0  # the solutions that it asks of each player

    def face(self, language: Language) -> Face:
        return self.pl if language == "pl" else self.en


@dataclass(frozen=True)
class Deck:
    cards: dict[str, Card]

    def __getitem__(self, card: str) -> Card:
        return self.cards[card]

    def every(self, *kinds: Kind) -> list[str]:
        """Sorted, so that a seed deals the same game in whatever order the deck was stored."""
        return sorted(card for card in self.cards if self[card].kind in kinds)

    def among(self, cards: tuple[str, ...], kind: Kind) -> tuple[str, ...]:
        return tuple(card for card in cards if self[card].kind is kind)
