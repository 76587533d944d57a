"""Who sits in a room, whatever is played there."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cached_property

__all__ = ["Player", "Table", "tidy_name"]

_JOINER = "\u200d"  # holds an emoji together
_FILLERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")  # letters and symbols drawn as a space
_UNSEEN_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_AS_LATIN = str.maketrans("АВЕКМНОРСТХУІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXYIJSaeopcyxijsABEZHIKMNOPTYXo")


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    paper: bool = False  # plays with no phone
    away: bool = False  # the server has not heard from the phone for a while
    seat_open: bool = False  # whoever joins under this name gets the seat
    computer: bool = False

    @property
    def has_phone(self) -> bool:
        return not (self.paper or self.computer)


@dataclass(frozen=True)
class Table:
    """`players` are in the order they joined, which is also clockwise. `former` left after the start, for good."""

    players: tuple[Player, ...] = ()
    former: tuple[Player, ...] = ()
    host: str | None = None
    joined: int = 0

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(player.id for player in self.players)

    @property
    def computers(self) -> tuple[str, ...]:
        return tuple(player.id for player in self.players if player.computer)

    def find(self, player_id: str | None) -> Player | None:
        return self._by_id.get(player_id)

    def named(self, name: str) -> Player | None:
        """The player with this name, whatever its case and spacing, or with one that looks the same."""
        wanted = _likenesses(name)
        return next((player for player in self.players if _likenesses(player.name) & wanted), None)

    def seat(self, name: str, *, paper: bool = False, computer: bool = False) -> "Table":
        player = Player(f"p{self.joined + 1}", tidy_name(name), paper, computer=computer)
        return replace(self, players=(*self.players, player), joined=self.joined + 1)._with_a_host()

    def update(self, player: Player) -> "Table":
        players = tuple(player if other.id == player.id else other for other in self.players)
        return replace(self, players=players)._with_a_host()

    def without(self, player: Player) -> "Table":
        return replace(self, players=tuple(other for other in self.players if other.id != player.id))._with_a_host()

    @cached_property
    def _by_id(self) -> dict[str | None, Player]:
        return {player.id: player for player in self.players}

    def _with_a_host(self) -> "Table":
        """An empty chair goes to the earliest player with a phone, a connected one if there is any."""
        if self.find(self.host):
            return self
        heirs = sorted((player for player in self.players if player.has_phone), key=lambda player: player.away)
        return replace(self, host=heirs[0].id if heirs else None)


def tidy_name(name: str) -> str:
    """The name less stray spaces and invisible characters; empty if nothing else is there."""
    spaced = " ".join(_FILLERS.sub(" ", unicodedata.normalize("NFC", name)).split())
    visible = "".join(char for char in spaced if char == _JOINER or unicodedata.category(char) not in ("Cc", "Cf"))
    if all(unicodedata.category(char) in ("Mn", "Me", "Cf", "Zs") for char in visible):  # marks with no letter
        return ""
    return " ".join(visible.split()).strip(f" {_JOINER}")


def _likenesses(name: str) -> set[str]:
    """The name in lower case, as typed and with Latin letters for their Cyrillic and Greek doubles."""
    bare = " ".join(unicodedata.normalize("NFKC", _UNSEEN_MARKS.sub("", tidy_name(name))).split())
    return {bare.casefold(), bare.translate(_AS_LATIN).casefold()}
