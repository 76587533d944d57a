"""Rulings are found by their time, so that a server which remembers them fetches only the latest."""

from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_index("ix_rulings_made_ms", "rulings", ["made_ms"])
