"""What can be written to a room, and how many such writes share one transaction."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, Table, bindparam, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite

from overens.api.store.schema import cards, dealt, log, presence, receipts, rooms, rulings

__all__ = ["NO_RULINGS", "Lease", "Outcome", "Receipt", "Revision", "Snapshot", "Write", "apply", "upsert"]

NO_RULINGS = "[]"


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
    request: str | None = None  # the digest of the body that it answered, which schema 1 did not keep


class Lease(NamedTuple):
    """A player counts as connected until then."""

    code: str
    player: str
    until_ms: int


@dataclass(frozen=True)
class Revision:
    """A room's next version, with the log entry that led to it. Version 1 creates the room."""

    snapshot: Snapshot
    now_ms: int
    due_ms: int | None
    slot: str
    entry: str
    new_cards: str | None = None
    leases: Sequence[Lease] = ()
    rulings: Mapping[int, str | None] = field(default_factory=dict)


@dataclass(frozen=True)
class Write:
    """All or nothing, on top of this `version` of a room: 0 for a new one. It uses up `cost` of the game's commands."""

    code: str
    version: int
    revisions: Sequence[Revision] = ()
    receipt: Receipt | None = None
    cost: int = 0


class Outcome(Enum):
    SAVED = auto()
    CONFLICT = auto()  # the room has moved on, or the idempotency key has been used
    TOO_LONG = auto()
    LOCKED = auto()  # another connection holds the room's row, or the room has just expired


# A row that another connection holds is passed over, so that one room never holds up the others in its batch.
_LOCK = (
    select(rooms.c.code, rooms.c.version, rooms.c.commands)
    .where(rooms.c.code.in_(bindparam("codes", expanding=True)))
    .with_for_update(key_share=True, skip_locked=True)
)
_TAKEN = select(receipts.c.digest).where(receipts.c.digest.in_(bindparam("digests", expanding=True)))
_CREATE = insert(rooms).values(commands=0)
_UPDATE = update(rooms).where(rooms.c.code == bindparam("room")).values(commands=rooms.c.commands + bindparam("cost"))
_RECEIPT = insert(receipts)


def apply(connection: Connection, writes: Sequence[Write], max_commands: int) -> list[Outcome]:
    outcomes = _check(connection, writes, max_commands)
    saved = [write for write, outcome in zip(writes, outcomes, strict=True) if outcome is Outcome.SAVED]
    revisions = [(revision.snapshot.code, revision) for write in saved for revision in write.revisions]
    decks = [(code, r.snapshot.cards, r.new_cards) for code, r in revisions if r.new_cards is not None]
    ruled = [(code, number, r.now_ms, body) for code, r in revisions for number, body in r.rulings.items()]

    def run(statement: Executable, rows: list[dict[str, Any]]) -> None:
        if rows:
            connection.execute(statement, rows)

    def put(table: Table, rows: list[dict[str, Any]], *, replace: bool = True) -> None:
        run(upsert(connection.dialect.name, table, replace=replace), rows)

    run(_CREATE, [{"code": code, **_columns(r)} for code, r in revisions if r.snapshot.version == 1])
    changed = [write for write in saved if write.version]
    run(_UPDATE, [{"room": w.code, "cost": w.cost, **_columns(w.revisions[0])} for w in changed if w.revisions])
    run(_UPDATE, [{"room": w.code, "cost": w.cost} for w in changed if not w.revisions])
    put(cards, [{"digest": digest, "body": body} for digest, body in sorted({d[1:] for d in decks})], replace=False)
    put(dealt, [{"code": code, "digest": digest} for code, digest, _ in decks], replace=False)
    put(log, [{"code": code, "slot": r.slot, "version": r.snapshot.version, "body": r.entry} for code, r in revisions])
    put(presence, [lease._asdict() for lease in sorted(lease for _, r in revisions for lease in r.leases)])
    put(rulings, [{"code": code, "round": n, "made_ms": ms, "body": body or NO_RULINGS} for code, n, ms, body in ruled])
    run(_RECEIPT, [{**vars(w.receipt), "body": zlib.compress(w.receipt.body, 1)} for w in saved if w.receipt])
    return outcomes


@cache
def upsert(dialect: str, table: Table, *, replace: bool = True) -> Executable:
    new = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    if not replace:
        return new.on_conflict_do_nothing()
    rest = {column.name: new.excluded[column.name] for column in table.columns if not column.primary_key}
    return new.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest)


def _check(connection: Connection, writes: Sequence[Write], max_commands: int) -> list[Outcome]:
    """Lock the rooms, and see which writes still hold. Of two to one room, or with one key, only the first can."""
    found = connection.execute(_LOCK, {"codes": [write.code for write in writes]})
    stored = {code: (version, commands) for code, version, commands in found}
    digests = [write.receipt.digest for write in writes if write.receipt]
    taken = set(connection.scalars(_TAKEN, {"digests": digests})) if digests else set()
    outcomes = []
    for write in writes:
        version, commands = stored.get(write.code, (0, 0))
        claims = {write.code, write.receipt.digest} if write.receipt else {write.code}
        if write.version and write.code not in stored:
            outcomes.append(Outcome.LOCKED)
        elif version != write.version or claims & taken:
            outcomes.append(Outcome.CONFLICT)
        elif write.cost and commands >= max_commands:
            outcomes.append(Outcome.TOO_LONG)
        else:
            outcomes.append(Outcome.SAVED)
            taken |= claims
    return outcomes


def _columns(revision: Revision) -> dict[str, Any]:
    columns = {name: value for name, value in vars(revision.snapshot).items() if name != "code"}
    return {**columns, "due_ms": revision.due_ms, "updated_ms": revision.now_ms}
