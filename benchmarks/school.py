"""100 classes of 40 play Match on one server, with each store, beside a bare echo server."""

import asyncio
import gc
import json
import sys
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
from websockets.asyncio.client import connect

from benchmarks.report import report
from benchmarks.sockets import Seat, allow_many_sockets, deck_setup, fill_room
from tools.services import postgres
from tools.serving import server_process

_CLASSES = 100
_PUPILS = 40
_SECONDS_A_MOVE = 4
_SECONDS = 100


async def _lesson(seats: list[Seat], chance: Random, delays: list[float]) -> None:
    """Rounds follow each other. A move is timed from when it was due, so falling behind counts."""
    teacher, *pupils = seats
    ends = perf_counter() + _SECONDS

    async def play(pupil: Seat, number: int) -> None:
        await pupil.until(lambda: "view" in pupil.latest)
        due = perf_counter() - pupil.last("view")["now"] / 1000 + chance.random() * _SECONDS_A_MOVE
        flips = pupil.flips()
        del pupil.latest["view"]
        for card in flips:
            if due > ends:
                return
            await asyncio.sleep(due - perf_counter())
            await pupil.request("move", round=number, body={"kind": "flip", "card": card})
            delays.append(1000 * (perf_counter() - due))
            due += _SECONDS_A_MOVE

    await asyncio.sleep(chance.uniform(0, 20))
    for number in (1, 2):
        await teacher.start(number)
        await asyncio.gather(*(play(pupil, number) for pupil in pupils))


def _report_delays(name: str, delays: list[float], most: float | None = None) -> None:
    cuts = quantiles(delays, n=100)
    report(f"{name}: move to answer, median of {len(delays):,}", cuts[49], "ms")
    report(f"{name}: 99th percentile", cuts[98], "ms", most=most)


async def _school(name: str, database: str) -> None:
    with server_process("--database", database) as (server, address):
        asked = {"game": "memory", "way": "race", "use": "class", "setup": deck_setup(30)}
        classes = [await fill_room(address, _PUPILS, **asked) for _ in range(_CLASSES)]
        delays: list[float] = []
        process = psutil.Process(server.pid)
        process.cpu_percent()
        await asyncio.gather(*(_lesson(one, Random(at), delays) for at, one in enumerate(classes)))
        _report_delays(name, delays, most=100)
        report(f"{name}: the server's use of one core", process.cpu_percent(), "%")
        report(f"{name}: its resident memory", process.memory_info().rss / 1e6, "MB", most=800)
        await asyncio.gather(*(seat.socket.close() for seats in classes for seat in seats))


async def _baseline(name: str, database: str) -> None:
    delays: list[float] = []
    with server_process(database, command=[sys.executable, "-m", "benchmarks.echo"]) as started:
        url, count = f"{started[1].replace('http', 'ws')}rooms/x", _CLASSES * _PUPILS
        sockets = [await connect(url, proxy=None, ping_interval=None) for _ in range(count)]
        began = perf_counter() + 1

        async def play(at: int) -> None:
            for move in range(5):
                due = began + _SECONDS_A_MOVE * (move + at / count)
                await asyncio.sleep(due - perf_counter())
                await sockets[at].send(json.dumps({"kind": "move"}))
                await sockets[at].recv()
                delays.append(1000 * (perf_counter() - due))

        await asyncio.gather(*map(play, range(count)))
        await asyncio.gather(*(socket.close() for socket in sockets))
    _report_delays(f"{name}, baseline", delays)


def main() -> None:
    allow_many_sockets()
    # A collection in this process would pause the stopwatch, not the server.
    gc.disable()
    with TemporaryDirectory() as folder, postgres() as database:
        for name, url in (("SQLite", f"sqlite:///{folder}/rooms.db"), ("PostgreSQL", database.url)):
            asyncio.run(_school(name, url))
            asyncio.run(_baseline(name, url))
    gc.enable()
