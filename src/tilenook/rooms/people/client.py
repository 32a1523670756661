"""One open socket, and the messages that are waiting to be sent on it."""

import asyncio
import json
from collections import deque
from collections.abc import Awaitable, Callable, Iterable

from tilenook.core.errors import TilenookError
from tilenook.database.budget import Lease
from tilenook.rooms import limits
from tilenook.rooms.failures import problem_of
from tilenook.rooms.wire import FromRoom, RoomView
from tilenook.rooms.work import epoch_ms

# What waits beyond this counts against the server's memory, until the reader has caught up.
_BEHIND_BYTES = 32_000


class Client:
    """Sending never waits. A reader who falls too far behind is dropped, and reconnects."""

    def __init__(self, memory: Lease) -> None:
        self._memory = memory
        self.seat = -1
        self.token = ""
        # The name of the log whose view this client was sent. It gets that log's patches.
        self.following: str | None = None
        # The room as this client was last told of it.
        self.last_told: RoomView | None = None
        self.heard_at = epoch_ms()
        self.closing = False
        self.dropped = asyncio.Event()
        self._outbox: deque[str] = deque()
        self._unsent = 0
        self._filled = asyncio.Event()

    def send(self, message: FromRoom) -> None:
        self.send_text(json.dumps(message))

    def send_text(self, text: str) -> None:
        if self._unsent > _BEHIND_BYTES and not self._may_fall_behind(len(text)):
            self._outbox.clear()
            self.closing = True
            self.dropped.set()
        if not self.closing:
            self._outbox.append(text)
            self._unsent += len(text)
            self._filled.set()

    def dismiss(self, reason: TilenookError) -> None:
        self.send({"kind": "goodbye", **problem_of(reason)})
        self.close()

    def close(self) -> None:
        self.closing = True
        self._filled.set()

    async def write_until_closed(self, write: Callable[[str], Awaitable[None]]) -> None:
        while self._outbox or not self.closing:
            if self._outbox:
                text = self._outbox.popleft()
                self._unsent -= len(text)
                await write(text)
            else:
                self._memory.end()
                self._filled.clear()
                await self._filled.wait()

    def _may_fall_behind(self, size: int) -> bool:
        try:
            self._memory.take(size)
        except TilenookError:
            return False
        return self._unsent <= limits.UNSENT_BYTES


def broadcast(clients: Iterable[Client], message: FromRoom) -> None:
    text = json.dumps(message)
    for client in clients:
        client.send_text(text)
