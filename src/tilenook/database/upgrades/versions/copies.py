"""Encrypted copies of collections."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, LargeBinary, String

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "copies",
        Column("name", String(64), primary_key=True),
        Column("used", BigInteger, nullable=False),
        Column("ended", String(16)),
        Column("cursor", String(40), nullable=False),
        Column("changes", Integer, nullable=False),
        Column("bytes", BigInteger, nullable=False),
        Column("stored", BigInteger, nullable=False),
    )
    op.create_table(
        "copy_changes",
        Column("copy", String(64), primary_key=True),
        Column("digest", String(32), primary_key=True),
        Column("bytes", Integer, nullable=False),
        Column("first", Boolean, nullable=False),
        Column("number", BigInteger),
        Column("cursor", String(40)),
        Column("lapses", BigInteger, index=True),
        Index("copy_changes_in_order", "copy", "number", unique=True),
    )
    # SQLite writes a whole row again to change one column, so the bytes lie apart.
    op.create_table(
        "copy_bodies",
        Column("copy", String(64), primary_key=True),
        Column("digest", String(32), primary_key=True),
        Column("body", LargeBinary, nullable=False),
    )
