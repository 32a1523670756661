"""The devices that have given the staff password."""

from alembic import op
from sqlalchemy import BigInteger, Column, String

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "staff_passes",
        Column("key", String(64), primary_key=True),
        Column("made", BigInteger, nullable=False),
    )
