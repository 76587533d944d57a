"""Loads rooms and commits changes to them, in batches and off the event loop."""

import asyncio
from collections.abc import Callable, Sequence

from anyio import to_thread
from cachetools import LRUCache

from overens.api import errors
from overens.api.errors import ProblemError, StoreUnavailableError
from overens.api.games import GAMES
from overens.api.rooms.batch import Batch
from overens.api.rooms.record import Cards, Record, adapter, read_body
from overens.api.rooms.transitions import Change
from overens.api.settings import Settings
from overens.api.store import Outcome, Receipt, Snapshot, Store, Write

__all__ = ["ConflictError", "Repository"]

_LOCKED_WAITS = (0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.8)  # seconds between tries at a locked room


class ConflictError(Exception):
    """Another writer came first, and nothing was written. Load again and retry."""


class Repository:
    """`committed` is told of each change that this process has stored."""

    def __init__(self, store: Store, settings: Settings, committed: Callable[[Change], None]) -> None:
        self._store = store
        self._settings = settings
        self._committed = committed
        self._records: LRUCache[str, Record] = LRUCache(4096)
        self._cards: LRUCache[str, Cards] = LRUCache(64)
        self._load = Batch(self._load_all)
        self._save = Batch[Write, Outcome](lambda writes: store.save(writes, settings.max_commands))
        self.receipt = Batch(self._find_all)
        self.confirm = Batch(self._confirm_all)
        self.rooms = 0  # as last counted, with those that this process has opened since

    def recall(self, code: str) -> Record | None:
        """The room as this process last saw it. Only a commit on top of it shows that it is still so."""
        return self._records.get(code)

    async def load(self, code: str) -> Record:
        """The room as it is stored now. Only a version that this process has not seen is fetched and parsed."""
        found = await self._load((code, self.recall(code)))
        if found is None:
            raise ProblemError(404, errors.NO_SUCH_ROOM)
        if isinstance(found, Record):
            return found
        if (known := self.recall(code)) and known.version == found.version:  # This process stored it meanwhile.
            return known
        record = Record(code, found.game, found.version, await self._cards_of(found), read_body(found.game, found.body))
        if not known or known.version < record.version:
            self._records[code] = record
        return record

    async def catch_up(self, codes: Sequence[str]) -> set[str]:
        """Load those of these rooms that another process has changed, and give the codes of any that have expired."""
        versions = await to_thread.run_sync(self._store.versions, codes) if codes else {}
        stale = [code for code, now in versions.items() if not (known := self.recall(code)) or known.version < now]
        await asyncio.gather(*map(self.load, stale))
        return set(codes) - versions.keys()

    async def commit(self, change: Change, receipt: Receipt | None = None, cost: int = 0) -> Record:
        """Store the change with its receipt, counting it as `cost` of the commands that a game may take."""
        if not (change.revisions or receipt):
            return change.record
        opened = sum(revision.snapshot.version == 1 for revision in change.revisions)
        if opened and self.rooms >= self._settings.max_rooms:
            raise ProblemError(503, errors.SERVER_FULL, wait=self._settings.sweep_seconds)
        version = change.before.version if change.before else 0
        outcome = await self._write(Write(change.record.code, version, change.revisions, receipt, cost))
        if outcome is Outcome.CONFLICT:
            raise ConflictError
        if outcome is Outcome.TOO_LONG:
            raise errors.refused(errors.GAME_TOO_LONG)
        self.rooms += opened
        self._records[change.record.code] = change.record
        if change.revisions:
            self._committed(change)
        return change.record

    async def _write(self, write: Write) -> Outcome:
        """A room whose row another connection holds waits here, so that the rest of its batch need not."""
        for seconds in _LOCKED_WAITS:
            if (outcome := await self._save(write)) is not Outcome.LOCKED:
                return outcome
            await asyncio.sleep(seconds)
            if (await self.load(write.code)).version != write.version:
                return Outcome.CONFLICT
        raise StoreUnavailableError("another connection holds a room's row")

    async def _cards_of(self, snapshot: Snapshot) -> Cards:
        cards = self._cards.get(snapshot.cards)
        if cards is None:
            text = await to_thread.run_sync(self._store.cards, snapshot.cards)
            value = adapter(GAMES[snapshot.game].rules.cards_type).validate_json(text)
            cards = self._cards.get(snapshot.cards) or Cards(value, text, snapshot.cards)
            self._cards[snapshot.cards] = cards
        return cards

    def _load_all(self, wanted: Sequence[tuple[str, Record | None]]) -> list[Record | Snapshot | None]:
        versions = self._store.versions({code for code, _ in wanted})
        current = {code: known for code, known in wanted if known and known.version == versions.get(code)}
        snapshots = self._store.snapshots(stale) if (stale := versions.keys() - current) else {}
        return [current.get(code) or snapshots.get(code) for code, _ in wanted]

    def _find_all(self, digests: Sequence[str]) -> list[Receipt | None]:
        return list(map(self._store.receipts(digests).get, digests))

    def _confirm_all(self, replies: Sequence[tuple[str, bytes]]) -> list[Receipt | None]:
        self._store.confirm(replies)
        return self._find_all([digest for digest, _ in replies])
