"""Each receipt notes the request that it answered, so that a key used for another can be refused."""

from alembic import op
from sqlalchemy import Column, String

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("receipts", Column("request", String(64)))
