"""Clients that ask of a server what the pages of a lesson do: moves, pings, games and sync."""

import asyncio
import json
import secrets
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import Any
from urllib.parse import urlsplit

from benchmarks.sockets import Seat, deck_setup, open_socket
from tilenook.rooms.wire import PROTOCOL
from tilenook.sync.wire import PROOF_HEADER

SECONDS_A_MOVE = 4
PUPILS = 40
_PING_SECONDS = 8
_BEFORE_SYNC_SECONDS = 0.75
# A page sends its reviews and then its game. These are rough sizes for six pairs.
_CHANGES = (("first=1", 500), ("", 1500))


@dataclass
class Delays:
    """In milliseconds, from when each was due, so that falling behind counts."""

    moves: list[float] = field(default_factory=list)
    syncs: list[float] = field(default_factory=list)


class _Line:
    """One HTTP connection. httpx would take more of the machine than the server does."""

    def __init__(self, address: str, source: str, proof: str = "") -> None:
        self._url, self._source, self._proof = urlsplit(address), source, proof

    async def __aenter__(self) -> "_Line":
        self._reader, self._writer = await asyncio.open_connection(
            self._url.hostname, self._url.port, local_addr=(self._source, 0)
        )
        return self

    async def __aexit__(self, *error: object) -> None:
        self._writer.close()

    async def ask(self, request: str, body: bytes = b"") -> Any:
        fields = {"Host": self._url.netloc, PROOF_HEADER: self._proof, "Content-Length": len(body)}
        lines = [f"{request} HTTP/1.1", *(f"{name}: {value}" for name, value in fields.items())]
        self._writer.write("\r\n".join([*lines, "", ""]).encode() + body)
        head = await self._reader.readuntil(b"\r\n\r\n")
        answer = await self._reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        assert head.split()[1].startswith(b"2"), answer
        return json.loads(answer.partition(b"\n")[0])


class _Page:
    def __init__(self, seat: Seat, address: str, source: str) -> None:
        self.seat = seat
        self.flips: list[int] = []
        self._address, self._source = address, source
        self._proof, self._cursor = secrets.token_hex(32), ""
        self._spoke_at = self._dealt_at = perf_counter()
        self._pinging = asyncio.create_task(self._ping())

    async def begin_sync(self) -> None:
        async with _Line(self._address, self._source, self._proof) as line:
            await line.ask("PUT /sync/copy")
        self._news = await open_socket(f"{self._address}sync/news", self._source)
        await self._news.send(self._proof)
        await self._news.recv()

    async def take_cards(self) -> None:
        await self.seat.until(lambda: "view" in self.seat.latest)
        self._dealt_at = self.seat.latest["view"][0] - self.seat.last("view")["now"] / 1000
        self.flips = self.seat.flips()
        del self.seat.latest["view"]
        await asyncio.sleep(max(self._dealt_at - perf_counter(), 0))

    async def flip(self, number: int) -> None:
        self._spoke_at = perf_counter()
        body, at = {"kind": "flip", "card": self.flips.pop(0)}, self._spoke_at - self._dealt_at
        await self.seat.request("move", round=number, body=body, at=int(1000 * at))

    async def sync_game(self, delays: Delays) -> None:
        due = perf_counter() + _BEFORE_SYNC_SECONDS
        await asyncio.sleep(_BEFORE_SYNC_SECONDS)
        async with _Line(self._address, self._source, self._proof) as line:
            await line.ask(f"GET /sync/changes?after={self._cursor}")
            for flag, size in _CHANGES:
                added = await line.ask(f"POST /sync/changes?{flag}", secrets.token_bytes(size))
        self._cursor = added["cursor"]
        while json.loads(await self._news.recv())["cursor"] != self._cursor:
            pass
        delays.syncs.append(1000 * (perf_counter() - due))

    def close(self) -> None:
        self._pinging.cancel()
        for socket in (self.seat.socket, self._news):
            socket.transport.abort()

    async def _ping(self) -> None:
        while True:
            await asyncio.sleep(self._spoke_at + _PING_SECONDS - perf_counter())
            if perf_counter() >= self._spoke_at + _PING_SECONDS:
                self._spoke_at = perf_counter()
                await self.seat.socket.send('{"kind":"ping"}')


class Lesson:
    """A teacher and 40 pupils, who play one round of Match after another."""

    def __init__(self, pages: list[_Page], chance: Random) -> None:
        self._teacher, *self._pupils = self._pages = pages
        self._chance = chance
        self._round = 1

    @classmethod
    async def begin(cls, addresses: list[str], source: str, chance: Random) -> "Lesson":
        """The pages take the servers' `addresses` in turn."""
        token = secrets.token_hex(20)
        asked = {"game": "memory", "way": "race", "use": "class", "setup": deck_setup(30)}
        room = json.dumps({"protocol": PROTOCOL, "token": token, "name": "", **asked})
        async with _Line(addresses[0], source) as line:
            code = (await line.ask("POST /rooms", room.encode()))["code"]

        async def open_page(at: int) -> _Page:
            address = addresses[at % len(addresses)]
            page = _Page(
                await Seat.take(address, code, "" if at else token, source), address, source
            )
            await page.begin_sync()
            return page

        pages = await asyncio.gather(*map(open_page, range(PUPILS + 1)))
        await pages[0].seat.start(1)
        return cls(pages, chance)

    async def skip_ahead(self, moves: int) -> None:
        """Put the class part of the way through its round, so that a short run sees every stage."""

        async def hurry(page: _Page) -> None:
            await page.take_cards()
            for _ in range(moves):
                await page.flip(1)

        await asyncio.gather(*map(hurry, self._pupils))

    async def play(self, ends: float, delays: Delays) -> None:
        syncs = []

        async def play_round(page: _Page) -> None:
            due = perf_counter() + self._chance.random() * SECONDS_A_MOVE
            while page.flips and due < ends:
                await asyncio.sleep(due - perf_counter())
                await page.flip(self._round)
                delays.moves.append(1000 * (perf_counter() - due))
                due += SECONDS_A_MOVE
                if not page.flips:
                    await page.seat.request("own-game", round=self._round, body=None)
                    syncs.append(asyncio.create_task(page.sync_game(delays)))

        await asyncio.gather(*map(play_round, self._pupils))
        while not any(page.flips for page in self._pupils):
            self._round += 1
            await self._teacher.seat.start(self._round)
            await asyncio.gather(*(page.take_cards() for page in self._pupils))
            await asyncio.gather(*map(play_round, self._pupils))
        await asyncio.gather(*syncs)

    def close(self) -> None:
        for page in self._pages:
            page.close()
