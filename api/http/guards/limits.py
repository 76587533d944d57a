"""The limits on each address, and on this process's sockets."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

from starlette.types import Scope

from overens.api import errors
from overens.api.errors import ProblemError
from overens.api.http.guards.allowance import Allowance
from overens.api.settings import Settings

__all__ = ["Limits", "address_of"]


def address_of(scope: Scope) -> str:
    return _network(scope["client"][0][:64]) if scope.get("client") else ""


@lru_cache(maxsize=4096)
def _network(host: str) -> str:
    """An IPv6 household has a whole /64, and counts as one."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


class Limits:
    def __init__(self, settings: Settings, clock: Callable[[], int]) -> None:
        self.requests = Allowance(settings.requests_per_minute, 60, errors.TOO_MANY_REQUESTS, clock)
        self.rooms = Allowance(settings.rooms_per_day, 86_400, errors.TOO_MANY_ROOMS, clock)
        self._guesses = Allowance(settings.wrong_codes_per_minute, 60, errors.TOO_MANY_GUESSES, clock)
        self._settings = settings
        self._sockets: Counter[str] = Counter()
        self._all_sockets = 0

    @contextmanager
    def guessing(self, scope: Scope, token: str | None) -> Iterator[None]:
        """Around a request that names a room.

        After too many wrong codes, an address gets the same 429 whether a code is right or not. Players with a seat
        play on, since a guest's guessing must not stop the party.
        """
        address = address_of(scope)
        if token is None:
            self._guesses.check(address)
        try:
            yield
        except ProblemError as error:
            if token is not None and error.refusal in (errors.NO_SUCH_ROOM, errors.BAD_TOKEN):
                self._guesses.check(address)
            if error.refusal == errors.NO_SUCH_ROOM:
                self._guesses.charge(address)
            raise

    @contextmanager
    def socket(self, scope: Scope) -> Iterator[None]:
        address = address_of(scope)
        self.requests.take(address)
        if self._sockets[address] >= self._settings.sockets_per_address:
            raise ProblemError(429, errors.TOO_MANY_SOCKETS)
        if self._all_sockets >= self._settings.max_sockets:
            raise ProblemError(503, errors.OVERLOADED)
        self._sockets[address] += 1
        self._all_sockets += 1
        try:
            yield
        finally:
            self._all_sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
