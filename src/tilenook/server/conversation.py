"""One socket's talk with its room, from the greeting until it closes."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from tilenook.core.errors import MalformedError, TilenookError
from tilenook.core.links import parse_json
from tilenook.core.shapes import conform
from tilenook.rooms import limits
from tilenook.rooms.client import Client, broadcast
from tilenook.rooms.hub import Hub
from tilenook.rooms.messages import (
    PROTOCOL,
    Cursor,
    Hello,
    LobbyRequest,
    PlayRequest,
    ToRoom,
)
from tilenook.rooms.requests import answer
from tilenook.rooms.room import Room
from tilenook.rooms.store import StoreError
from tilenook.rooms.work import in_background

_HELLO_SECONDS = 10
_LONGEST_ID = 64


async def attend(socket: WebSocket, hub: Hub) -> None:
    client = Client()
    hub.sockets += 1
    conversation = asyncio.create_task(_converse(socket, client, hub))
    endings = [asyncio.create_task(one) for one in (_pump(socket, client), client.dropped.wait())]
    try:
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
    finally:
        hub.sockets -= 1
        for task in (conversation, *endings):
            task.cancel()


def of_our_protocol(message: object) -> object:
    if isinstance(message, dict) and message.get("protocol") != PROTOCOL:
        raise TilenookError("This page is out of date. Update it to play here.", "outdated")
    return message


async def _converse(socket: WebSocket, client: Client, hub: Hub) -> None:
    room = None
    try:
        if hub.sockets > limits.SOCKETS:
            raise TilenookError("This server is full. Try again later.", "server-full")
        first = await asyncio.wait_for(_receive(socket), _HELLO_SECONDS)
        hello: Hello = conform(of_our_protocol(first), Hello, "greeting")
        room = await hub.find(socket.path_params["code"])
        # A seat that is being committed must be applied, even if its socket has gone.
        await asyncio.shield(room.enter(client, hello))
        await _serve(socket, client, room)
    except StoreError as error:
        client.send({"kind": "trouble", "code": error.code, "message": str(error)})
    except TilenookError as error:
        client.dismiss(error.code, str(error))
    except (WebSocketDisconnect, TimeoutError):
        pass
    finally:
        client.close()
        if room:
            room.leave(client)


async def _serve(socket: WebSocket, client: Client, room: Room) -> None:
    requests, cursors = limits.requests_of_a_socket(), limits.cursors_of_a_socket()
    turn, asking = asyncio.Lock(), asyncio.Lock()
    waiting = 0

    async def reply_in_turn(request: LobbyRequest | PlayRequest) -> None:
        nonlocal waiting
        # Moves keep their order. A question waits for no move, nor a ping for either.
        async with asking if request["kind"] == "ask" else turn:
            await _reply(client, room, request)
        waiting -= 1

    while not client.closing:
        message: ToRoom = conform(await _receive(socket), ToRoom, "message")
        if message["kind"] == "ping":
            client.send(message)
        elif message["kind"] == "cursor":
            if cursors.take() and room.lobby.way == "together":
                cursor: Cursor = {"kind": "cursor", "seat": client.seat, "cell": message["cell"]}
                broadcast(room.clients - {client}, cursor)
                room.tell_other_servers({"cursor": cursor})
        elif len(message["id"]) > _LONGEST_ID:
            raise MalformedError(f"An id has at most {_LONGEST_ID} characters.")
        elif waiting < limits.WAITING_REQUESTS and requests.take():
            waiting += 1
            in_background(reply_in_turn(message))
        else:
            refusal = "That was too many moves at once; slow down a little."
            client.send(
                {"kind": "reply", "id": message["id"], "code": "too-fast", "message": refusal}
            )


async def _reply(client: Client, room: Room, request: LobbyRequest | PlayRequest) -> None:
    result: object = None
    try:
        if request["kind"] == "command":
            await room.command(client.seat, request["command"])
        else:
            result = await answer(room, client.seat, request)
    except TilenookError as error:
        client.send(
            {"kind": "reply", "id": request["id"], "code": error.code, "message": str(error)}
        )
        if isinstance(error, StoreError):
            notice = "The server cannot reach its database, so moves are not being saved."
            broadcast(
                room.clients - {client}, {"kind": "trouble", "code": error.code, "message": notice}
            )
    else:
        client.send({"kind": "reply", "id": request["id"], "result": result})


async def _pump(socket: WebSocket, client: Client) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await client.pump(socket.send_text)
        await socket.close()


async def _receive(socket: WebSocket) -> object:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text = message.get("text") or message.get("bytes") or ""
    if len(text) > limits.MESSAGE_BYTES:
        raise TilenookError(f"A message has at most {limits.MESSAGE_BYTES:,} bytes.", "too-large")
    return parse_json(text, "message")
