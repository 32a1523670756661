"""The endpoints of classes, and the socket of one."""

import asyncio
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from tilenook.classes import limits
from tilenook.classes.codes import is_scanned, read_code
from tilenook.classes.names.reading import PASTE_TOO_LONG, read_names
from tilenook.classes.school import School
from tilenook.classes.wire import AboutClass, ClassAddress, Join, NewClass, NewWork, PastedNames
from tilenook.core.errors import TilenookError
from tilenook.core.json_input import parse_json
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.server.class_conversation import converse
from tilenook.server.http import address_number, client_address, guard, json_response, read_body
from tilenook.server.rate_limiter import RateLimiter
from tilenook.server.room_endpoints import RoomEndpoints
from tilenook.server.sockets import check_protocol, handle_socket

_JOIN_BYTES = 10_000


class ClassEndpoints:
    def __init__(self, school: School, rooms: RoomEndpoints, public_url: str | None) -> None:
        self._school, self._rooms = school, rooms
        self._public_url = public_url
        self._pastes = RateLimiter(*limits.PASTE_RATE)
        self._joins = RateLimiter(*limits.JOIN_RATE)
        self._wrong_codes = RateLimiter(*limits.WRONG_CODE_RATE)

    def routes(self) -> list[BaseRoute]:
        posts = {
            "/classes": self._create,
            "/classes/names": self._preview,
            "/classes/work": self._set_work,
            "/classes/{code}/work": self._set_work,
            "/classes/{code}/join": self._join,
        }
        return [
            *(
                Route(path, guard(one, self._public_url), methods=["POST"])
                for path, one in posts.items()
            ),
            Route("/classes/{code}/about", guard(self._about, self._public_url)),
            WebSocketRoute("/classes/{code}", self._connect),
        ]

    async def _create(self, request: Request) -> Response:
        await self._rooms.staff.check(request)
        self._rooms.admit_upload(request)
        asked: NewClass = conform(check_protocol(await _read_paste(request)), NewClass, "request")
        return json_response(
            ClassAddress(code=await self._school.create(asked, address_number(request))), 201
        )

    async def _preview(self, request: Request) -> Response:
        _admit(request, self._pastes)
        asked: PastedNames = conform(await _read_paste(request), PastedNames, "request")
        return json_response((await asyncio.to_thread(read_names, asked["text"])).as_list(), 200)

    async def _set_work(self, request: Request) -> Response:
        await self._rooms.staff.check(request)
        asked, is_large = await self._rooms.read_setup(request, NewWork)
        setting = self._school.set_work(
            request.path_params.get("code"), asked, is_large, address_number(request)
        )
        return json_response(await setting, 201)

    async def _about(self, request: Request) -> Response:
        _admit(request, self._joins)
        register = (await self._school.find(request.path_params["code"])).register
        return json_response(AboutClass(name=register.name, admits=register.admits), 200)

    async def _join(self, request: Request) -> Response:
        _admit(request, self._joins)
        body = await read_body(
            request, _JOIN_BYTES, Message("That is too long for a name or a code.")
        )
        asked: Join = conform(parse_json(body, "request"), Join, "request")
        found = await self._school.find(request.path_params["code"])
        if asked["kind"] == "name":
            return json_response(await found.join_by_name(asked), 200)
        code, guesser = read_code(asked["code"]), f"{found.code} {client_address(request)}"
        await found.check_log()
        # Past the limit a right code is refused too, or the answer would tell it from a wrong one.
        if not (is_scanned(code) or self._wrong_codes.has_room(guesser)):
            message = Message(
                "Too many wrong codes were tried here. "
                "Scan your slip, or try again in a few seconds."
            )
            raise TilenookError(message, "too-many-guesses")
        if admitted := found.join_by_code(code):
            return json_response(admitted, 200)
        self._wrong_codes.allow(guesser)
        message = Message("That code is not one of this class’s. Check it on your slip.")
        raise TilenookError(message, "wrong-code")

    async def _connect(self, socket: WebSocket) -> None:
        await handle_socket(socket, self._public_url, partial(converse, self._school))


def _admit(request: Request, limiter: RateLimiter) -> None:
    if not limiter.allow(client_address(request)):
        raise TilenookError(Message("Too many requests came from here; wait a bit."), "too-fast")


async def _read_paste(request: Request) -> object:
    body = await read_body(request, limits.PASTE_BYTES, PASTE_TOO_LONG)
    return parse_json(body, "request")
