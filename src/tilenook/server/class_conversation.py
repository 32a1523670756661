"""Handles one socket of a class, from its greeting until it closes."""

import asyncio

from starlette.websockets import WebSocket

from tilenook.classes import limits
from tilenook.classes.school import School
from tilenook.classes.school_class import SchoolClass
from tilenook.classes.sheets import markbook_file
from tilenook.classes.wire import ClassHello, ClassRequest, SheetRequest, ToClass, WordsRequest
from tilenook.core.errors import TilenookError
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.rooms import limits as room_limits
from tilenook.rooms.failures import as_refusal
from tilenook.rooms.lobby.lobby import key_of
from tilenook.rooms.people.client import Client
from tilenook.rooms.work import in_background
from tilenook.server.rate_limiter import RateLimiter
from tilenook.server.sockets import check_id, counted, receive, refuse

_Request = ClassRequest | WordsRequest | SheetRequest


async def converse(school: School, socket: WebSocket, client: Client, greeting: object) -> None:
    hello: ClassHello = conform(greeting, ClassHello, "greeting")
    key = key_of(hello["token"])
    found = await school.find(socket.path_params["code"])
    await found.check_log()
    await found.read_summaries()
    found.audience.enter(client, key)
    try:
        # A copy that was dropped meanwhile hears no more news, so the page must reconnect.
        if not found.is_dropped:
            with counted(socket, await found.holder()):
                await _serve(socket, client, found, key)
    finally:
        found.audience.pages.pop(client, None)


async def _serve(socket: WebSocket, client: Client, found: SchoolClass, key: str) -> None:
    requests = RateLimiter(*room_limits.SOCKET_REQUEST_RATE)
    commanding, asking = asyncio.Lock(), asyncio.Lock()
    waiting = 0

    async def reply_in_turn(request: _Request) -> None:
        nonlocal waiting
        try:
            # Commands keep their order. Questions have a queue of their own.
            async with commanding if request["kind"] == "command" else asking:
                result = await _answer(found, key, request)
            client.send({"kind": "reply", "id": request["id"], "result": result})
        except Exception as error:
            refuse(client, request["id"], as_refusal(error))
        finally:
            waiting -= 1

    while not client.closing:
        message: ToClass = conform(await receive(socket, limits.PASTE_BYTES), ToClass, "message")
        if message["kind"] == "ping":
            client.send(message)
        elif waiting < room_limits.WAITING_REQUESTS and requests.allow():
            check_id(message["id"])
            waiting += 1
            in_background(reply_in_turn(message))
        else:
            too_fast = Message("That was too many moves at once; slow down a little.")
            refuse(client, message["id"], TilenookError(too_fast, "too-fast"))


async def _answer(found: SchoolClass, key: str, request: _Request) -> object:
    found.register.teacher(key)
    match request["kind"]:
        case "command":
            return await found.command(key, request["id"], request["command"])
        case "words":
            return await found.hard_words(request.get("pupil"), request.get("room"))
        case "sheet":
            register, marks = found.register, found.markbook.marks()
            work = register.work_chosen(request.get("room"))
            return await asyncio.to_thread(
                markbook_file, register.pupils, work, marks, request["choice"]
            )
