"""Rooms, and their logs of facts."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        Column("code", String(32), primary_key=True),
        Column("touched", BigInteger, nullable=False, index=True),
    )
    op.create_table(
        "facts",
        Column("room", String(32), primary_key=True),
        Column("log", String(32), primary_key=True),
        Column("seq", Integer, primary_key=True),
        Column("body", Text, nullable=False),
    )
