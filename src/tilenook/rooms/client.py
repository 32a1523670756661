"""One open socket, and what is waiting to go down it."""

import asyncio
import json
from collections import deque
from collections.abc import Awaitable, Callable, Iterable

from tilenook.rooms import limits
from tilenook.rooms.messages import FromRoom


class Client:
    """Sending never waits. A reader who falls too far behind is dropped, and comes back afresh."""

    def __init__(self) -> None:
        self.seat = -1
        # The name of the log whose view it has been sent, and so whose patches it gets.
        self.following: str | None = None
        self.closing = False
        self.dropped = asyncio.Event()
        self._outbox: deque[str] = deque()
        self._unsent = 0
        self._filled = asyncio.Event()

    def send(self, message: FromRoom) -> None:
        self.send_text(json.dumps(message))

    def send_text(self, text: str) -> None:
        if self._unsent > limits.UNSENT_BYTES:
            self._outbox.clear()
            self.closing = True
            self.dropped.set()
        if not self.closing:
            self._outbox.append(text)
            self._unsent += len(text)
            self._filled.set()

    def dismiss(self, code: str, message: str) -> None:
        self.send({"kind": "goodbye", "code": code, "message": message})
        self.close()

    def close(self) -> None:
        self.closing = True
        self._filled.set()

    async def pump(self, write: Callable[[str], Awaitable[None]]) -> None:
        while self._outbox or not self.closing:
            if self._outbox:
                text = self._outbox.popleft()
                self._unsent -= len(text)
                await write(text)
            else:
                self._filled.clear()
                await self._filled.wait()


def broadcast(clients: Iterable[Client], message: FromRoom) -> None:
    text = json.dumps(message)
    for client in clients:
        client.send_text(text)
