"""Every query. Bodies are opaque here, and each call blocks, so keep it off the event loop."""

import threading
import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Table, case, delete, exc, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite

from overens.api.errors import StoreUnavailableError
from overens.api.store.database import connect
from overens.api.store.schema import cards, log, presence, receipts, rooms, rulings

__all__ = ["ConflictError", "Receipt", "Revision", "Snapshot", "Store"]


class ConflictError(Exception):
    """Another writer came first, and nothing was written. Load again and retry."""


@dataclass(frozen=True)
class Snapshot:
    code: str
    game: str
    version: int
    cards: str
    body: str


@dataclass(frozen=True)
class Receipt:
    """The first reply to an idempotency key. A `provisional` one is replaced once the referee has judged."""

    digest: str
    code: str
    body: bytes
    refused: bool = False
    provisional: bool = False


@dataclass(frozen=True)
class Revision:
    """A room's next version, with the log entry that led to it. Version 1 creates the room."""

    snapshot: Snapshot
    now_ms: int
    due_ms: int | None
    slot: str
    entry: str
    new_cards: str | None = None
    leases: Mapping[str, int] = field(default_factory=dict)
    rulings: Mapping[int, str | None] = field(default_factory=dict)


class Store:
    def __init__(self, url: str, *, create: bool = True) -> None:
        self.engine = connect(url, create=create)
        self._is_sqlite = self.engine.dialect.name == "sqlite"
        # SQLite has one writer at a time, and a lock hands over faster than its own sleeping and retrying.
        self._writer: AbstractContextManager[object] = threading.Lock() if self._is_sqlite else nullcontext()

    def close(self) -> None:
        self.engine.dispose()

    def save(self, revisions: Sequence[Revision], receipt: Receipt | None = None) -> None:
        """Write all or nothing, each revision only on top of the version before it."""
        with self._writing() as connection:
            for revision in revisions:
                self._revise(connection, revision)
            if receipt:
                connection.execute(insert(receipts), {**vars(receipt), "body": zlib.compress(receipt.body, 1)})

    def load(self, code: str, known_version: int = 0) -> Snapshot | None:
        """The body is left empty when the version is the one that the caller knows."""
        body = case((rooms.c.version == known_version, ""), else_=rooms.c.body)
        found = self._read(select(rooms.c.game, rooms.c.version, rooms.c.cards, body).where(rooms.c.code == code))
        return Snapshot(code, *found[0]) if found else None

    def versions(self, codes: Collection[str]) -> dict[str, int]:
        return dict(self._read(select(rooms.c.code, rooms.c.version).where(rooms.c.code.in_(codes))))

    def due(self, now_ms: int) -> list[str]:
        return [code for (code,) in self._read(select(rooms.c.code).where(rooms.c.due_ms < now_ms))]

    def cards(self, digest: str) -> str:
        return str(self._read(select(cards.c.body).where(cards.c.digest == digest))[0][0])

    def log(self, code: str) -> list[str]:
        return [body for (body,) in self._read(select(log.c.body).where(log.c.code == code).order_by(log.c.version))]

    def rulings(self) -> list[str]:
        order = (rulings.c.made_ms, rulings.c.code, rulings.c.round)
        return [body for (body,) in self._read(select(rulings.c.body).order_by(*order))]

    def receipt(self, digest: str) -> Receipt | None:
        columns = (receipts.c.code, receipts.c.body, receipts.c.refused, receipts.c.provisional)
        for code, body, refused, provisional in self._read(select(*columns).where(receipts.c.digest == digest)):
            return Receipt(digest, code, zlib.decompress(body), refused, provisional)
        return None

    def confirm(self, digest: str, body: bytes) -> None:
        """Replace a receipt that is still provisional."""
        provisional = update(receipts).where(receipts.c.digest == digest, receipts.c.provisional)
        with self._writing() as connection:
            connection.execute(provisional.values(body=zlib.compress(body, 1), provisional=False))

    def renew(self, players: Collection[tuple[str, str]], until_ms: int) -> None:
        """Count each (code, player) as present until then."""
        rows = [{"code": code, "player": player, "until_ms": until_ms} for code, player in sorted(players)]
        with self._writing() as connection:
            self._upsert(connection, presence, rows)

    def present(self, codes: Collection[str], now_ms: int) -> set[tuple[str, str]]:
        query = select(presence.c.code, presence.c.player).where(presence.c.code.in_(codes))
        return set(self._read(query.where(presence.c.until_ms >= now_ms)))

    def _revise(self, connection: Connection, revision: Revision) -> None:
        snapshot, code = revision.snapshot, revision.snapshot.code
        if revision.new_cards is not None:
            row = {"digest": snapshot.cards, "body": revision.new_cards}
            connection.execute(self._insert(cards).on_conflict_do_nothing(), row)
        values = {**vars(snapshot), "due_ms": revision.due_ms, "updated_ms": revision.now_ms}
        if snapshot.version == 1:
            connection.execute(insert(rooms), values)
        else:
            del values["code"]
            current = update(rooms).where(rooms.c.code == code, rooms.c.version == snapshot.version - 1)
            if not connection.execute(current, values).rowcount:
                raise ConflictError
        entry = {"code": code, "slot": revision.slot, "version": snapshot.version, "body": revision.entry}
        self._upsert(connection, log, [entry])
        leases = [{"code": code, "player": player, "until_ms": until} for player, until in revision.leases.items()]
        self._upsert(connection, presence, leases)
        for number, body in revision.rulings.items():
            connection.execute(delete(rulings).where(rulings.c.code == code, rulings.c.round == number))
            if body:
                connection.execute(insert(rulings).values(code=code, round=number, made_ms=revision.now_ms, body=body))

    def _insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        return sqlite.insert(table) if self._is_sqlite else postgresql.insert(table)

    def _upsert(self, connection: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
        if rows:
            new = self._insert(table)
            rest = {column.name: new.excluded[column.name] for column in table.columns if not column.primary_key}
            connection.execute(new.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest), rows)

    def _read(self, query: Any) -> list[Any]:
        with _translated(), self.engine.connect() as connection:
            return [tuple(row) for row in connection.execute(query)]

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with _translated(), self._writer, self.engine.begin() as connection:
            yield connection


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except exc.IntegrityError as error:
        raise ConflictError from error
    except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError) as error:
        raise StoreUnavailableError(str(getattr(error, "orig", error))) from error
