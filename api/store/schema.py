"""The tables as they are now. A change here needs a migration, which a test checks."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, LargeBinary, MetaData, String, Table, Text

__all__ = ["cards", "dealt", "log", "metadata", "presence", "receipts", "rooms", "rulings"]

metadata = MetaData()


def _room(*, primary_key: bool) -> Column[str]:
    key = ForeignKey("rooms.code", ondelete="CASCADE")
    return Column("code", String(16), key, primary_key=primary_key, nullable=False, index=not primary_key)


# Each deck once, under its SHA-256, however many rooms play with it.
cards = Table(
    "cards",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("body", Text, nullable=False),
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("game", String(32), nullable=False),
    Column("version", Integer, nullable=False),
    Column("commands", Integer, nullable=False),
    Column("cards", String(64), nullable=False),
    Column("due_ms", BigInteger, index=True),
    Column("updated_ms", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
)

# Every deck that a room has had, since its log needs them all. A deck that no room has had is deleted.
dealt = Table(
    "dealt",
    metadata,
    _room(primary_key=True),
    Column("digest", String(64), ForeignKey("cards.digest"), primary_key=True, index=True),
)

# A draft takes the `slot` of the one that it replaces.
log = Table(
    "log",
    metadata,
    _room(primary_key=True),
    Column("slot", String(64), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

receipts = Table(
    "receipts",
    metadata,
    Column("digest", String(64), primary_key=True),
    _room(primary_key=False),
    Column("refused", Boolean, nullable=False),
    Column("provisional", Boolean, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Column("request", String(64)),
)

presence = Table(
    "presence",
    metadata,
    _room(primary_key=True),
    Column("player", String(16), primary_key=True),
    Column("until_ms", BigInteger, nullable=False),
)

# Not tied to `rooms`: rulings outlive their game. An undo leaves an empty list, by which other processes learn of it.
rulings = Table(
    "rulings",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("made_ms", BigInteger, nullable=False, index=True),
    Column("body", Text, nullable=False),
)
