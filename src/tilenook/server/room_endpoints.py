"""The endpoints that make a room, find one by its six digits, and connect to one."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket

from tilenook.core.errors import TilenookError
from tilenook.core.links import parse_json
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.rooms import limits
from tilenook.rooms.hub import Hub
from tilenook.rooms.messages import FindRoom, NewRoom, RoomAddress
from tilenook.server.conversation import check_protocol, handle_socket
from tilenook.server.http import check_origin, client_address, json_response, read_body
from tilenook.server.rate_limiter import RateLimiterByAddress

_CODE_BYTES = 1000


class RoomEndpoints:
    def __init__(self, hub: Hub, public_url: str | None) -> None:
        self._hub = hub
        self._public_url = public_url
        self._rate_limiter = RateLimiterByAddress(*limits.NEW_ROOM_RATE)
        self._lookups = RateLimiterByAddress(*limits.CODE_LOOKUP_RATE)

    async def create(self, request: Request) -> Response:
        check_origin(request, self._public_url)
        if not self._rate_limiter.allow(client_address(request)):
            message = Message("Too many rooms were made from here; wait a bit.")
            raise TilenookError(message, "too-fast")
        too_large = Message(
            "A room's deck may have at most {megabytes} MB.",
            megabytes=limits.NEW_ROOM_BYTES // 1_000_000,
        )
        body = await read_body(request, limits.NEW_ROOM_BYTES, too_large)
        asked = conform(check_protocol(parse_json(body, "request")), NewRoom, "request")
        return json_response(RoomAddress(code=await self._hub.create(asked)), 201)

    async def find(self, request: Request) -> Response:
        check_origin(request, self._public_url)
        address = client_address(request)
        if not self._lookups.allow(address):
            raise TilenookError(Message("Too many codes came from here; wait a bit."), "too-fast")
        body = await read_body(request, _CODE_BYTES, Message("A room code has six digits."))
        asked: FindRoom = conform(parse_json(body, "request"), FindRoom, "request")
        code = await self._hub.short_codes.find(asked["digits"], address)
        return json_response(RoomAddress(code=code), 200)

    async def connect(self, socket: WebSocket) -> None:
        try:
            check_origin(socket, self._public_url)
        except TilenookError:
            await socket.close()
        else:
            await socket.accept()
            await handle_socket(socket, self._hub)
