"""Rooms and copies say who made them and when, and rooms how much they hold."""

from alembic import op
from sqlalchemy import BigInteger, Column

revision = "0009"
down_revision = "0008"

_COUNTING = """
    UPDATE rooms SET stored = 10000
    + (SELECT coalesce(sum(length(body) + 150), 0) FROM facts WHERE room = code)
    + (SELECT coalesce(sum(length(data) + 500), 0)
       FROM room_pictures JOIN pictures USING (name) WHERE room = code)
    WHERE touched != 0
"""


def upgrade() -> None:
    added = {"rooms": ("maker", "made", "stored"), "copies": ("maker", "made")}
    for table, names in added.items():
        for name in names:
            op.add_column(table, Column(name, BigInteger, nullable=False, server_default="0"))
    op.execute(_COUNTING)
