"""Every query. Bodies are opaque here, and each call blocks, so keep it off the event loop."""

import secrets
import threading
import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    Text,
    bindparam,
    cast,
    delete,
    exc,
    exists,
    func,
    select,
    update,
)

from overens.api.errors import StoreUnavailableError
from overens.api.store import notices
from overens.api.store.database import connect
from overens.api.store.schema import cards, dealt, log, presence, receipts, rooms, rulings
from overens.api.store.writes import NO_RULINGS, Lease, Outcome, Receipt, Snapshot, Write, apply, upsert

__all__ = ["Store"]

_CODES: Any = bindparam("codes", expanding=True)


def _joined(code: ColumnElement[str], *others: ColumnElement[Any]) -> Executable:
    """The rows of many rooms as one text, since each row returned would wait for the interpreter."""
    row = code
    for column in others:
        row = row + " " + cast(column, Text)
    return select(func.aggregate_strings(row, ",")).where(code.in_(_CODES))


_CODE = select(rooms.c.code)
_UNLOCKED = _CODE.where(rooms.c.code.in_(_CODES)).with_for_update(read=True, key_share=True, skip_locked=True)
_VERSIONS = _joined(*rooms.c["code", "version"])
_LEASES = _joined(*presence.c["code", "player", "until_ms"])
_SEAT = presence.c.code + " " + presence.c.player
_SEATS = select(_SEAT).where(presence.c.code.in_(_CODES), _SEAT.in_(bindparam("seats", expanding=True)))
_HELD = _SEATS.where(_SEAT.not_in(_SEATS.with_for_update(skip_locked=True).correlate(None)))  # and locks the others
_SNAPSHOTS = select(*rooms.c["code", "game", "version", "cards", "body"]).where(rooms.c.code.in_(_CODES))
_DUE = _CODE.where(rooms.c.due_ms < bindparam("now_ms"))
_RECEIPTS = select(*receipts.c["digest", "code", "body", "refused", "provisional", "request"]).where(
    receipts.c.digest.in_(bindparam("digests", expanding=True))
)
_CONFIRM = update(receipts).where(receipts.c.digest == bindparam("key"), receipts.c.provisional)
_EXPIRED_AT_ONCE = 10  # a room can have thousands of receipts, and games must not wait long for the writer


class Store:
    def __init__(self, url: str, *, create: bool = True) -> None:
        self.engine = connect(url, create=create)
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        # A read is one statement, so on PostgreSQL it is spared the two round trips of a transaction.
        self._reader = self.engine if self.is_sqlite else self.engine.execution_options(isolation_level="AUTOCOMMIT")
        self.origin = secrets.token_hex(8)  # tells this process's notices from others'
        # SQLite has one writer at a time, and a lock hands over faster than its own sleeping and retrying.
        self._writer: AbstractContextManager[object] = threading.Lock() if self.is_sqlite else nullcontext()

    def close(self) -> None:
        self.engine.dispose()

    def save(self, writes: Sequence[Write], max_commands: int) -> list[Outcome]:
        """Commit the writes together, so that they share one wait for the disk."""
        try:
            with self._writing() as connection:
                outcomes = apply(connection, writes, max_commands)
                if not self.is_sqlite:
                    saved = [write for write, outcome in zip(writes, outcomes, strict=True) if outcome is Outcome.SAVED]
                    notices.announce(connection, self.origin, saved)
                return outcomes
        except exc.IntegrityError:
            # Another process has just taken a new room's code or key. Find out whose.
            if len(writes) == 1:
                return [Outcome.CONFLICT]
            return [outcome for write in writes for outcome in self.save([write], max_commands)]

    def versions(self, codes: Collection[str]) -> dict[str, int]:
        return {code: int(version) for code, version in self._read_joined(_VERSIONS, codes)}

    def snapshots(self, codes: Collection[str]) -> dict[str, Snapshot]:
        return {row[0]: Snapshot(*row) for row in self._read(_SNAPSHOTS, codes=list(codes))}

    def due(self, now_ms: int) -> list[str]:
        return [code for (code,) in self._read(_DUE, now_ms=now_ms)]

    def count_rooms(self) -> int:
        return int(self._read(select(func.count()).select_from(rooms))[0][0])

    def cards(self, digest: str) -> str:
        return str(self._read(select(cards.c.body).where(cards.c.digest == digest))[0][0])

    def log(self, code: str) -> list[str]:
        return [body for (body,) in self._read(select(log.c.body).where(log.c.code == code).order_by(log.c.version))]

    def rulings(self) -> list[str]:
        return [body for *_, body in self.rulings_since(0) if body != NO_RULINGS]

    def rulings_since(self, made_ms: int) -> Sequence[tuple[str, int, int, str]]:
        """The (code, round, made_ms, body) of each round whose rulings have changed since then, the oldest first."""
        order = rulings.c["made_ms", "code", "round"]
        return self._read(select(rulings).where(rulings.c.made_ms >= made_ms).order_by(*order))

    def receipts(self, digests: Collection[str]) -> dict[str, Receipt]:
        return {
            digest: Receipt(digest, code, zlib.decompress(body), *rest)
            for digest, code, body, *rest in self._read(_RECEIPTS, digests=list(digests))
        }

    def confirm(self, replies: Collection[tuple[str, bytes]]) -> None:
        """Give a final (digest, body) to each receipt that is still provisional."""
        rows = [{"key": key, "body": zlib.compress(body, 1), "provisional": False} for key, body in sorted(replies)]
        with self._writing() as connection:
            connection.execute(_CONFIRM, rows)

    def leases(self, codes: Collection[str]) -> list[Lease]:
        return [Lease(code, player, int(until_ms)) for code, player, until_ms in self._read_joined(_LEASES, codes)]

    def renew(self, leases: Collection[Lease]) -> None:
        """Of two for one player the later holds. One that is locked, or whose room is locked or gone, is ignored."""
        latest = {f"{lease.code} {lease.player}": lease for lease in leases}
        with suppress(exc.IntegrityError), self._writing() as connection:
            codes = set(connection.scalars(_UNLOCKED, {"codes": list({lease.code for lease in leases})}))
            for seat in connection.scalars(_HELD, {"codes": list(codes), "seats": list(latest)}):
                del latest[seat]
            if rows := [lease._asdict() for lease in sorted(latest.values()) if lease.code in codes]:
                connection.execute(upsert(connection.dialect.name, presence), rows)

    def expire(self, before_ms: int) -> Iterator[int]:
        """Delete the rooms unchanged since then, a few at each step, and all that is theirs but rulings."""
        old = rooms.c.updated_ms < before_ms
        codes = [code for (code,) in self._read(_CODE.where(old).order_by(rooms.c.code))]
        for start in range(0, len(codes), _EXPIRED_AT_ONCE):
            with self._writing() as connection:
                some = rooms.c.code.in_(codes[start : start + _EXPIRED_AT_ONCE])
                unlocked = _CODE.where(some, old).with_for_update(skip_locked=True)
                deleted = connection.execute(delete(rooms).where(rooms.c.code.in_(unlocked))).rowcount
            yield deleted
        if codes:
            with suppress(exc.IntegrityError), self._writing() as connection:  # unless one is being dealt just now
                connection.execute(delete(cards).where(~exists().where(dealt.c.digest == cards.c.digest)))

    def _read(self, query: Executable, **values: object) -> Sequence[Any]:
        with _translated(), self._reader.connect() as connection:
            return connection.execute(query, values).all()

    def _read_joined(self, query: Executable, codes: Collection[str]) -> list[list[str]]:
        ((joined,),) = self._read(query, codes=list(codes))
        return [row.split() for row in joined.split(",")] if joined else []

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with _translated(), self._writer, self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")  # so that what is read here stays true
            yield connection


@contextmanager
def _translated() -> Iterator[None]:
    """A database that is down, full, locked or, after a failover, read-only."""
    try:
        yield
    except (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError) as error:
        raise StoreUnavailableError(str(getattr(error, "orig", error)).partition("\n")[0]) from error
