"""Where a pupil's facts are kept, and their erasure."""

from collections.abc import Iterable

from sqlalchemy import Connection, delete

from tilenook.rooms.storage.schema import facts


def rounds_log(seat: int) -> str:
    """It ends as the logs of the pupil's moves do."""
    return f"rounds/{seat}"


def erase_pupil(connection: Connection, rooms: Iterable[str], seat: int) -> None:
    """Delete all that a pupil did and typed in these rooms."""
    theirs = facts.c.room.in_(list(rooms)) & facts.c.log.endswith(f"/{seat}")
    connection.execute(delete(facts).where(theirs))
