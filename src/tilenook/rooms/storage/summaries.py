"""What a class's rooms tell their class, so that a markbook never has to open a room.

A summary follows from a room's facts, and can be written again from them at any time.
"""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, select, update
from sqlalchemy.dialects import postgresql, sqlite

from tilenook.rooms.storage.schema import DELETED, rooms, summaries

# In place of a pupil, this marks the summary of the room itself.
ABOUT = -1
# The name under which servers tell each other of new summaries, as they do of a log's new facts.
SUMMARIES = "summaries"


class Summary(NamedTuple):
    """A lower `version` never replaces a higher, as a server that is behind would write.

    `missed` is read only when somebody asks for the hardest words.
    """

    pupil: int
    version: int
    body: Any
    missed: Sequence[Any] = ()


def write_summaries(connection: Connection, room: str, written: Sequence[Summary]) -> str | None:
    """Return the room's owner, or None if the room has none or has been deleted."""
    owned = select(rooms.c.owner).where(rooms.c.code == room, rooms.c.touched != DELETED)
    # This locks the class's row, so serials are committed in order and a reader misses none.
    its_class = rooms.c.code == owned.scalar_subquery()
    connection.execute(update(rooms).where(its_class).values(serial=rooms.c.serial + 1))
    found = connection.execute(select(rooms.c.code, rooms.c.serial).where(its_class)).first()
    if found is None or not written:
        return None
    owner: str = found.code
    shared = {"room": room, "owner": owner, "serial": found.serial}
    rows = [
        {**shared, **one._asdict(), "body": json.dumps(one.body), "missed": json.dumps(one.missed)}
        for one in written
    ]
    adding = (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(summaries)
    new, old = adding.excluded, summaries.c
    differs = (new.version > old.version) | (new.body != old.body) | (new.missed != old.missed)
    connection.execute(
        adding.on_conflict_do_update(
            index_elements=["room", "pupil"],
            set_={name: new[name] for name in ("serial", "version", "body", "missed")},
            where=(new.version >= old.version) & differs,
        ),
        rows,
    )
    return owner
