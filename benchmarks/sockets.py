"""A room's client for the benchmarks that need thousands of them."""

import asyncio
import json
import resource
import secrets
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from tilenook.rooms.wire import PROTOCOL

_LOCAL = "127.0.0.1"


def allow_many_sockets() -> None:
    """Servers that are started afterwards inherit the limit."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 16_384), most_files))


async def open_socket(url: str, source: str) -> ClientConnection:
    """`source` is the loopback address that the server sees, and applies its limits to."""
    plain: dict[str, Any] = {"proxy": None, "ping_interval": None, "compression": None}
    url = url.replace("http", "ws")
    return await connect(url, max_size=None, open_timeout=60, local_addr=(source, 0), **plain)


class Seat:
    """Keeps the latest message of each kind, unparsed, with the time at which it came."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.latest: dict[str, tuple[float, str]] = {}
        self._heard = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def take(cls, address: str, code: str, token: str = "", source: str = _LOCAL) -> "Seat":
        socket = await open_socket(f"{address}rooms/{code}", source)
        hello = {"protocol": PROTOCOL, "token": token or secrets.token_hex(20), "name": "Pupil"}
        await socket.send(json.dumps({"kind": "hello", **hello}))
        seat = cls(socket)
        await seat.until(lambda: "room" in seat.latest)
        return seat

    def last(self, kind: str) -> Any:
        return json.loads(self.latest[kind][1])

    def flips(self) -> list[int]:
        """The cards to pick in a round of Match: one miss, and then its pairs."""
        cards = self.last("view")["view"]["cards"]
        places = {card["face"]["text"]: card["place"] for card in cards}
        rows = [text[1:] for text in places if text[0] == "q"]
        texts = [f"q{rows[0]}", f"a{rows[1]}", *(side + row for row in rows for side in "qa")]
        return [places[text] for text in texts]

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._heard.clear()
            await self._heard.wait()

    async def request(self, kind: str, **fields: object) -> None:
        self.latest.pop("reply", None)
        await self.socket.send(json.dumps({"kind": kind, "id": secrets.token_hex(6), **fields}))
        await self.until(lambda: "reply" in self.latest)
        assert '"code"' not in self.latest["reply"][1], self.latest["reply"]

    async def start(self, number: int) -> None:
        await self.request("command", command={"kind": "start", "round": number})

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            async for message in self.socket:
                text = str(message)
                self.latest[text.split('"', 4)[3]] = perf_counter(), text
                self._heard.set()


async def fill_room(address: str, guests: int, **asked: object) -> list[Seat]:
    """Make a room, and return its maker and then the guests."""
    token = secrets.token_hex(20)
    async with httpx.AsyncClient(trust_env=False, timeout=60, verify=False) as http:
        room = {"protocol": PROTOCOL, "token": token, "name": "", **asked}
        code = (await http.post(f"{address}rooms", json=room)).json()["code"]
    host = await Seat.take(address, code, token)
    return [host, *await asyncio.gather(*(Seat.take(address, code) for _ in range(guests)))]


def deck_setup(rows: int) -> dict[str, object]:
    deck = [[{"text": f"q{row}"}, {"text": f"a{row}"}] for row in range(rows)]
    return {"pairs": 6, "match": True, "deck": deck}
