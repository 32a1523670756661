"""Facts of version 3: a picture is stored once, and only a game's own options are there."""

import json
from contextlib import suppress
from typing import Any

from alembic import op
from sqlalchemy import Column, ForeignKey, LargeBinary, String, text

from tilenook.core.errors import SetupError
from tilenook.database.transactions import insert_new, table_of
from tilenook.deck.pictures import Picture, take_pictures

revision = "0004"
down_revision = "0003"

# Versions 1 and 2 stored these options in every game.
_OWNERS = {"lives": "mines", "computers": "memory"}
# What a field meant that they could leave out.
_LEFT_OUT: dict[str, dict[str, Any]] = {
    "founded": {"use": "friends", "title": ""},
    "renamed": {"by_host": False},
    "started": {"rows": [], "next_row": 0},
}
_CHANGING = """
    SELECT room, log, seq FROM facts WHERE log = 'lobby' OR body LIKE '%"data:image/%' ORDER BY seq
"""
_PICTURE_TABLES = (
    table_of("pictures", "name", "media_type", "data"),
    table_of("room_pictures", "room", "name"),
)
_ONE = "WHERE room = :room AND log = :log AND seq = :seq"


def upgrade() -> None:
    op.create_table(
        "pictures",
        Column("name", String(71), primary_key=True),
        Column("media_type", String(32), nullable=False),
        Column("data", LargeBinary, nullable=False),
    )
    # The foreign key stops one server from dropping a picture while another gives it to a room.
    op.create_table(
        "room_pictures",
        Column("room", String(32), primary_key=True),
        Column("name", String(71), ForeignKey("pictures.name"), primary_key=True, index=True),
    )
    connection = op.get_bind()
    games: dict[str, str] = {}
    for key in connection.execute(text(_CHANGING)).mappings().all():
        fact: Any = json.loads(connection.scalar(text(f"SELECT body FROM facts {_ONE}"), dict(key)))
        for name, value in _LEFT_OUT.get(fact.get("kind"), {}).items():
            fact.setdefault(name, value)
        if fact.get("kind") == "founded":
            games[key["room"]], fact["version"] = fact["game"], 3
        elif fact.get("kind") == "options":
            for option, game in _OWNERS.items():
                if game != games.get(key["room"]):
                    fact["options"].pop(option, None)
        taken: dict[str, Picture] = {}
        # A fact whose picture cannot be read stays as it was, and still plays.
        with suppress(SetupError):
            fact = take_pictures(fact, taken)
        rows = [{"room": key["room"], "name": name, **taken[name]._asdict()} for name in taken]
        for table in _PICTURE_TABLES if rows else ():
            connection.execute(insert_new(connection, table), rows)
        change = text(f"UPDATE facts SET body = :body {_ONE}")
        connection.execute(change, {**key, "body": json.dumps(fact)})
