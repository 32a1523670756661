"""The cookie that holds a device's key, which is handed back and never stored or logged.

Safari deletes what scripts stored after seven days without a visit, but not a server's cookie.
"""

import re

from starlette.requests import Request
from starlette.responses import Response

from tilenook.core.errors import MalformedError, TilenookError
from tilenook.core.json_input import parse_json
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.server.cookies import Cookie
from tilenook.server.http import json_response, read_body
from tilenook.sync import limits
from tilenook.sync.wire import Remembered

_VALUE = re.compile(r"[\w.-]{1,200}", re.ASCII)
_BODY_BYTES = 1000


class KeyCookie:
    def __init__(self, public_url: str | None) -> None:
        self._cookie = Cookie("tilenook", limits.KEPT_DAYS, public_url)

    async def keep(self, request: Request) -> Response:
        asked: Remembered = conform(await _read(request), Remembered, "request")
        if asked["value"] is not None and not _VALUE.fullmatch(asked["value"]):
            raise MalformedError("A cookie holds 1 to 200 letters, digits, dots and dashes.")
        return self._answer(request, asked["value"])

    async def recall(self, request: Request) -> Response:
        await _read(request)
        value = self._cookie.read(request)
        if not _VALUE.fullmatch(value):
            # Clearing here could undo what another tab has just kept.
            return json_response(Remembered(value=None), 200)
        return self._answer(request, value)

    def _answer(self, request: Request, value: str | None) -> Response:
        return self._cookie.write(request, json_response(Remembered(value=value), 200), value)


async def _read(request: Request) -> object:
    # No form can send this type, and another site's script would need a leave that is never given.
    if not request.headers.get("content-type", "").startswith("application/json"):
        raise TilenookError(Message("This works only from this server's pages."), "foreign-origin")
    body = await read_body(request, _BODY_BYTES, Message("That is too large to send."))
    return parse_json(body, "request")
