"""The endpoints of copies."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from tilenook.core.errors import TilenookError
from tilenook.core.json_input import parse_json
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.rooms.failures import surviving_errors
from tilenook.server.http import (
    Endpoint,
    address_number,
    check_origin,
    client_address,
    guard,
    json_response,
    read_body,
)
from tilenook.server.key_cookie import KeyCookie
from tilenook.server.rate_limiter import RateLimiter
from tilenook.server.sockets import counted, greeting_of
from tilenook.server.static_files import SECURITY_HEADERS
from tilenook.sync import limits
from tilenook.sync.copies import Copies, name_of
from tilenook.sync.news import Listener
from tilenook.sync.wire import MOST_CHANGE_BYTES, PROOF_HEADER, Compaction, EndCopy, News

_JSON_BYTES = 100_000
_CLEANING_SECONDS = 600
_TOO_LARGE = Message("That is too large to send.")


def _too_fast() -> TilenookError:
    return TilenookError("The server is busy; wait a bit.", "too-fast")


def _is_first(request: Request) -> bool:
    """A page marks the changes that a new device should have first, such as decks."""
    return request.query_params.get("first") == "1"


async def _read_json(request: Request, shape: object) -> Any:
    body = await read_body(request, _JSON_BYTES, _TOO_LARGE)
    return conform(parse_json(body, "request"), shape, "request")


async def _repeat(work: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        with surviving_errors():
            await work()
        await asyncio.sleep(seconds)


async def _pass_on(listener: Listener, socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_json(News(cursor=await listener.next()))


class SyncEndpoints:
    def __init__(self, copies: Copies, public_url: str | None) -> None:
        self._copies = copies
        self._public_url = public_url
        self._requests = RateLimiter(*limits.REQUEST_RATE)
        self._new_copies = RateLimiter(*limits.NEW_COPY_RATE)

    def routes(self) -> list[BaseRoute]:
        cookie = KeyCookie(self._public_url)
        endpoints: list[tuple[str, str, Endpoint]] = [
            ("PUT", "copy", self._create),
            ("GET", "copy", self._head),
            ("DELETE", "copy", self._end),
            ("GET", "changes", self._read),
            ("POST", "changes", self._append),
            ("POST", "pieces", self._add_piece),
            ("POST", "compact", self._compact),
            ("POST", "key/keep", cookie.keep),
            ("POST", "key/recall", cookie.recall),
        ]
        return [
            *(
                Route(f"/sync/{path}", guard(endpoint, self._public_url), methods=[method])
                for method, path, endpoint in endpoints
            ),
            WebSocketRoute("/sync/news", self._listen),
        ]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tasks = [
            asyncio.create_task(_repeat(self._copies.clean, _CLEANING_SECONDS)),
            asyncio.create_task(_repeat(self._copies.listeners.poll, limits.POLL_SECONDS)),
        ]
        yield
        for task in tasks:
            task.cancel()

    async def _create(self, request: Request) -> Response:
        name = self._admit(request)
        if await self._is_new(request, name):
            await self._copies.create(name, address_number(request))
        return json_response(await self._copies.head(name), 200)

    async def _head(self, request: Request) -> Response:
        return json_response(await self._copies.head(self._admit(request)), 200)

    async def _end(self, request: Request) -> Response:
        name = self._admit(request)
        asked: EndCopy = await _read_json(request, EndCopy)
        await self._is_new(request, name)
        await self._copies.end(name, asked["reason"])
        return Response(status_code=204)

    async def _read(self, request: Request) -> Response:
        after = request.query_params.get("after", "")
        page, bodies = await self._copies.read(self._admit(request), after, _is_first(request))
        content = b"".join([json.dumps(page).encode(), b"\n", *bodies])
        headers = {**SECURITY_HEADERS, "Cache-Control": "no-store"}
        return Response(content, 200, headers, "application/octet-stream")

    async def _append(self, request: Request) -> Response:
        return await self._upload(request, self._copies.append)

    async def _add_piece(self, request: Request) -> Response:
        return await self._upload(request, self._copies.add_piece)

    async def _compact(self, request: Request) -> Response:
        name = self._admit(request)
        asked: Compaction = await _read_json(request, Compaction)
        return json_response(await self._copies.compact(name, asked), 200)

    async def _listen(self, socket: WebSocket) -> None:
        with suppress(TilenookError, TimeoutError, WebSocketDisconnect):
            try:
                check_origin(socket, self._public_url)
                await socket.accept()
                greeting = await greeting_of(socket, socket.receive())
                with counted(socket):
                    await self._tell_news(socket, self._admit(socket, greeting.get("text") or ""))
            finally:
                with suppress(RuntimeError):
                    await socket.close()

    async def _tell_news(self, socket: WebSocket, name: str) -> None:
        with self._copies.listeners.listening(name) as listener:
            await self._copies.listeners.look_up(name)
            telling = asyncio.create_task(_pass_on(listener, socket))
            try:
                # A page says nothing more, so this waits for it to leave.
                await socket.receive()
            finally:
                telling.cancel()

    def _admit(self, connection: HTTPConnection, proof: str | None = None) -> str:
        """Return the name of the copy that is asked for."""
        if not self._requests.allow(client_address(connection)):
            raise _too_fast()
        return name_of(proof or connection.headers.get(PROOF_HEADER, ""))

    async def _is_new(self, request: Request, name: str) -> bool:
        """Raises TilenookError if it is, and too many new ones came from this address."""
        if await self._copies.knows(name):
            return False
        if not self._new_copies.allow(client_address(request)):
            raise _too_fast()
        return True

    async def _upload(
        self, request: Request, store: Callable[[str, bytes, bool], Awaitable[object]]
    ) -> Response:
        name = self._admit(request)
        body = await read_body(request, MOST_CHANGE_BYTES, _TOO_LARGE, weight=3)
        return json_response(await store(name, body, _is_first(request)), 200)
