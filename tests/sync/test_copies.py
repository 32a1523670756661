"""A server's copies, on both databases."""

import asyncio
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from random import Random
from threading import Timer

import httpx
import pytest
from sqlalchemy import delete, func, select, update
from websockets.sync.client import connect

from tests.sync.copies import Device, refusal
from tilenook.database.opening import open_database
from tilenook.sync import copy
from tilenook.sync.copies import Copies, name_of
from tilenook.sync.wire import MOST_CHANGE_BYTES
from tools.serving import server_process

CAP = 6_000_000
SMALL_CAP = f"from tilenook.sync import wire; wire.MOST_COPY_BYTES = {CAP}"


@pytest.fixture(scope="module")
def address(database):
    command = [sys.executable, "-c", f"{SMALL_CAP}; from tilenook.cli import main; main()"]
    with server_process("--database", database, command=command) as (_, address):
        yield address


@pytest.fixture(scope="module")
def engine(database):
    engine = open_database(database)
    yield engine
    engine.dispose()


@pytest.fixture
def device(address):
    return Device(address).begin()


def stored(engine, device):
    """The bytes of a copy that the database holds, in use or not."""
    total = select(func.sum(func.length(copy.bodies.c.body)))
    with engine.connect() as connection:
        return connection.scalar(total.where(copy.bodies.c.copy == name_of(device.proof))) or 0


def megabyte(number):
    return bytes([number]) * 1_000_000


def test_changes_come_back_in_order_and_a_retry_counts_once(device):
    one, two = device.append(b"one"), device.append(b"\n\x00two")
    assert (one["previous"], two["previous"]) == ("", one["cursor"])
    assert device.append(b"\n\x00two") == two
    assert device.begin().read() == [b"one", b"\n\x00two"]
    assert device.read(one["cursor"]) == [b"\n\x00two"]
    assert device.http.get("copy").json() == {"cursor": two["cursor"], "changes": 2, "bytes": 8}


def test_a_new_device_can_ask_for_the_first_things_alone(device):
    for number in range(5):
        device.append(megabyte(number), first=int(number != 1 and number != 4))
    assert [body[0] for body in device.read(first=1)] == [0, 2, 3]
    assert len(device.page()[1]) == 2


def test_a_cursor_from_before_a_restore_reads_from_the_start(device, engine):
    kept, lost = device.append(b"kept"), device.append(b"lost")
    with engine.begin() as connection:
        connection.execute(delete(copy.changes).filter_by(cursor=lost["cursor"]))
        connection.execute(
            update(copy.copies).filter_by(cursor=lost["cursor"]).values(kept["head"])
        )
    device.append(b"in its place")
    for cursor in (lost["cursor"], "", "nonsense\x00", "9" * 30 + ".0"):
        page, bodies = device.page(cursor)
        assert (page["from_start"], bodies) == (True, [b"kept", b"in its place"])
    assert not device.page(kept["cursor"])[0]["from_start"]


def test_a_compaction_keeps_later_changes_and_the_place_of_whoever_is_level(device, engine):
    behind, level = device.append(b"a")["cursor"], device.append(b"b")["cursor"]
    device.append(b"later")
    assert device.compact(level, b"x", b"y", b"z").json()["changes"] == 4
    assert device.read(level) == [b"later"]
    assert device.page(behind)[0]["from_start"]
    assert refusal(device.compact(behind, b"w")) == (409, "stale")
    unknown = device.http.post("compact", json={"up_to": level, "pieces": ["0" * 32]})
    assert refusal(unknown) == (409, "stale")
    assert device.read(behind) == [b"x", b"y", b"z", b"later"]
    assert stored(engine, device) == len(b"xyzlaterw")


def test_a_full_copy_refuses_changes_and_can_be_compacted(device):
    cursor = [device.append(megabyte(number)) for number in range(6)][-1]["cursor"]
    assert refusal(device.http.post("changes", content=b"more")) == (507, "copy-full")
    assert device.compact(cursor, *map(megabyte, range(10, 15))).status_code == 200
    device.append(b"more")
    assert len(device.read()) == 6


def test_a_deleted_copy_is_erased_and_is_not_made_again(device, address, engine):
    device.append(b"secret")
    assert [device.end(why).status_code for why in ("key-changed", "moved")] == [204, 204]
    assert stored(engine, device) == 0
    for answer in (device.http.put("copy"), device.http.post("changes", content=b"late")):
        assert refusal(answer) == (410, "key-changed")
    assert refusal(Device(address).http.get("changes")) == (404, "no-copy")


def test_bad_requests_change_nothing(device, address):
    too_large = bytes(MOST_CHANGE_BYTES + 1)
    assert refusal(device.http.post("changes", content=too_large)) == (413, "too-large")
    for answer in (
        device.http.post("changes"),
        device.end("for fun"),
        device.compact(""),
        Device(address, "short").http.put("copy"),
    ):
        assert refusal(answer) == (400, "malformed")
    assert device.read() == []


def test_a_copy_lasts_400_days_from_its_last_use(address, engine):
    read, recent, old = devices = [Device(address).begin() for _ in range(3)]
    for device, days in zip(devices, (401, 399, 401), strict=True):
        device.append(b"work")
        aging = update(copy.copies).filter_by(name=name_of(device.proof))
        with engine.begin() as connection:
            connection.execute(aging.values(used=int(time.time()) - days * 86_400))
    read.read()
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, Copies(engine).clean()).result()
    assert read.read() == recent.read() == [b"work"]
    assert (refusal(old.http.get("copy")), stored(engine, old)) == ((404, "no-copy"), 0)


def test_writers_at_once_lose_nothing_and_a_listener_hears_of_it(device, address, database):
    with ExitStack() as stack:
        other = address
        if database.startswith("postgresql"):
            _, other = stack.enter_context(server_process("--database", database))
        news = stack.enter_context(connect(f"ws{other[4:]}sync/news", proxy=None))
        news.send(device.proof)
        assert json.loads(news.recv(5)) == {"cursor": ""}
        writers, bodies = [device, Device(other, device.proof)], [b"%d" % n for n in range(40)]
        with ThreadPoolExecutor(8) as threads:
            list(threads.map(lambda n: writers[n % 2].append(bodies[n]), range(40)))
        assert sorted(device.read()) == sorted(bodies)
        last = device.append(b"last")["cursor"]
        while json.loads(news.recv(5))["cursor"] != last:
            pass
        device.end()
        assert json.loads(news.recv(5)) == {"cursor": None}


@pytest.mark.release
def test_kills_lose_no_confirmed_change_and_leave_no_half_compaction(database, engine):
    rng, proof, confirmed = Random(1), "a" * 64, set()

    def numbers_in(device):
        return {int(word) for body in device.read() for word in body.split()[1:]}

    for _ in range(8):
        with server_process("--database", database) as (server, address):
            device = Device(address, proof).begin()
            held = numbers_in(device)
            assert confirmed <= held
            assert device.http.get("copy").json()["bytes"] == sum(map(len, device.read()))
            Timer(rng.uniform(0.1, 0.5), server.kill).start()
            with suppress(httpx.TransportError):
                while True:
                    held.add(number := max(held, default=0) + 1)
                    cursor = device.append(b"change %d" % number + b" " * 300_000)["cursor"]
                    confirmed.add(number)
                    halves = [sorted(held)[start::2] for start in (0, 1)]
                    pieces = (" ".join(map(str, [rng.random(), *half])) for half in halves)
                    device.compact(cursor, *pieces).raise_for_status()
            server.wait()
    assert len(confirmed) > 8
