"""Counts of wrong guesses, which every server shares and no restart forgets."""

from hashlib import sha256

from sqlalchemy import Connection, case, select, update

from tilenook.database.transactions import insert_new
from tilenook.rooms.storage.schema import wrong_guesses


def guesser_at(address: str) -> str:
    return sha256(address.encode()).hexdigest()[:32]


def may_guess(connection: Connection, who: str, rate: tuple[int, int], now: int) -> bool:
    at_once, seconds = rate
    forgiven = connection.scalar(select(wrong_guesses.c.forgiven).where(wrong_guesses.c.who == who))
    return forgiven is None or forgiven + seconds <= now + at_once * seconds


def count_wrong_guess(connection: Connection, who: str, seconds: int, now: int) -> None:
    """Each wrong guess puts off the time by which all of them are forgiven."""
    forgiven = wrong_guesses.c.forgiven
    later = case((forgiven > now, forgiven), else_=now) + seconds
    connection.execute(insert_new(connection, wrong_guesses), {"who": who, "forgiven": now})
    connection.execute(
        update(wrong_guesses).where(wrong_guesses.c.who == who).values(forgiven=later)
    )
