"""Takes an erased pupil's results out of the lessons of their class."""

import json
from collections.abc import Iterable

from sqlalchemy import Connection, select, update

from tilenook.rooms.lobby.lobby import key_of_pupil
from tilenook.rooms.storage.schema import facts
from tilenook.rooms.storage.store import LOBBY


def erase_results(connection: Connection, rooms: Iterable[str], pupil: int) -> None:
    key, in_lobby = key_of_pupil(pupil), facts.c.log == LOBBY
    joined = in_lobby & facts.c.room.in_(list(rooms)) & facts.c.body.contains(json.dumps(key))
    for room in connection.scalars(select(facts.c.room).where(joined).distinct()).all():
        own = in_lobby & (facts.c.room == room)
        stored = connection.execute(
            select(facts.c.seq, facts.c.body).where(own).order_by(facts.c.seq)
        )
        lobby = {seq: json.loads(body) for seq, body in stored}
        seats = list(dict.fromkeys(fact["key"] for fact in lobby.values() if "key" in fact))
        for seq, fact in lobby.items():
            results = fact.get("results", [])
            if (others := [one for one in results if seats[one["seat"]] != key]) != results:
                body = json.dumps({**fact, "results": others})
                connection.execute(update(facts).where(own, facts.c.seq == seq).values(body=body))
