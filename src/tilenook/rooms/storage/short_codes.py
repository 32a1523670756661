"""Six digits that stand for a room's code for as long as a lesson lasts.

The codes and the counts of wrong guesses are in the database, so that every server gives the same
answer, and neither more servers nor a restart give anyone more guesses.
"""

import secrets
from functools import partial
from time import time
from unicodedata import category

from sqlalchemy import Connection, delete, select, update

from tilenook.core.errors import MalformedError, TilenookError
from tilenook.core.words import Message
from tilenook.database.transactions import insert_new
from tilenook.rooms import limits
from tilenook.rooms.storage.guesses import count_wrong_guess, guesser_at, may_guess
from tilenook.rooms.storage.schema import short_codes
from tilenook.rooms.storage.store import Store

_LOWEST, _HIGHEST = 100_000, 999_999
_EVERYONE = "everyone"


class ShortCodes:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def show(self, room: str, address: str) -> str:
        """Return the room's digits, and keep them valid for longer."""
        return await self._store.transact(partial(_show, room, guesser_at(address)))

    async def hide(self, room: str) -> None:
        hiding = delete(short_codes).where(short_codes.c.room == room)
        await self._store.transact(lambda connection: connection.execute(hiding))

    async def find(self, typed: str, address: str) -> str:
        """Return the code of the room that shows these digits. Raises TilenookError."""
        room = await self._store.transact(partial(_guess, _read_digits(typed), guesser_at(address)))
        if room is None:
            message = Message("No room is showing that code. Check the six digits.")
            raise TilenookError(message, "no-such-code")
        return room


def _read_digits(typed: str) -> str:
    """Take digits of any script, with the spaces and dashes that people put between them."""
    signs = "".join(sign for sign in typed if not sign.isspace() and category(sign) != "Pd")
    if len(signs) != len(str(_LOWEST)) or not signs.isdecimal():
        raise MalformedError(Message("A room code has six digits."))
    return "".join(str(int(sign)) for sign in signs)


def _show(room: str, shown_from: str, connection: Connection) -> str:
    now, codes = int(time()), short_codes.c
    mine = codes.room == room
    lease = {"lapses": now + limits.SHORT_CODE_LEASE_SECONDS, "shown_from": shown_from}
    connection.execute(delete(short_codes).where((codes.lapses <= now) | (codes.ends <= now)))
    connection.execute(update(short_codes).where(mine).values(lease))
    # An insert does nothing if the digits are taken, or if another tab has just got some.
    while (digits := connection.scalar(select(codes.digits).where(mine))) is None:
        drawn = str(_LOWEST + secrets.randbelow(_HIGHEST - _LOWEST + 1))
        row = {"digits": drawn, "room": room, "ends": now + limits.SHORT_CODE_SECONDS, **lease}
        connection.execute(insert_new(connection, short_codes), row)
    return str(digits)


def _guess(digits: str, guesser: str, connection: Connection) -> str | None:
    """Past a limit a right guess is refused too, or the answer would tell it from a wrong one."""
    now, codes = int(time()), short_codes.c
    if not may_guess(connection, guesser, limits.WRONG_CODES_FROM_AN_ADDRESS, now):
        raise _too_many_guesses()
    valid = (codes.lapses > now) & (codes.ends > now)
    rates = {guesser: limits.WRONG_CODES_FROM_AN_ADDRESS}
    if may_guess(connection, _EVERYONE, limits.WRONG_CODES_IN_ALL, now):
        rates[_EVERYONE] = limits.WRONG_CODES_IN_ALL
    else:
        # Strangers who use up everyone's guesses cannot shut out a class that sits with its host.
        valid &= codes.shown_from == guesser
        if connection.scalar(select(codes.room).where(valid).limit(1)) is None:
            raise _too_many_guesses()
    room: str | None = connection.scalar(select(codes.room).where(valid, codes.digits == digits))
    if room is None:
        for who, (_, seconds) in rates.items():
            count_wrong_guess(connection, who, seconds, now)
    return room


def _too_many_guesses() -> TilenookError:
    message = Message("Too many wrong codes were tried. Wait a minute, or use the link or QR code.")
    return TilenookError(message, "too-many-guesses")
