"""What the sockets of rooms and of classes share: opening, reading, replying and closing."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from starlette.websockets import WebSocket, WebSocketDisconnect

from tilenook.core.errors import MalformedError, TilenookError
from tilenook.core.json_input import parse_json
from tilenook.core.words import Message
from tilenook.database.budget import Holder, Lease
from tilenook.database.transactions import StoreError
from tilenook.rooms import limits
from tilenook.rooms.failures import as_refusal, problem_of
from tilenook.rooms.people.client import Client
from tilenook.rooms.wire import PROTOCOL
from tilenook.server.http import address_number, check_origin

_LONGEST_ID = 64
_Greeting = TypeVar("_Greeting")

# It is given the socket's greeting, and goes on until the socket closes.
Conversation = Callable[[WebSocket, Client, object], Awaitable[None]]


async def handle_socket(socket: WebSocket, public_url: str | None, converse: Conversation) -> None:
    try:
        check_origin(socket, public_url)
    except TilenookError:
        await socket.close()
        return
    await socket.accept()
    client = Client(Lease(socket.app.state.memory, Holder(address_number(socket), is_work=True)))
    conversation = asyncio.create_task(_greet(socket, client, converse))
    endings = [asyncio.create_task(one) for one in (_write(socket, client), client.dropped.wait())]
    try:
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in (conversation, *endings):
            task.cancel()


async def greeting_of(socket: WebSocket, receiving: Awaitable[_Greeting]) -> _Greeting:
    """Raises TimeoutError after a long silence, or sooner if many silent sockets follow it."""
    silent: dict[asyncio.Timeout, None] = socket.app.state.silent
    if len(silent) >= limits.SILENT_SOCKETS:
        del silent[oldest := next(iter(silent))]
        if not oldest.expired():
            oldest.reschedule(0)
    async with asyncio.timeout(limits.SILENT_SECONDS) as waiting:
        silent[waiting] = None
        try:
            return await receiving
        finally:
            silent.pop(waiting, None)


@contextmanager
def counted(socket: WebSocket, holder: Holder | None = None) -> Iterator[None]:
    """Count a socket against its address, or the established class that is its room's `holder`."""
    holder = holder or Holder(0)
    if isinstance(holder.name, int):
        holder = holder._replace(name=address_number(socket))
    lease = Lease(socket.app.state.sockets, holder)
    lease.take(1)
    try:
        yield
    finally:
        lease.end()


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


async def _greet(socket: WebSocket, client: Client, converse: Conversation) -> None:
    try:
        first = await greeting_of(socket, receive(socket))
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
