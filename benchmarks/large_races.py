"""Races of 40 on a huge board and on a huge deck: fairness, memory and the database's size."""

import asyncio
import os
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from benchmarks.report import report
from benchmarks.sockets import Seat, allow_many_sockets, deck_setup, fill_room
from tilenook.rooms import limits
from tools.serving import server_process

_HUGE = {"width": 1000, "height": 1000, "mines": 100_000}


async def _race(address: str, game: str, setup: object, shown: str) -> list[Seat]:
    seats = await fill_room(address, 39, game=game, way="race", setup=setup)
    await seats[0].start(1)
    for seat in seats:
        await _until_shown(seat, shown)
    return seats


async def _until_shown(seat: Seat, kind: str) -> None:
    await seat.until(lambda: kind in seat.latest)


async def _time_a_small_room(address: str) -> float:
    began = perf_counter()
    (host,) = await fill_room(address, 0, game="memory", way="race", setup={"pairs": 6})
    await host.start(1)
    took = perf_counter() - began
    await host.socket.close()
    return took


async def _measure(address: str, server: psutil.Process, database: str) -> None:
    def memory() -> float:
        return float(server.memory_info().rss / 1e6)

    def stored() -> float:
        return sum(map(os.path.getsize, (database, f"{database}-wal"))) / 1e6

    report("baseline: making and starting a small room", await _time_a_small_room(address), "s")
    report("baseline: the idle server", memory(), "MB")
    seats = await _race(address, "memory", deck_setup(45_000), "view")
    report("with 40 racers on a deck of 45,000 rows", memory(), "MB")
    before = stored()
    for number in range(2, 52):
        await seats[0].start(number)
    report("added to the database by 50 rematches", stored() - before, "MB")

    racing, waits = asyncio.create_task(_race(address, "mines", _HUGE, "patch")), []
    while not racing.done():
        waits.append(await _time_a_small_room(address))
        await asyncio.sleep(0.1)
    opened = [seat.latest["patch"][0] for seat in racing.result()]
    report("1000×1000: first racer's open board to the last's", max(opened) - min(opened), "s")
    report("meanwhile, a small room at worst", max(waits), "s")
    seats += racing.result()

    for wave in (1, 2, 3):
        for _ in range(5):
            seats += await _race(address, "mines", _HUGE, "patch")
        await asyncio.gather(*(seat.socket.close() for seat in seats))
        await asyncio.sleep(limits.IDLE_SECONDS + 2 * limits.POLL_SECONDS)
        report(f"after wave {wave} of five such races, and a rest", memory(), "MB")


def main() -> None:
    allow_many_sockets()
    # The usual budget would refuse so many large races from one address.
    roomy = "--memory", "8"
    with (
        TemporaryDirectory() as folder,
        server_process(*roomy, "--database", f"sqlite:///{folder}/rooms.db") as (server, address),
    ):
        asyncio.run(_measure(address, psutil.Process(server.pid), f"{folder}/rooms.db"))
