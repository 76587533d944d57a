"""Rooms, with their cards, log, receipts, presence and rulings."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, LargeBinary, String, Text

revision = "1"
down_revision = None


def _room(*, primary_key: bool) -> Column[str]:
    key = ForeignKey("rooms.code", ondelete="CASCADE")
    return Column("code", String(16), key, primary_key=primary_key, nullable=False, index=not primary_key)


def upgrade() -> None:
    op.create_table("cards", Column("digest", String(64), primary_key=True), Column("body", Text, nullable=False))
    op.create_table(
        "rooms",
        Column("code", String(16), primary_key=True),
        Column("game", String(32), nullable=False),
        Column("version", Integer, nullable=False),
        Column("commands", Integer, nullable=False),
        Column("cards", String(64), nullable=False),
        Column("due_ms", BigInteger, index=True),
        Column("updated_ms", BigInteger, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "dealt",
        _room(primary_key=True),
        Column("digest", String(64), ForeignKey("cards.digest"), primary_key=True, index=True),
    )
    op.create_table(
        "log",
        _room(primary_key=True),
        Column("slot", String(64), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "receipts",
        Column("digest", String(64), primary_key=True),
        _room(primary_key=False),
        Column("refused", Boolean, nullable=False),
        Column("provisional", Boolean, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "presence",
        _room(primary_key=True),
        Column("player", String(16), primary_key=True),
        Column("until_ms", BigInteger, nullable=False),
    )
    op.create_table(
        "rulings",
        Column("code", String(16), primary_key=True),
        Column("round", Integer, primary_key=True),
        Column("made_ms", BigInteger, nullable=False),
        Column("body", Text, nullable=False),
    )
