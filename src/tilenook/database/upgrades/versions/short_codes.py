"""Six-digit codes, and the counts of wrong guesses at them."""

from alembic import op
from sqlalchemy import BigInteger, Column, String

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "short_codes",
        Column("digits", String(6), primary_key=True),
        Column("room", String(32), nullable=False, unique=True),
        Column("shown_from", String(32), nullable=False),
        Column("lapses", BigInteger, nullable=False),
        Column("ends", BigInteger, nullable=False),
    )
    op.create_table(
        "wrong_guesses",
        Column("who", String(32), primary_key=True),
        Column("forgiven", BigInteger, nullable=False),
    )
