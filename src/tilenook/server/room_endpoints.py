"""The endpoints of rooms."""

from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket

from tilenook.core.errors import TilenookError
from tilenook.core.json_input import parse_json
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.rooms import limits
from tilenook.rooms.hub import Hub
from tilenook.rooms.wire import FindRoom, NewDeck, NewRoom, RoomAddress
from tilenook.rooms.work import compute
from tilenook.server.conversation import converse
from tilenook.server.http import address_number, client_address, json_response, read_body
from tilenook.server.rate_limiter import RateLimiter
from tilenook.server.sockets import check_protocol, handle_socket
from tilenook.server.staff import Staff
from tilenook.server.static_files import SECURITY_HEADERS

_CODE_BYTES = 1000
_LARGE_BYTES = 100_000


class RoomEndpoints:
    def __init__(self, hub: Hub, public_url: str | None, staff: Staff) -> None:
        self.staff = staff
        self._hub = hub
        self._public_url = public_url
        self._uploads = RateLimiter(*limits.NEW_ROOM_RATE)
        self._lookups = RateLimiter(*limits.CODE_LOOKUP_RATE)
        self._fetches = RateLimiter(*limits.PICTURE_RATE)

    async def create(self, request: Request) -> Response:
        await self.staff.check(request)
        asked, is_large = await self.read_setup(request, NewRoom)
        return json_response(
            RoomAddress(code=await self._hub.create(asked, is_large, address_number(request))), 201
        )

    async def change_deck(self, request: Request) -> Response:
        asked, is_large = await self.read_setup(request, NewDeck)
        room = await self._hub.find(request.path_params["code"])
        await room.change_deck(asked, is_large)
        return json_response(RoomAddress(code=room.code), 200)

    async def about(self, request: Request) -> Response:
        self._admit(request, self._lookups)
        room = await self._hub.find(request.path_params["code"])
        return json_response(room.about(), 200)

    async def picture(self, request: Request) -> Response:
        self._admit(request, self._fetches)
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        room = await self._hub.find(request.path_params["code"])
        picture = await room.picture(token, f"sha256:{request.path_params['hash']}")
        headers = {**SECURITY_HEADERS, "Cache-Control": "private, max-age=31536000, immutable"}
        return Response(picture.data, 200, headers, picture.media_type)

    async def find(self, request: Request) -> Response:
        self._admit(request, self._lookups)
        body = await read_body(request, _CODE_BYTES, Message("A room code has six digits."))
        asked: FindRoom = conform(parse_json(body, "request"), FindRoom, "request")
        code = await self._hub.short_codes.find(asked["digits"], client_address(request))
        return json_response(RoomAddress(code=code), 200)

    async def connect(self, socket: WebSocket) -> None:
        await handle_socket(socket, self._public_url, partial(converse, self._hub))

    def _admit(self, request: Request, limiter: RateLimiter) -> None:
        if not limiter.allow(client_address(request)):
            raise TilenookError(Message("Too many codes came from here; wait a bit."), "too-fast")

    def admit_upload(self, request: Request) -> None:
        if not self._uploads.allow(client_address(request)):
            message = Message("Too many rooms were made from here; wait a bit.")
            raise TilenookError(message, "too-fast")

    async def read_setup(self, request: Request, shape: object) -> tuple[Any, bool]:
        """Return a request that holds a setup, and whether it is large enough to hold others up."""
        self.admit_upload(request)
        too_large = Message(
            "A room's deck may have at most {megabytes} MB.",
            megabytes=limits.NEW_ROOM_BYTES // 1_000_000,
        )
        body = await read_body(request, limits.NEW_ROOM_BYTES, too_large)
        is_large = len(body) > _LARGE_BYTES
        parsed = await compute(lambda: parse_json(body, "request"), is_large)
        return conform(check_protocol(parsed), shape, "request"), is_large
