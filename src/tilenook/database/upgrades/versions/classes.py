"""Classes: which rooms are theirs, and the summaries that their markbooks are made of."""

from alembic import op
from sqlalchemy import BigInteger, Column, Index, Integer, String, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("rooms", Column("owner", String(32)))
    op.create_index("rooms_by_owner", "rooms", ["owner"])
    op.add_column("rooms", Column("serial", BigInteger, nullable=False, server_default="0"))
    op.create_table(
        "summaries",
        Column("room", String(32), primary_key=True),
        Column("pupil", Integer, primary_key=True),
        Column("owner", String(32), nullable=False),
        Column("serial", BigInteger, nullable=False),
        Column("version", BigInteger, nullable=False),
        Column("body", Text, nullable=False),
        Column("missed", Text, nullable=False),
        Index("summaries_in_order", "owner", "serial"),
    )
