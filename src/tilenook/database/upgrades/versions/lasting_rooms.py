"""Lessons and homework are kept longer, so the sweep must know them and their closing dates."""

import json

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, text

revision = "0003"
down_revision = "0002"

# A quotation mark in anyone's text is escaped, so these find only the facts' own fields.
_LASTING = """
    SELECT room FROM facts WHERE log = 'lobby' AND seq = 0
    AND (body LIKE '%"use": "class"%' OR body LIKE '%"use": "homework"%')
"""
_CLOSINGS = """
    SELECT room, body FROM facts WHERE log = 'lobby'
    AND body LIKE '{"kind": "closing"%' ORDER BY seq
"""


def upgrade() -> None:
    op.add_column("rooms", Column("lasting", Boolean, nullable=False, server_default="0"))
    op.add_column("rooms", Column("closes", BigInteger, nullable=False, server_default="0"))
    run = op.get_bind().execute
    run(text(f"UPDATE rooms SET lasting = :on WHERE code IN ({_LASTING})"), {"on": True})
    for room, body in run(text(_CLOSINGS)).all():
        closes = (json.loads(body)["at"] or 0) // 1000
        run(text("UPDATE rooms SET closes = :at WHERE code = :room"), {"at": closes, "room": room})
