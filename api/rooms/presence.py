"""Who is connected. Requests and open sockets renew a stored lease, so every process gives the same answer."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from cachetools import LRUCache

from overens.api.errors import StoreUnavailableError
from overens.api.rooms.batch import Batch
from overens.api.rooms.record import Record
from overens.api.rooms.repository import Repository
from overens.api.rooms.transitions import Transitions
from overens.api.store import Lease, Store
from overens.engine.game import Refusal
from overens.engine.lobby import Attendance

__all__ = ["Presence"]


class Presence:
    """A database that cannot be written leaves everyone as they were, so that rooms can still be seen."""

    def __init__(self, store: Store, repository: Repository, transitions: Transitions) -> None:
        self._store = store
        self._repository = repository
        self._transitions = transitions
        self._renewed: LRUCache[tuple[str, str], int] = LRUCache(32_768)
        self._leases = Batch(self._read_all)
        self._renew = Batch(self._renew_all)

    async def renew(self, code: str, players: Collection[str], lease_ms: int | None = None) -> None:
        until_ms = self._transitions.clock() + (lease_ms or self._transitions.lease_ms)
        with suppress(StoreUnavailableError):
            await self._renew([Lease(code, player, until_ms) for player in players])
            for player in players:
                self._renewed[code, player] = until_ms

    async def hear(self, record: Record, player_id: str | None) -> Record:
        """Note a player's request. Most cost no write: a lease is renewed only once a third of it has passed."""
        player = record.room.table.find(player_id)
        if player is None:
            return record
        if player.away or self._has_run(1 / 3, self._renewed.get((record.code, player.id), 0)):
            await self.renew(record.code, [player.id])
        return await self.call_roll(record) if player.away else record

    async def keep(self, record: Record, connected: Collection[str]) -> bool:
        """Renew the leases of those with a socket here, and say whether the roll needs calling."""
        leases = await self._leases(record.code)
        if any(self._has_run(1 / 4, leases.get(player, 0)) for player in connected):
            await self.renew(record.code, connected)
        return {*self._away(record, leases)} - {*connected} != {*_marked(record)}

    async def call_roll(self, record: Record) -> Record:
        away = self._away(record, await self._leases(record.code))
        if away == _marked(record):
            return record
        if not isinstance(change := self._transitions.play(record, Attendance(away)), Refusal):
            with suppress(StoreUnavailableError):
                return await self._repository.commit(change)
        return record

    def _has_run(self, share: float, until_ms: int) -> bool:
        return until_ms - self._transitions.clock() < (1 - share) * self._transitions.lease_ms

    def _away(self, record: Record, leases: Mapping[str, int]) -> tuple[str, ...]:
        now_ms = self._transitions.clock()
        return tuple(p.id for p in record.room.table.players if p.has_phone and leases.get(p.id, 0) < now_ms)

    def _read_all(self, codes: Sequence[str]) -> list[dict[str, int]]:
        found: dict[str, dict[str, int]] = {code: {} for code in codes}
        for code, player, until_ms in self._store.leases(found):
            found[code][player] = until_ms
        return [found[code] for code in codes]

    def _renew_all(self, groups: Sequence[Sequence[Lease]]) -> list[None]:
        self._store.renew([lease for group in groups for lease in group])
        return [None] * len(groups)


def _marked(record: Record) -> tuple[str, ...]:
    return tuple(player.id for player in record.room.table.players if player.away)
