"""The HTTP and WebSocket doors to the rooms: who may make one, and who may connect."""

from collections import defaultdict
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, Response
from starlette.websockets import WebSocket

from tilenook.core.errors import TilenookError
from tilenook.core.links import parse_json
from tilenook.core.messages import refusal_of
from tilenook.core.shapes import conform
from tilenook.rooms import limits
from tilenook.rooms.hub import Hub
from tilenook.rooms.messages import (
    NewRoom,
)
from tilenook.server.conversation import attend, of_our_protocol

_MOST_ADDRESSES = 10_000
_STATUS = {
    "foreign-origin": 403,
    "too-large": 413,
    "too-fast": 429,
    "too-many-rooms": 429,
    "store-failed": 503,
}


class Doors:
    def __init__(self, hub: Hub, public_url: str | None) -> None:
        self._hub = hub
        self._public = urlsplit(public_url) if public_url else None
        self._creations: dict[str, limits.Allowance] = defaultdict(limits.new_rooms_of_an_address)

    async def create_room(self, request: Request) -> Response:
        try:
            self._check_origin(request)
            if len(self._creations) > _MOST_ADDRESSES:
                self._creations.clear()
            if not self._creations[request.client.host if request.client else ""].take():
                raise TilenookError("Too many rooms were made from here; wait a bit.", "too-fast")
            asked = of_our_protocol(parse_json(await _body(request), "request"))
            code = await self._hub.create(conform(asked, NewRoom, "request"))
        except TilenookError as error:
            return JSONResponse(refusal_of(error), _STATUS.get(error.code, 400))
        return JSONResponse({"code": code}, 201)

    async def socket(self, socket: WebSocket) -> None:
        try:
            self._check_origin(socket)
        except TilenookError:
            await socket.close()
        else:
            await socket.accept()
            await attend(socket, self._hub)

    def _check_origin(self, connection: HTTPConnection) -> None:
        """A browser always names the page's origin. Other programs carry nobody's credentials."""
        origin = connection.headers.get("origin")
        if self._public:
            host = self._public.netloc.lower().removesuffix(
                ":443" if self._public.scheme == "https" else ":80"
            )
            allowed = [f"{self._public.scheme}://{host}"]
        else:
            allowed = [
                f"{scheme}://{connection.headers.get('host')}" for scheme in ("http", "https")
            ]
        if origin is not None and origin not in allowed:
            raise TilenookError(
                "Rooms can be used only from this server's pages.", "foreign-origin"
            )


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.NEW_ROOM_BYTES:
            limit = limits.NEW_ROOM_BYTES // 1_000_000
            raise TilenookError(f"A room's deck may have at most {limit} MB.", "too-large")
    return bytes(body)
