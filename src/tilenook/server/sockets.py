"""The HTTP and WebSocket doors to the rooms."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, Response
from starlette.websockets import WebSocket, WebSocketDisconnect

from tilenook.core.errors import MalformedError, TilenookError
from tilenook.core.links import parse_json
from tilenook.core.messages import refusal_of
from tilenook.core.shapes import conform
from tilenook.rooms import limits
from tilenook.rooms.client import Client, broadcast
from tilenook.rooms.hub import Hub
from tilenook.rooms.messages import (
    PROTOCOL,
    Cursor,
    Hello,
    LobbyRequest,
    NewRoom,
    PlayRequest,
    ToRoom,
)
from tilenook.rooms.requests import answer
from tilenook.rooms.room import Room
from tilenook.rooms.store import StoreError
from tilenook.rooms.work import in_background

_HELLO_SECONDS = 10
_LONGEST_ID = 64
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
            asked = _of_our_protocol(parse_json(await _body(request), "request"))
            code = await self._hub.create(conform(asked, NewRoom, "request"))
        except TilenookError as error:
            return JSONResponse(refusal_of(error), _STATUS.get(error.code, 400))
        return JSONResponse({"code": code}, 201)

    async def socket(self, socket: WebSocket) -> None:
        try:
            self._check_origin(socket)
        except TilenookError:
            return await socket.close()
        await socket.accept()
        client = Client()
        self._hub.sockets += 1
        conversation = asyncio.create_task(self._converse(socket, client))
        endings = [
            asyncio.create_task(one) for one in (_pump(socket, client), client.dropped.wait())
        ]
        try:
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._hub.sockets -= 1
            for task in (conversation, *endings):
                task.cancel()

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

    async def _converse(self, socket: WebSocket, client: Client) -> None:
        room = None
        try:
            if self._hub.sockets > limits.SOCKETS:
                raise TilenookError("This server is full. Try again later.", "server-full")
            first = await asyncio.wait_for(_receive(socket), _HELLO_SECONDS)
            hello: Hello = conform(_of_our_protocol(first), Hello, "greeting")
            room = await self._hub.find(socket.path_params["code"])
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


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.NEW_ROOM_BYTES:
            limit = limits.NEW_ROOM_BYTES // 1_000_000
            raise TilenookError(f"A room's deck may have at most {limit} MB.", "too-large")
    return bytes(body)


def _of_our_protocol(message: object) -> object:
    if isinstance(message, dict) and message.get("protocol") != PROTOCOL:
        raise TilenookError("This page is out of date. Update it to play here.", "outdated")
    return message
