"""Every error that the server itself gives. A game's refusals are listed with its rules."""

from collections.abc import Mapping, Sequence
from typing import Any

from overens.engine.game import Refusal
from overens.engine.lobby import HOST_ONLY

__all__ = [
    "DatabaseSetupError",
    "ProblemError",
    "RefereeFailedError",
    "StoreUnavailableError",
    "field_name",
    "invalid",
    "refused",
]

NO_TOKEN = Refusal("no_token", "Send your token as 'Authorization: Bearer TOKEN'.", "Brakuje tokenu gracza.")
BAD_TOKEN = Refusal("bad_token", "This token has no seat in this room.", "Ten token nie daje miejsca w tym pokoju.")
NO_SUCH_ROOM = Refusal("no_such_room", "There is no room with this code.", "Nie ma pokoju o takim kodzie.")
NO_OWN_DECK = Refusal("no_own_deck", "This game takes no home-made deck.", "W tej grze nie można użyć własnej talii.")
NO_HOME_MADE_DECK = Refusal("no_home_made_deck", "No home-made deck is loaded.", "Nie wgrano własnej talii.")
TOO_LARGE = Refusal("too_large", "The request's body is too large.", "Treść żądania jest za duża.", "body")
BAD_JSON = Refusal("bad_json", "The body is not valid JSON in UTF-8.", "Treść nie jest poprawnym JSON-em.", "body")
TOO_DEEP = Refusal("too_deep", "The body is nested too deeply.", "Treść ma za dużo poziomów zagnieżdżenia.", "body")
TOO_SLOW = Refusal("too_slow", "The body took too long to arrive.", "Treść żądania docierała zbyt długo.")
BAD_KEY = Refusal("bad_key", "Send an API key as 'Authorization: Bearer KEY'.", "Brakuje poprawnego klucza API.")
KEY_REUSED = Refusal(
    "key_reused",
    "This Idempotency-Key was sent before with another body. Use a new random key for each request.",
    "Ten klucz Idempotency-Key wysłano już z inną treścią. Do każdego żądania użyj nowego, losowego klucza.",
    "Idempotency-Key",
)
GAME_TOO_LONG = Refusal(
    "game_too_long", "This game has taken all the commands that it may.", "Ta gra wyczerpała limit poleceń."
)
TOO_MANY_REQUESTS = Refusal("too_many_requests", "Too many requests. Wait a moment.", "Za dużo żądań. Odczekaj chwilę.")
TOO_MANY_ROOMS = Refusal(
    "too_many_rooms", "Too many rooms were opened from your network.", "Z twojej sieci założono za dużo pokoi."
)
TOO_MANY_GUESSES = Refusal(
    "too_many_guesses", "Too many wrong room codes. Wait a moment.", "Za dużo błędnych kodów. Odczekaj chwilę."
)
TOO_MANY_SOCKETS = Refusal("too_many_sockets", "Too many connections are open.", "Otwartych połączeń jest za dużo.")
SERVER_FULL = Refusal("server_full", "The server has no space for a new room.", "Brak miejsca na nowy pokój.")
OVERLOADED = Refusal("overloaded", "The server is busy. Try again.", "Serwer jest zajęty. Spróbuj ponownie.")
UNAVAILABLE = Refusal(
    "unavailable",
    "The server cannot use its database for now. Try again.",
    "Serwer chwilowo nie może korzystać z bazy danych. Spróbuj ponownie.",
)
INTERNAL = Refusal("internal", "Something went wrong on the server.", "Coś poszło nie tak na serwerze.")

_SHOWN_FAULTS = 20


class DatabaseSetupError(Exception):
    """The database cannot be used as given."""


class StoreUnavailableError(Exception):
    """The database cannot be reached or written for now."""


class RefereeFailedError(Exception):
    """The referee's process raised an error, which it has logged itself, or has ended."""


class ProblemError(Exception):
    """Ends a request with a problem detail. `faults` are (field, message), and `wait` is in seconds."""

    def __init__(self, status: int, refusal: Refusal, faults: Sequence[tuple[str, str]] = (), wait: float = 1) -> None:
        super().__init__(refusal.en)
        self.status = status
        self.refusal = refusal
        self.faults = faults
        self.wait = wait


def refused(refusal: Refusal) -> ProblemError:
    return ProblemError(403 if refusal == HOST_ONLY else 422 if refusal.field else 409, refusal)


def invalid(errors: Sequence[Mapping[str, Any]], whole: str = "body") -> ProblemError:
    """Pydantic's errors as one problem, each field named as in `teams[0].notepads[1].answers`."""
    faults: dict[str, str] = {}
    for error in errors[:_SHOWN_FAULTS]:
        faults.setdefault(field_name(error["loc"]) or whole, error["msg"].removeprefix("Value error, "))
    text = " ".join(f"{field}: {message.rstrip('.')}." for field, message in faults.items())
    return ProblemError(422, Refusal("invalid", text, f"Niepoprawne dane. {text}"), list(faults.items()))


def field_name(location: Sequence[str | int]) -> str:
    # Pydantic also puts the member of a union in the path, as in `constrained-int`.
    steps = (
        f"[{s}]" if isinstance(s, int) else f".{s}"
        for s in location
        if not set(str(s)) & set("[ ") and s != "constrained-int"
    )
    return "".join(steps).lstrip(".")
