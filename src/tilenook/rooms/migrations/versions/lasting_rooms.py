"""Lessons and homework are kept longer, so the sweep must know them and their closing dates."""

import json

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("rooms", Column("lasting", Boolean, nullable=False, server_default="0"))
    op.add_column("rooms", Column("closes", BigInteger, nullable=False, server_default="0"))
    run = op.get_bind().execute
    lobbies = "SELECT room, body FROM facts WHERE log = 'lobby' AND"
    for room, body in run(text(f"{lobbies} seq = 0").execution_options(yield_per=1)):
        if json.loads(body).get("use") in ("class", "homework"):
            run(
                text("UPDATE rooms SET lasting = :on WHERE code = :room"),
                {"on": True, "room": room},
            )
    for room, body in run(text(f'{lobbies} body LIKE \'%"kind": "closing"%\' ORDER BY seq')).all():
        closes = (json.loads(body)["at"] or 0) // 1000
        run(text("UPDATE rooms SET closes = :at WHERE code = :room"), {"at": closes, "room": room})
