"""More and more classes of 40 play Match on one server, with each store, and then on two servers.

Run as a module, it takes one such run: `python -m benchmarks.school postgres 10 25 --servers 2`.
"""

import asyncio
import gc
import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
import uvloop

from benchmarks.pages import PUPILS, SECONDS_A_MOVE, Delays, Lesson
from benchmarks.report import report
from benchmarks.sockets import allow_many_sockets, open_socket
from tools.services import postgres
from tools.serving import server_process

# A page has two sockets, and the budget of sockets refuses these lessons past 3,200 pupils.
_CLASSES = (25, 50, 75)
_SECONDS = 12
_MOVES_A_ROUND = 14
_ENTERING_AT_ONCE = 8
# A server's limits for one address are made for a school of 1,000.
_CLASSES_AT_AN_ADDRESS = 20


@contextmanager
def _database(store: str) -> Iterator[str]:
    if store == "postgres":
        with postgres() as server:
            yield server.url
    else:
        with TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/rooms.db"


def _report_delays(name: str, delays: list[float], most: float | None = None) -> None:
    cuts = quantiles(delays, n=100, method="inclusive")
    report(f"{name}, median of {len(delays):,}", cuts[49], "ms")
    report(f"{name}, 99th percentile", cuts[98], "ms", most=most)


async def _measure(lessons: list[Lesson], servers: list[psutil.Process], seconds: float) -> None:
    delays, ends = Delays(), perf_counter() + seconds
    before = [sum(server.cpu_times()[:2]) for server in servers]
    await asyncio.gather(*(lesson.play(ends, delays) for lesson in lessons))
    _report_delays("move to answer", delays.moves, most=100)
    if len(delays.syncs) > 1:
        _report_delays("a finished game synced", delays.syncs)
    for server, began in zip(servers, before, strict=True):
        used = sum(server.cpu_times()[:2]) - began
        report("a server's CPU time for each move of all", 1000 * used / len(delays.moves), "ms")
        report("its use of one core", 100 * used / (perf_counter() - ends + seconds), "%")
        report("its resident memory", server.memory_info().rss / 1e6, "MB", most=800)


async def _school(
    store: str,
    steps: Sequence[int],
    servers: int = 1,
    mixed: bool = False,
    seconds: float = _SECONDS,
) -> None:
    """Each class keeps to one server, unless its pages are `mixed` among them."""
    lessons: list[Lesson] = []
    with _database(store) as url, ExitStack() as running:
        started = [running.enter_context(server_process("--database", url)) for _ in range(servers)]
        addresses = [address for _, address in started]
        entering = asyncio.Semaphore(_ENTERING_AT_ONCE)

        async def begin(at: int) -> Lesson:
            first = at % servers
            its = (addresses[first:] + addresses[:first])[: servers if mixed else 1]
            source = f"127.0.0.{2 + at // _CLASSES_AT_AN_ADDRESS}"
            async with entering:
                lesson = await Lesson.begin(its, source, Random(at))
            # Classes come in pairs, so that two servers get the same stages.
            await lesson.skip_ahead(-(1 + 5 * (at // 2)) % _MOVES_A_ROUND)
            return lesson

        for classes in steps:
            print(f" {store}, {classes * PUPILS:,} pupils, {servers} server(s){', mixed' * mixed}")
            lessons += await asyncio.gather(*map(begin, range(len(lessons), classes)))
            await _measure(lessons, [psutil.Process(one.pid) for one, _ in started], seconds)
        for lesson in lessons:
            lesson.close()


async def _baseline(store: str) -> None:
    delays: list[float] = []
    count, echo = _CLASSES[-1] * PUPILS, [sys.executable, "-m", "benchmarks.echo"]
    with _database(store) as url, server_process(url, command=echo) as (_, address):
        sockets = [await open_socket(f"{address}rooms/x", "127.0.0.1") for _ in range(count)]
        began = perf_counter() + 0.5

        async def play(at: int) -> None:
            due = began + SECONDS_A_MOVE * at / count
            await asyncio.sleep(due - perf_counter())
            await sockets[at].send(json.dumps({"kind": "move"}))
            await sockets[at].recv()
            delays.append(1000 * (perf_counter() - due))

        await asyncio.gather(*map(play, range(count)))
        for socket in sockets:
            socket.transport.abort()
    _report_delays("baseline: commit and echo", delays)


@contextmanager
def _as_clients() -> Iterator[None]:
    allow_many_sockets()
    # A collection in this process would pause the stopwatch, not the server.
    gc.disable()
    yield
    gc.enable()


def main() -> None:
    with _as_clients():
        for store in ("sqlite", "postgres"):
            uvloop.run(_school(store, _CLASSES))
            uvloop.run(_baseline(store))
        uvloop.run(_school("postgres", _CLASSES, servers=2))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("store", choices=("sqlite", "postgres"))
    parser.add_argument("steps", type=int, nargs="+", help="the number of classes at each step")
    parser.add_argument("--servers", type=int, default=1)
    parser.add_argument("--mixed", action="store_true", help="split each class among the servers")
    parser.add_argument("--seconds", type=float, default=_SECONDS)
    with _as_clients():
        uvloop.run(_school(**vars(parser.parse_args())))
