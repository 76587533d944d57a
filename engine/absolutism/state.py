"""A game of Absolutism as a frozen value. Cards are ids in the deck."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Literal

from annotated_types import Interval

from overens.engine.verdicts import Language

__all__ = ["Ending", "News", "NewsKind", "Options", "Phase", "Play", "Recap", "Rounds", "Seat", "State", "without"]

Rounds = Annotated[int, Interval(ge=1, le=100)]
Ending = Literal["rounds", "yellow_cards", "red_cards", "players", "host"]
NewsKind = Literal[
    "paid_card",
    "paid_badge",
    "penniless",
    "bribe",
    "warrant",
    "coup",
    "swap",
    "song",
    "sung",
    "badge",
    "all_tied",
    "no_judge",
    "skipped",
    "void",
]


class Phase(StrEnum):
    LOBBY = "lobby"
    DRAWING = "drawing"  # the Leader is to turn over a red card
    ANSWERING = "answering"
    PICKING = "picking"
    BUILDING = "building"  # the sentence of a Re-education
    VERDICT = "verdict"  # whether that sentence makes sense
    PAYING = "paying"  # for a Nationalization or a Re-education
    FINISHED = "finished"


@dataclass(frozen=True)
class Options:
    language: Language = "pl"
    rounds: Rounds | None = None  # None plays until the cards run out


@dataclass(frozen=True)
class Seat:
    player: str
    hand: tuple[str, ...] = ()
    won: tuple[str, ...] = ()
    badges: tuple[str, ...] = ()
    swapped: bool = False
    songs: int = 0

    @property
    def wealth(self) -> int:
        return len(self.won) + len(self.badges)


@dataclass(frozen=True)
class Play:
    """A player's solution, or their part of a sentence, in which alternative `word` may replace the card's text."""

    player: str
    cards: tuple[str, ...]
    word: int | None = None


@dataclass(frozen=True)
class News:
    """Something that the whole table saw. `count` is what a coup took, or how many times a song is owed."""

    kind: NewsKind
    player: str | None = None
    card: str | None = None
    count: int = 0


@dataclass(frozen=True)
class Recap:
    """What came of the last red card. Its cards have gone to their places; this only names them."""

    red: str
    plays: tuple[Play, ...]
    winner: str | None
    sense: bool | None


@dataclass(frozen=True)
class State:
    """Each card is in one place: a pile (top first), a seat, `red`, a play or the box."""

    options: Options
    phase: Phase = Phase.LOBBY
    round: int = 0
    leader: str | None = None  # in the lobby, whoever was named to lead first; in a tie round, its judge
    seats: tuple[Seat, ...] = ()
    order: tuple[str, ...] = ()  # clockwise, from the player whose turn it is to lead
    tied: tuple[str, ...] = ()  # those who play this round for a badge

    red_pile: tuple[str, ...] = ()
    yellow_pile: tuple[str, ...] = ()
    badge_pile: tuple[str, ...] = ()
    box: tuple[str, ...] = ()

    red: str | None = None
    plays: tuple[Play, ...] = ()
    due: tuple[str, ...] = ()  # still to play on the red card, clockwise
    pupils: tuple[str, ...] = ()  # in a Re-education, all who have not bought their way out
    sense: bool | None = None
    debtors: tuple[str, ...] = ()  # each is to give up one piece of wealth or a bribe

    last: Recap | None = None
    news: tuple[News, ...] = ()  # since a red card was last turned over
    ending: Ending | None = None
    absent: tuple[str, ...] = ()  # skipped by the host, and passed over at each turn until their phones are back

    @property
    def played(self) -> tuple[str, ...]:
        return tuple(card for play in self.plays for card in play.cards)

    @property
    def winners(self) -> tuple[str, ...]:
        most = max((seat.wealth for seat in self.seats), default=0)
        return tuple(seat.player for seat in self.seats if seat.wealth == most) if self.ending else ()

    def seat(self, player: str) -> Seat:
        return next(seat for seat in self.seats if seat.player == player)

    def with_seat(self, seat: Seat) -> "State":
        return replace(self, seats=tuple(seat if old.player == seat.player else old for old in self.seats))

    def dealing(self, player: str, count: int) -> "State":
        """Deal as many of `count` yellow cards as are left."""
        seat, cards = self.seat(player), self.yellow_pile[: max(count, 0)]
        return replace(self, yellow_pile=self.yellow_pile[len(cards) :]).with_seat(
            replace(seat, hand=seat.hand + cards)
        )

    def taking(self, player: str, cards: tuple[str, ...]) -> "State":
        """Take cards from a hand, for the caller to put elsewhere."""
        seat = self.seat(player)
        return self.with_seat(replace(seat, hand=without(seat.hand, cards)))

    def boxing(self, *cards: str) -> "State":
        return replace(self, box=self.box + cards)

    def telling(self, *news: News) -> "State":
        return replace(self, news=self.news + news)


def without(items: tuple[str, ...], gone: Iterable[str | None]) -> tuple[str, ...]:
    unwanted = set(gone)
    return tuple(item for item in items if item not in unwanted)
