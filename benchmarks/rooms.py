"""1,000 sockets in 250 rooms on loopback, with each store, beside a bare commit-and-echo server."""

import asyncio
import gc
import json
import secrets
import sys
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx
import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.report import report
from benchmarks.sockets import allow_many_sockets
from tilenook.rooms.wire import PROTOCOL
from tools.services import postgres
from tools.serving import server_process

_ROOMS = 250
_PLAYERS = 4
_RATE = 500
_SECONDS = 20
_SETUP = {"width": 30, "height": 16, "mines": 99}


class _Room:
    """Makes one move at a time, and waits until every socket has been told of it."""

    def __init__(self, sockets: list[ClientConnection], sign: str) -> None:
        self.sockets = sockets
        self._sign = sign
        self._moves = 0

    async def hear_all(self, sign: str) -> None:
        for socket in self.sockets:
            while sign not in (text := str(await socket.recv()))[:20]:
                assert '"code"' not in text, text

    async def move(self) -> None:
        self._moves += 1
        lap, col = divmod(self._moves - 1, 30)
        body = {"kind": "flag", "cell": [0, col], "on": lap % 2 == 0}
        move = {"kind": "move", "id": str(self._moves), "round": 1, "body": body}
        await self.sockets[self._moves % len(self.sockets)].send(json.dumps(move))
        await self.hear_all(self._sign)


async def _open(address: str, code: str) -> ClientConnection:
    url = f"{address.replace('http', 'ws')}rooms/{code}"
    return await connect(url, proxy=None, ping_interval=None, compression=None, max_queue=None)


async def _real_room(address: str, http: httpx.Client) -> _Room:
    hellos = [
        {"protocol": PROTOCOL, "token": secrets.token_hex(20), "name": ""} for _ in range(_PLAYERS)
    ]
    asked = {**hellos[0], "game": "mines", "way": "together", "setup": _SETUP}
    code = http.post(f"{address}rooms", json=asked).json()["code"]
    room = _Room([await _open(address, code) for _ in hellos], '"patch"')
    for socket, hello in zip(room.sockets, hellos, strict=True):
        await socket.send(json.dumps({"kind": "hello", **hello}))
    start = {"kind": "command", "id": "s", "command": {"kind": "start", "round": 1}}
    await room.sockets[0].send(json.dumps(start))
    await room.hear_all('"view"')
    return room


async def _latencies(rooms: list[_Room]) -> list[float]:
    """Time each move from when it was due, so that falling behind counts."""
    began, delays = perf_counter() + 0.1, []

    async def play(first: int, room: _Room) -> None:
        for number in range(first, _RATE * _SECONDS, len(rooms)):
            due = began + number / _RATE
            await asyncio.sleep(due - perf_counter())
            await room.move()
            delays.append(1000 * (perf_counter() - due))

    await asyncio.gather(*(play(first, room) for first, room in enumerate(rooms)))
    return delays


async def _top_rate(rooms: list[_Room]) -> float:
    async def play(room: _Room) -> None:
        for _ in range(40):
            await room.move()

    began = perf_counter()
    await asyncio.gather(*map(play, rooms))
    return 40 * len(rooms) / (perf_counter() - began)


async def _measure(name: str, database: str) -> None:
    with (
        server_process("--database", database) as (server, address),
        httpx.Client(trust_env=False) as http,
    ):
        rooms = [await _real_room(address, http) for _ in range(_ROOMS)]
        # A full collection in this process would pause the stopwatch, not the server.
        gc.freeze()
        cuts = quantiles(await _latencies(rooms), n=100)
        report(f"{name}: move to everyone at {_RATE} a second, median", cuts[49], "ms")
        report(f"{name}: 99th percentile", cuts[98], "ms", most=100)
        ours = await _top_rate(rooms)
        memory = psutil.Process(server.pid).memory_info().rss / 1e6
        report(f"{name}: the server's resident memory", memory, "MB", most=400)
        await asyncio.gather(*(socket.close() for room in rooms for socket in room.sockets))
    with server_process(database, command=[sys.executable, "-m", "benchmarks.echo"]) as (
        _,
        address,
    ):
        rooms = [_Room([await _open(address, "x")], '"move"') for _ in range(_ROOMS)]
        bare = await _top_rate(rooms)
        await asyncio.gather(*(room.sockets[0].close() for room in rooms))
    report(f"{name}: top rate {ours:.0f} a second, bare {bare:.0f}", ours / bare, "×", least=0.5)


def main() -> None:
    allow_many_sockets()
    with TemporaryDirectory() as folder:
        asyncio.run(_measure("SQLite", f"sqlite:///{folder}/rooms.db"))
    with postgres() as database:
        asyncio.run(_measure("PostgreSQL", database.url))
