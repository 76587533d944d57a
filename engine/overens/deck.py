"""The cards, and the order in which their questions come up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from overens.engine.game import Lines
from overens.engine.verdicts import Language

__all__ = ["CARD_SIZE", "Card", "Deck", "Pile", "Question", "deal", "with_lists"]

CARD_SIZE = 6


@dataclass(frozen=True)
class Question:
    pl: str
    en: str

    def text(self, language: Language) -> str:
        return self.pl if language == "pl" else self.en


@dataclass(frozen=True)
class Card:
    questions: tuple[Question, ...]
    adult: bool = False


@dataclass(frozen=True)
class Deck:
    """The fields after `home_made` tell the host what was found in a home-made deck."""

    cards: tuple[Card, ...]
    home_made: bool = False
    language: Language | None = None
    ignored_columns: tuple[str, ...] = ()
    listed: int = 0  # how many of its questions have a list of likely answers

    @cached_property
    def questions(self) -> int:
        return sum(len(card.questions) for card in self.cards)

    @cached_property
    def adult_questions(self) -> int:
        return sum(len(card.questions) for card in self.cards if card.adult)

    @property
    def unlisted(self) -> int:
        """How many questions a computer could not answer."""
        return self.questions - self.listed if self.home_made else 0

    @cached_property
    def playable(self) -> dict[tuple[bool, int], bytes]:
        """With and without the cards for adults, for each question number: a 1 for each card that has it."""
        return {
            (adult, number): bytes(number < len(card.questions) and (adult or not card.adult) for card in self.cards)
            for adult in (False, True)
            for number in range(CARD_SIZE)
        }


def deal(questions: Sequence[tuple[str, bool]]) -> Deck:
    """Deal (text, adult) questions onto cards six at a time. Those for adults get cards of their own."""
    cards = []
    for adult in (False, True):
        kind = [Question(text, text) for text, is_adult in questions if is_adult == adult]
        cards += [Card(tuple(kind[start : start + CARD_SIZE]), adult) for start in range(0, len(kind), CARD_SIZE)]
    return Deck(tuple(cards), home_made=True)


def with_lists(deck: Deck, lists: Callable[[str], Lines]) -> Deck:
    """A home-made deck, with the count of its questions that have likely answers."""
    return replace(deck, listed=sum(bool(lists(question.pl)) for card in deck.cards for question in card.questions))


@dataclass(frozen=True)
class Pile:
    """A shuffled deck in use: question number `first` of every card, then the next number, until all six are spent."""

    order: tuple[int, ...]
    first: int
    passed: int = 0

    @classmethod
    def shuffled(cls, deck: Deck, random: Random) -> "Pile":
        size = len(deck.cards)
        return cls(tuple(random.sample(range(size), size)), random.randrange(CARD_SIZE))

    def draw(self, deck: Deck, *, adult: bool) -> tuple[Question, "Pile"] | None:
        for place in range(self.passed, CARD_SIZE * len(self.order)):
            lap, position = divmod(place, len(self.order))
            card, number = self.order[position], self._number(lap)
            if deck.playable[adult, number][card]:
                return deck.cards[card].questions[number], replace(self, passed=place + 1)
        return None

    def left(self, deck: Deck, *, adult: bool) -> int:
        """Every view has this, so it does not walk the pile."""
        lap, position = divmod(self.passed, len(self.order))
        laps = [deck.playable[adult, self._number(each)] for each in range(lap, CARD_SIZE)]
        return sum(each.count(1) for each in laps) - sum(laps[0][card] for card in self.order[:position])

    def _number(self, lap: int) -> int:
        return (self.first + lap) % CARD_SIZE
