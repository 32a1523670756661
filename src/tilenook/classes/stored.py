"""Reads a class's summaries from the database, and erases what a pupil has left there."""

import json

from sqlalchemy import Connection, delete, select, update

from tilenook.classes.facts import Erased, Merged, read_class_fact, without_pupil
from tilenook.rooms.homework.logs import erase_pupil
from tilenook.rooms.storage.schema import facts, rooms, summaries
from tilenook.rooms.wire import Progress


def summaries_after(
    connection: Connection, owner: str, serial: int
) -> tuple[int, list[tuple[str, int, Progress]]]:
    """Give the summaries that were written after a serial, and the serial of the last."""
    columns = summaries.c
    wanted = select(columns.serial, columns.room, columns.pupil, columns.body)
    rows = connection.execute(wanted.where(columns.owner == owner, columns.serial > serial)).all()
    last = max((row.serial for row in rows), default=serial)
    return last, [(row.room, row.pupil, json.loads(row.body)) for row in rows]


def missed_rows(connection: Connection, owner: str) -> dict[tuple[str, int], int]:
    """Give a bit for each missed row, by room and seat."""
    columns = summaries.c
    wanted = select(columns.room, columns.pupil, columns.missed).where(columns.owner == owner)
    return {(room, seat): int(missed, 16) for room, seat, missed in connection.execute(wanted)}


def erase_row(connection: Connection, owner: str, deletion: Erased | Merged) -> None:
    """Write the class's facts again without a pupil. Work that passed to another row stays."""
    own = facts.c.room == owner
    for seq, body in connection.execute(select(facts.c.seq, facts.c.body).where(own)).all():
        fact = read_class_fact(json.loads(body))
        if (left := without_pupil(fact, deletion["pupil"])) != fact:
            change = update(facts).where(own, facts.c.seq == seq).values(body=json.dumps(left))
            connection.execute(change)
    if deletion["kind"] == "erased":
        codes = connection.scalars(select(rooms.c.code).where(rooms.c.owner == owner)).all()
        for seat in deletion["seats"]:
            erase_pupil(connection, codes, seat)
        theirs = (summaries.c.owner == owner) & summaries.c.pupil.in_(deletion["seats"])
        connection.execute(delete(summaries).where(theirs))
