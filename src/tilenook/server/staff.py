"""The staff password, which a device gives once before it makes a class, homework or a room.

The device gets a random pass in a cookie, and the database a hash of that pass with the password.
So neither tells anything about the password, and a new password ends every pass.
"""

import hmac
import secrets
from functools import partial
from time import time
from typing import TypedDict
from unicodedata import normalize

from sqlalchemy import Connection, delete, insert, select
from starlette.requests import Request
from starlette.responses import Response

from tilenook.core.errors import TilenookError
from tilenook.core.json_input import parse_json
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.database.transactions import Database, table_of
from tilenook.rooms.storage.guesses import count_wrong_guess, guesser_at, may_guess
from tilenook.server.cookies import Cookie
from tilenook.server.http import client_address, json_response, read_body

# So many at once, and then one in so many seconds.
WRONG_FROM_AN_ADDRESS = 20, 15
WRONG_IN_ALL = 200, 5

# Browsers keep no cookie for longer.
_PASS_DAYS = 400
_BODY_BYTES = 10_000
_EVERYONE = "staff password"

_passes = table_of("staff_passes", "key", "made")


class _Asked(TypedDict):
    password: str


class Staff:
    """Without a password, everyone is staff."""

    def __init__(self, password: str, database: Database, public_url: str | None) -> None:
        self._password, self._database = _as_compared(password), database
        self._cookie = Cookie("tilenook-staff", _PASS_DAYS, public_url)

    async def check(self, request: Request) -> None:
        """Raises TilenookError unless the device has given today's password."""
        if not self._password:
            return
        if given := self._cookie.read(request):
            finding = select(_passes.c.key).where(_passes.c.key == self._key_of(given))
            if await self._database.transact(lambda connection: connection.scalar(finding)):
                return
        message = Message("Here only staff can make a class, homework or a room.")
        raise TilenookError(message, "staff-only")

    async def sign_in(self, request: Request) -> Response:
        body = await read_body(request, _BODY_BYTES, Message("That is too large to send."))
        asked: _Asked = conform(parse_json(body, "request"), _Asked, "request")
        # The password may have been taken away while a page was asking for it.
        if not self._password:
            return json_response({}, 200)
        is_right = hmac.compare_digest(_as_compared(asked["password"]), self._password)
        new_pass = secrets.token_hex(20)
        guesser = guesser_at(f"staff {client_address(request)}")
        key = self._key_of(new_pass) if is_right else None
        await self._database.transact(partial(_note_attempt, guesser, key))
        if not is_right:
            raise TilenookError(Message("That is not the staff password."), "wrong-password")
        return self._cookie.write(request, json_response({}, 200), new_pass)

    def _key_of(self, given: str) -> str:
        return hmac.new(given.encode(), self._password, "sha256").hexdigest()


def _as_compared(password: str) -> bytes:
    """Keyboards differ in how they write a letter, and pasting often adds a space."""
    return normalize("NFKC", password).strip().encode(errors="surrogatepass")


def _note_attempt(guesser: str, key: str | None, connection: Connection) -> None:
    """Keep a right password's pass, or count a wrong one. Past a limit, both are refused alike."""
    now, rates = int(time()), {_EVERYONE: WRONG_IN_ALL, guesser: WRONG_FROM_AN_ADDRESS}
    # This counts nothing, but its lock makes guesses that arrive together take turns.
    count_wrong_guess(connection, _EVERYONE, 0, now)
    if not all(may_guess(connection, who, rate, now) for who, rate in rates.items()):
        message = Message("Too many wrong passwords were tried. Wait a minute, and try again.")
        raise TilenookError(message, "too-many-guesses")
    if key is None:
        for who, (_, seconds) in rates.items():
            count_wrong_guess(connection, who, seconds, now)
    else:
        connection.execute(delete(_passes).where(_passes.c.made < now - _PASS_DAYS * 86_400))
        connection.execute(insert(_passes), {"key": key, "made": now})
