"""Reads a class's summaries from the database, and erases what a pupil has left there."""

import json
from collections import defaultdict

from sqlalchemy import Connection, delete, select, update

from tilenook.classes.facts import Erased, Merged, read_class_fact, without_pupil
from tilenook.classes.hard_words import Misses
from tilenook.rooms.homework.assignment import Assignment
from tilenook.rooms.homework.logs import erase_pupil
from tilenook.rooms.lobby.erasing import erase_results
from tilenook.rooms.storage.schema import facts, rooms, summaries
from tilenook.rooms.storage.store import LOBBY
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


def misses(connection: Connection, seats: dict[str, dict[int, int]]) -> list[Misses]:
    """`seats` has, for each room, the pupil in each seat that is wanted.

    Only a room's first fact is read, which holds its deck.
    """
    columns, by_room = summaries.c, defaultdict[str, dict[int, int]](dict)
    wanted = select(columns.room, columns.pupil, columns.missed).where(
        columns.room.in_(list(seats))
    )
    for room, seat, missed in connection.execute(wanted.where(columns.missed != "0")):
        if seat in seats[room]:
            by_room[room][seats[room][seat]] = int(missed, 16)
    first = select(facts.c.room, facts.c.body).where(facts.c.log == LOBBY, facts.c.seq == 0)
    decks = dict(map(tuple, connection.execute(first.where(facts.c.room.in_(list(by_room))))))
    return [
        Misses(room, Assignment(json.loads(decks[room])).pairs, by_room[room])
        for room in seats
        if room in decks
    ]


def erase_row(connection: Connection, owner: str, deletion: Erased | Merged) -> None:
    """Write the class's facts again without a pupil. Work that passed to another row stays."""
    own = facts.c.room == owner
    # Without the lock, a server that erases one pupil could write back another.
    log = select(facts.c.seq, facts.c.body).where(own).order_by(facts.c.seq).with_for_update()
    for seq, body in connection.execute(log).all():
        fact = read_class_fact(json.loads(body))
        if (left := without_pupil(fact, deletion["pupil"])) != fact:
            change = update(facts).where(own, facts.c.seq == seq).values(body=json.dumps(left))
            connection.execute(change)
    if deletion["kind"] == "erased":
        codes = connection.scalars(select(rooms.c.code).where(rooms.c.owner == owner)).all()
        for seat in deletion["seats"]:
            erase_pupil(connection, codes, seat)
            erase_results(connection, codes, seat)
        theirs = (summaries.c.owner == owner) & summaries.c.pupil.in_(deletion["seats"])
        connection.execute(delete(summaries).where(theirs))
