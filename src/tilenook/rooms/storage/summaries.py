"""What a class's rooms tell their class, so that a markbook never has to open a room.

A summary follows from a room's facts, and can be written again from them at any time.
"""

import json
from typing import NamedTuple

from sqlalchemy import Connection, select, update
from sqlalchemy.dialects import postgresql, sqlite

from tilenook.rooms.storage.schema import DELETED, rooms, summaries

# The name under which servers tell each other of new summaries, as they do of a log's new facts.
SUMMARIES = "summaries"


class Summary(NamedTuple):
    """A lower `version` never replaces a higher, as a server that is behind would write.

    `missed` has a bit for each row of the deck.
    """

    room: str
    seat: int
    version: int
    body: object
    missed: int


def write_summaries(connection: Connection, owner: str, written: list[Summary]) -> None:
    """Write those whose rooms have not been deleted. No two may be of one seat and room."""
    # This locks the class's row, so serials are committed in order and a reader misses none.
    its_row = rooms.c.code == owner
    connection.execute(update(rooms).where(its_row).values(serial=rooms.c.serial + 1))
    serial = connection.scalar(select(rooms.c.serial).where(its_row))
    named = rooms.c.code.in_({one.room for one in written}) & (rooms.c.touched != DELETED)
    living = set(connection.scalars(select(rooms.c.code).where(named)))
    rows = [
        {
            "room": one.room,
            "pupil": one.seat,
            "owner": owner,
            "serial": serial,
            "version": one.version,
            "body": json.dumps(one.body),
            "missed": f"{one.missed:x}",
        }
        for one in written
        if one.room in living
    ]
    adding = (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(summaries)
    new, old = adding.excluded, summaries.c
    changing = adding.on_conflict_do_update(
        index_elements=["room", "pupil"],
        set_={name: new[name] for name in ("serial", "version", "body", "missed")},
        where=new.version >= old.version,
    )
    if rows:
        connection.execute(changing, rows)
