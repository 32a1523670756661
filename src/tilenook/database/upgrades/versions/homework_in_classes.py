"""Each homework room gets a class of its own, which has the room's code and admits by name."""

import json
import logging
import secrets
from typing import Any

from alembic import op
from sqlalchemy import Connection, Row, insert, text

from tilenook.database.transactions import table_of
from tilenook.database.upgrades.released_homework import Released, convert

revision = "0007"
down_revision = "0006"

# A quotation mark in anyone's text is escaped, so this finds only the fact's own field.
_HOMEWORK = """
    SELECT code, touched, closes FROM rooms JOIN facts ON room = code
    WHERE log = 'lobby' AND seq = 0 AND body LIKE '%"use": "homework"%'
"""
_ROOMS = table_of("rooms", "code", "touched", "lasting", "closes", "serial")
_FACTS = table_of("facts", "room", "log", "seq", "body")
_SUMMARIES = table_of("summaries", "room", "pupil", "owner", "serial", "version", "body", "missed")


def upgrade() -> None:
    connection = op.get_bind()
    for room in connection.execute(text(_HOMEWORK)).all():
        try:
            with connection.begin_nested():
                _give_class(connection, room)
        except (LookupError, TypeError, ValueError):
            # One damaged room must not keep the server from starting.
            logging.getLogger("tilenook").warning("A homework room is damaged, and was left as is.")


def _give_class(connection: Connection, room: Row[Any]) -> None:
    released, owner = convert(connection, room.code, room.code), f"class:{room.code}"
    kept = {"touched": room.touched, "lasting": True, "closes": room.closes}
    connection.execute(insert(_ROOMS).values(code=owner, serial=1, **kept))
    owning = text("UPDATE rooms SET owner = :owner WHERE code = :room")
    connection.execute(owning, {"owner": owner, "room": room.code})
    for seq, fact in enumerate(_facts_of(released, room)):
        connection.execute(insert(_FACTS).values((owner, "lobby", seq, json.dumps(fact))))
    for seat, (version, progress, missed) in released.summaries.items():
        summary = room.code, seat, owner, 1, version, json.dumps(progress), f"{missed:x}"
        connection.execute(insert(_SUMMARIES).values(summary))


def _facts_of(released: Released, room: Row[Any]) -> list[dict[str, Any]]:
    """Write a class's log of version 1."""
    pupils = [
        {
            "id": one.seat,
            "name": one.name,
            "code": "".join(secrets.choice("23456789CDFGHJKMNPQRTVWX") for _ in range(8)),
            "token": secrets.token_hex(20),
            "keys": [one.key],
            "sync_key": None,
        }
        for one in released.pupils
    ]
    work = {
        "room": room.code,
        "title": released.title,
        "game": released.game,
        "mode": released.mode,
        "words": released.words,
        "set_at": released.set_at or 1000 * room.touched,
        "closes_at": released.closes_at,
        "takes_late": False,
    }
    founded = {"version": 1, "name": released.title, "admits": "name", "key": released.key}
    return [
        {"kind": "founded", **founded, "pupils": pupils},
        {"kind": "work-set", "work": work},
        {"kind": "locked", "on": released.locked},
        *(
            {"kind": "removed", "pupil": one.seat, "on": True}
            for one in released.pupils
            if one.removed
        ),
    ]
