"""What the sockets of rooms and of classes share: opening, reading, replying and closing."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from tilenook.core.errors import MalformedError, TilenookError
from tilenook.core.json_input import parse_json
from tilenook.core.words import Message
from tilenook.database.transactions import StoreError
from tilenook.rooms import limits
from tilenook.rooms.failures import as_refusal, problem_of
from tilenook.rooms.hub import Hub
from tilenook.rooms.people.client import Client
from tilenook.rooms.wire import PROTOCOL
from tilenook.server.http import check_origin

_LONGEST_ID = 64

# It is given the socket's greeting, and goes on until the socket closes.
Conversation = Callable[[WebSocket, Client, object], Awaitable[None]]


async def handle_socket(
    socket: WebSocket, hub: Hub, public_url: str | None, converse: Conversation
) -> None:
    try:
        check_origin(socket, public_url)
    except TilenookError:
        await socket.close()
        return
    await socket.accept()
    client = Client()
    hub.sockets += 1
    conversation = asyncio.create_task(_greet(socket, client, hub, converse))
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


def check_id(request_id: str) -> None:
    if len(request_id) > _LONGEST_ID:
        raise MalformedError(Message("An id has at most {most} characters.", most=_LONGEST_ID))


async def receive(socket: WebSocket, most: int = limits.MESSAGE_BYTES) -> object:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text = message.get("text") or message.get("bytes") or ""
    if len(text) > most:
        reason = Message("A message has at most {most, number} bytes.", most=most)
        raise TilenookError(reason, "too-large")
    return parse_json(text, "message")


def refuse(client: Client, request_id: str, error: TilenookError) -> None:
    client.send_text(json.dumps({"kind": "reply", "id": request_id, **problem_of(error)}))


async def _greet(socket: WebSocket, client: Client, hub: Hub, converse: Conversation) -> None:
    try:
        if hub.sockets > limits.SOCKETS:
            raise TilenookError(Message("This server is full. Try again later."), "server-full")
        first = await asyncio.wait_for(receive(socket), limits.SILENT_SECONDS)
        await converse(socket, client, check_protocol(first))
    except (WebSocketDisconnect, TimeoutError):
        pass
    except StoreError as error:
        client.send({"kind": "trouble", **problem_of(error)})
    except Exception as error:
        client.dismiss(as_refusal(error))
    finally:
        client.close()


async def _write(socket: WebSocket, client: Client) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await client.write_until_closed(socket.send_text)
        await socket.close()
