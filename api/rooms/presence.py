"""Who is connected. Requests and open sockets renew a stored lease, so every process gives the same answer."""

from collections.abc import Collection

from overens.api.rooms.ledger import Ledger
from overens.api.rooms.recent import Recent
from overens.api.rooms.record import Record
from overens.engine.game import Refusal
from overens.engine.lobby import Attendance

__all__ = ["Presence"]


class Presence:
    """Every call blocks."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._heard: Recent[tuple[str, str], int] = Recent(32_768)

    def renew(self, players: Collection[tuple[str, str]], lease_ms: int | None = None) -> None:
        now_ms = self._ledger.clock()
        until_ms = now_ms + (lease_ms or self._ledger.lease_ms)
        self._ledger.store.renew(players, until_ms)
        for player in players:
            self._heard.put(player, until_ms)

    def hear(self, record: Record, player_id: str | None) -> Record:
        """Note a player's request. Most cost no write: a lease is renewed only once a third of it has passed."""
        player = record.room.table.find(player_id)
        if player is None:
            return record
        left_ms = (self._heard.get((record.code, player.id)) or 0) - self._ledger.clock()
        if player.away or 3 * left_ms < 2 * self._ledger.lease_ms:
            self.renew([(record.code, player.id)])
        return self.call_roll(record) if player.away else record

    def outdated(self, records: Collection[Record]) -> list[str]:
        """The codes of the rooms in which someone has gone or come back."""
        present = self._ledger.store.present([record.code for record in records], self._ledger.clock())
        return [record.code for record in records if _away(record, present) != _marked(record)]

    def call_roll(self, record: Record) -> Record:
        away = _away(record, self._ledger.store.present([record.code], self._ledger.clock()))
        if away == _marked(record):
            return record
        change = self._ledger.play(record, Attendance(away))
        return record if isinstance(change, Refusal) else self._ledger.commit(change)


def _away(record: Record, present: Collection[tuple[str, str]]) -> tuple[str, ...]:
    return tuple(p.id for p in record.room.table.players if not p.paper and (record.code, p.id) not in present)


def _marked(record: Record) -> tuple[str, ...]:
    return tuple(player.id for player in record.room.table.players if player.away)
