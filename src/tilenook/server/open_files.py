"""Each connection is an open file. The server takes as many as it may, and refuses the rest."""

import asyncio
import sys
from contextlib import suppress
from time import monotonic
from typing import Any

from uvicorn.protocols.http.auto import AutoHTTPProtocol

from tilenook.rooms.failures import logger

# macOS gives its hard limit as infinite, and may refuse anything above the last of these.
_WANTED = (65_536, 24_576, 10_240)
# For the database, the log, Python's imports, and connections that are being refused.
_RESERVED = 80
_REFUSED_AT_ONCE = 24
_SILENT_SECONDS = 10
_WARNING_SECONDS = 60
_FULL = (
    b"HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nRetry-After: 5\r\n"
    b"Connection: close\r\nContent-Length: 37\r\n\r\nThis server is full. Try again later."
)


def raise_file_limit() -> int:
    """Return how many files this process may have open."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return sys.maxsize
    for wanted in _WANTED:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft < allowed:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
                soft = allowed
    if soft < _WANTED[-1]:
        logger.warning(
            "The system allows only %d open files, and each open page needs two or more. "
            "Raise the hard limit (ulimit -Hn, or LimitNOFILE in systemd).",
            soft,
        )
    return soft


class _Refusal(asyncio.Protocol):
    """It waits for the request if it can, since a client may miss an answer that comes first."""

    def __init__(self, transport: asyncio.Transport, waiting: set["_Refusal"]) -> None:
        self._transport, self._waiting = transport, waiting
        waiting.add(self)
        transport.set_protocol(self)
        if len(waiting) > _REFUSED_AT_ONCE:
            self._answer()
        else:
            asyncio.get_running_loop().call_later(1, self._answer)

    def data_received(self, data: bytes) -> None:
        self._answer()

    def connection_lost(self, error: Exception | None) -> None:
        self._waiting.discard(self)

    def _answer(self) -> None:
        if not self._transport.is_closing():
            self._transport.write(_FULL)
            self._transport.close()


def http_within(files: int) -> type[asyncio.Protocol]:
    """Give uvicorn an HTTP protocol that answers 503 before the files run out.

    Its own `limit_concurrency` lets every WebSocket through.
    """
    # A connection that has not become a WebSocket may need a second file, to send it.
    plain: set[asyncio.Protocol] = set()
    refusals: set[_Refusal] = set()
    warned_at = float("-inf")

    class Counted(AutoHTTPProtocol):  # type: ignore[misc, valid-type]
        def connection_made(self, transport: asyncio.Transport) -> None:
            nonlocal warned_at
            if len(self.connections) + len(plain) + 2 <= files - _RESERVED:
                plain.add(self)
                super().connection_made(transport)
                self._first_request = self.loop.call_later(_SILENT_SECONDS, self._close_if_silent)
                return
            _Refusal(transport, refusals)
            if monotonic() > warned_at + _WARNING_SECONDS:
                warned_at = monotonic()
                logger.warning("All %d open files are in use, so connections are refused.", files)

        def connection_lost(self, error: Exception | None) -> None:
            self._forget()
            super().connection_lost(error)

        def handle_websocket_upgrade(self, *request: Any) -> None:
            self._forget()
            super().handle_websocket_upgrade(*request)

        def _close_if_silent(self) -> None:
            if self.cycle is None:
                self.transport.close()

        def _forget(self) -> None:
            plain.discard(self)
            self._first_request.cancel()

    return Counted
