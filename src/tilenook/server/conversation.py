"""Handles one socket of a room, from its greeting until it closes."""

import asyncio
from collections.abc import Awaitable

from starlette.websockets import WebSocket

from tilenook.core.errors import TilenookError
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.database.transactions import StoreError
from tilenook.rooms import limits
from tilenook.rooms.failures import as_refusal, problem_of
from tilenook.rooms.hub import Hub
from tilenook.rooms.open_room import OpenRoom
from tilenook.rooms.people.client import Client, broadcast
from tilenook.rooms.wire import (
    Cursor,
    Hello,
    LobbyRequest,
    PlayRequest,
    ShortCodeRequest,
    ToRoom,
)
from tilenook.rooms.work import epoch_ms, in_background
from tilenook.server.http import client_address
from tilenook.server.rate_limiter import RateLimiter
from tilenook.server.sockets import check_id, counted, receive, refuse

_Request = LobbyRequest | PlayRequest | ShortCodeRequest


async def converse(hub: Hub, socket: WebSocket, client: Client, greeting: object) -> None:
    hello: Hello = conform(greeting, Hello, "greeting")
    room = await hub.find(socket.path_params["code"])
    try:
        with counted(socket, await hub.store.space.holder_of(room.code)):
            # A seat that is being committed must be applied, even if its socket has gone.
            await asyncio.shield(room.enter(client, hello))
            await _serve(socket, client, hub, room)
    finally:
        room.leave(client)


async def _serve(socket: WebSocket, client: Client, hub: Hub, room: OpenRoom) -> None:
    requests = RateLimiter(*limits.SOCKET_REQUEST_RATE)
    cursors = RateLimiter(*limits.SOCKET_CURSOR_RATE)
    moving, asking = asyncio.Lock(), asyncio.Lock()
    waiting = 0

    async def carry_out(request: _Request) -> object:
        if request["kind"] != "code":
            return await room.answer(client, request)
        room.allow_short_code(client.seat)
        if request["show"]:
            return await hub.short_codes.show(room.code, client_address(socket))
        await hub.short_codes.hide(room.code)
        return None

    async def reply_in_turn(request: _Request) -> None:
        nonlocal waiting
        try:
            # Moves and commands keep their order. Questions have a queue of their own.
            async with asking if request["kind"] == "ask" else moving:
                await _reply(client, room, request["id"], carry_out(request))
        finally:
            waiting -= 1

    while not client.closing:
        message: ToRoom = conform(await receive(socket), ToRoom, "message")
        client.heard_at = epoch_ms()
        if message["kind"] == "ping":
            client.send(message)
        elif message["kind"] == "cursor":
            if cursors.allow():
                cursor: Cursor = {"kind": "cursor", "seat": client.seat, "cell": message["cell"]}
                room.show_cursor(client, cursor)
        elif waiting < limits.WAITING_REQUESTS and requests.allow():
            check_id(message["id"])
            waiting += 1
            in_background(reply_in_turn(message))
        else:
            too_fast = Message("That was too many moves at once; slow down a little.")
            refuse(client, message["id"], TilenookError(too_fast, "too-fast"))


async def _reply(
    client: Client, room: OpenRoom, request_id: str, result: Awaitable[object]
) -> None:
    try:
        client.send({"kind": "reply", "id": request_id, "result": await result})
    except Exception as error:
        refuse(client, request_id, as_refusal(error))
        if isinstance(error, StoreError):
            warning = Message("The server cannot reach its database, so moves are not being saved.")
            problem = problem_of(TilenookError(warning, error.code))
            broadcast(room.clients - {client}, {"kind": "trouble", **problem})
