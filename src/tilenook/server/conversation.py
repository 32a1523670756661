"""Handles one socket of a room, from its greeting until it closes."""

import asyncio
import json
from collections.abc import Awaitable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from tilenook.core.errors import MalformedError, TilenookError
from tilenook.core.json_input import parse_json
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.database.transactions import StoreError
from tilenook.rooms import limits
from tilenook.rooms.failures import as_refusal, problem_of
from tilenook.rooms.hub import Hub
from tilenook.rooms.people.client import Client, broadcast
from tilenook.rooms.requests import answer
from tilenook.rooms.room import Room
from tilenook.rooms.wire import (
    PROTOCOL,
    Cursor,
    Hello,
    LobbyRequest,
    PlayRequest,
    ShortCodeRequest,
    ToRoom,
)
from tilenook.rooms.work import in_background
from tilenook.server.http import client_address
from tilenook.server.rate_limiter import RateLimiter

_LONGEST_ID = 64

_Request = LobbyRequest | PlayRequest | ShortCodeRequest


async def handle_socket(socket: WebSocket, hub: Hub) -> None:
    client = Client()
    hub.sockets += 1
    conversation = asyncio.create_task(_converse(socket, client, hub))
    endings = [asyncio.create_task(one) for one in (_write(socket, client), client.dropped.wait())]
    try:
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
    finally:
        hub.sockets -= 1
        for task in (conversation, *endings):
            task.cancel()


def check_protocol(message: object) -> object:
    """Return an unchecked message, unless it is of another protocol than ours."""
    if isinstance(message, dict) and message.get("protocol") != PROTOCOL:
        raise TilenookError(
            Message("This page is out of date. Update it to play here."), "outdated"
        )
    return message


async def _converse(socket: WebSocket, client: Client, hub: Hub) -> None:
    room = None
    try:
        if hub.sockets > limits.SOCKETS:
            raise TilenookError(Message("This server is full. Try again later."), "server-full")
        first = await asyncio.wait_for(_receive(socket), limits.SILENT_SECONDS)
        hello: Hello = conform(check_protocol(first), Hello, "greeting")
        room = await hub.find(socket.path_params["code"])
        # A seat that is being committed must be applied, even if its socket has gone.
        await asyncio.shield(room.enter(client, hello))
        await _serve(socket, client, hub, room)
    except (WebSocketDisconnect, TimeoutError):
        pass
    except StoreError as error:
        client.send({"kind": "trouble", **problem_of(error)})
    except Exception as error:
        client.dismiss(as_refusal(error))
    finally:
        client.close()
        if room:
            room.leave(client)


async def _serve(socket: WebSocket, client: Client, hub: Hub, room: Room) -> None:
    requests = RateLimiter(*limits.SOCKET_REQUEST_RATE)
    cursors = RateLimiter(*limits.SOCKET_CURSOR_RATE)
    moving, asking = asyncio.Lock(), asyncio.Lock()
    waiting = 0

    async def carry_out(request: _Request) -> object:
        if request["kind"] == "command":
            await room.command(client.seat, request["command"])
            return None
        if request["kind"] != "code":
            return await answer(room, client.seat, request)
        room.lobby.require_host(client.seat)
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
        message: ToRoom = conform(await _receive(socket), ToRoom, "message")
        if message["kind"] == "ping":
            client.send(message)
        elif message["kind"] == "cursor":
            if cursors.allow() and room.lobby.way == "together":
                cursor: Cursor = {"kind": "cursor", "seat": client.seat, "cell": message["cell"]}
                broadcast(room.clients - {client}, cursor)
                room.tell_other_servers({"cursor": cursor})
        elif len(message["id"]) > _LONGEST_ID:
            raise MalformedError(Message("An id has at most {most} characters.", most=_LONGEST_ID))
        elif waiting < limits.WAITING_REQUESTS and requests.allow():
            waiting += 1
            in_background(reply_in_turn(message))
        else:
            too_fast = Message("That was too many moves at once; slow down a little.")
            _refuse(client, message["id"], TilenookError(too_fast, "too-fast"))


async def _reply(client: Client, room: Room, request_id: str, result: Awaitable[object]) -> None:
    try:
        client.send({"kind": "reply", "id": request_id, "result": await result})
    except Exception as error:
        _refuse(client, request_id, as_refusal(error))
        if isinstance(error, StoreError):
            warning = Message("The server cannot reach its database, so moves are not being saved.")
            problem = problem_of(TilenookError(warning, error.code))
            broadcast(room.clients - {client}, {"kind": "trouble", **problem})


def _refuse(client: Client, request_id: str, error: TilenookError) -> None:
    client.send_text(json.dumps({"kind": "reply", "id": request_id, **problem_of(error)}))


async def _write(socket: WebSocket, client: Client) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await client.write_until_closed(socket.send_text)
        await socket.close()


async def _receive(socket: WebSocket) -> object:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text = message.get("text") or message.get("bytes") or ""
    if len(text) > limits.MESSAGE_BYTES:
        reason = Message("A message has at most {most, number} bytes.", most=limits.MESSAGE_BYTES)
        raise TilenookError(reason, "too-large")
    return parse_json(text, "message")
