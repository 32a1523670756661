"""A server that runs short refuses strangers first, and one address cannot make it run out."""

import sqlite3
import time
from contextlib import closing
from itertools import count, islice
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from tests.classes.people import post_class
from tests.classes.work import Teacher, score, write_all
from tests.rooms.conftest import _hang_up
from tests.rooms.lessons import deck_of
from tests.rooms.players import HTTP, Player, host_room, open_socket, post_room
from tests.rooms.test_durability import FIELD, flag, with_limits
from tests.sync.conftest import database
from tilenook.core.errors import TilenookError
from tilenook.database import disk
from tilenook.database.budget import Budget, Holder, Lease
from tilenook.database.opening import open_database
from tilenook.rooms.storage.schema import rooms
from tools.serving import server_process, tilenook_server

__all__ = ["_hang_up", "database"]

# Only a header names this address, which the server believes from loopback.
ELSEWHERE = {"X-Forwarded-For": "192.0.2.7"}


def post_deck(address, rows=300, headers=None):
    return post_room(address, headers, game="memory", way="race", setup=deck_of(rows))


def until_full(make, most=60):
    """Return how many were made before the first refusal."""
    for made in range(most):
        if (answer := make()).is_error:
            assert (answer.status_code, answer.json()["code"]) == (503, "server-full")
            return made
    pytest.fail("Nothing was refused.")


def fill(budget, holder):
    taken = 0
    while budget.allows(holder, 1):
        budget.take(holder, 1)
        taken += 1
    return taken


def hands_in(teacher, work):
    write_all(teacher.at_work(work, 1))
    return teacher.until(lambda: teacher.marks.get((work, 1), {}).get("done")).marks[work, 1]


def test_each_holder_leaves_room_for_the_next_and_strangers_leave_a_fifth():
    budget = Budget(1000)
    assert [fill(budget, Holder(number)) for number in range(3)] == [401, 200, 100]
    assert sum(fill(budget, Holder(number)) for number in range(3, 50)) == 99
    assert fill(budget, Holder(0, is_work=True)) == 140
    assert fill(budget, Holder("an established class", is_work=True)) == 55


def test_a_lease_returns_when_it_is_freed():
    budget = Budget(100)
    lease = Lease(budget, Holder(1))
    lease.take(70)
    with pytest.raises(TilenookError):
        budget.take(Holder(2), 70)
    del lease
    budget.take(Holder(2), 70)


def test_an_address_that_fills_the_disk_stops_neither_others_nor_its_own_class(database):
    options = "--database", database, "--room-space", "0.0006"
    with server_process(*options) as (server, address):
        teacher = Teacher(address)
        work = teacher.set("write", rows=3)
        assert until_full(lambda: post_deck(address)) > 5
        until_full(lambda: post_class(address), most=3)
        assert post_deck(address, headers=ELSEWHERE).status_code == 201
        assert score(hands_in(teacher, work)) == (True, 3, 3)
    server.wait()
    with server_process(*options) as (_, address):
        teacher.reconnect(address)
        until_full(lambda: post_deck(address), most=1)
        assert teacher.command("delete") is None or teacher.goodbye


def test_moves_count_and_a_full_server_still_deletes(tmp_path):
    options = "--database", f"sqlite:///{tmp_path}/rooms.db", "--room-space"
    with server_process(*options, "0.00006") as (_, address):
        teacher, host = Teacher(address), host_room(address, "mines", "together", FIELD)
        host.start()
        answers = (host.request("move", flag(number)).get("code") for number in count())
        assert "server-full" in islice(answers, 60)
    with server_process(*options, "0") as (_, address):
        teacher.reconnect(address)
        assert teacher.command("add", text="Di") == "server-full"
        assert teacher.command("erase", pupil=1) is None


def test_only_unused_rooms_are_deleted_to_make_space(tmp_path):
    options = "--database", f"sqlite:///{tmp_path}/rooms.db", "--room-space", "0.0004"
    with (
        server_process(*options, command=with_limits(POLL_SECONDS=0.05)) as (_, address),
        closing(sqlite3.connect(tmp_path / "rooms.db", isolation_level=None)) as base,
    ):
        teacher, played = Teacher(address), host_room(address, "mines", "together", FIELD)
        played.start()
        played.request("move", flag(1))
        others = post_deck(address, headers=ELSEWHERE).json()["code"]
        unused, recent = (post_deck(address).json()["code"] for _ in range(2))
        until_full(lambda: post_deck(address))
        base.execute("UPDATE rooms SET touched = touched - 3 * 3600 WHERE code != ?", [recent])
        time.sleep(0.1)
        assert post_deck(address).status_code == 201
        left = {room for (room,) in base.execute("SELECT room FROM facts")}
        assert left >= {f"class:{teacher.code}", played.code, others, recent}
        assert unused not in left


def test_a_budget_shrinks_to_fit_the_disk_and_old_classes_count_by_themselves(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(disk, "disk_usage", lambda path: SimpleNamespace(free=700))
    with open_database(f"sqlite:///{tmp_path}/rooms.db").connect() as connection:
        connection.exec_driver_sql("VACUUM")
        for code, made in (("old", 1), ("new", int(time.time()))):
            row = {"code": code, "touched": 1, "maker": 7, "made": made, "stored": 30}
            connection.execute(rooms.insert(), row)
        found = disk.measure(connection, rooms, rooms.c.code, most=10**9, spare=500)
    assert found == (260, {"old": 30, 7: 30})


def test_text_is_stored_at_its_own_size_and_read_back_whole(tmp_path):
    text = "\x7f" * 40 + "ж" * 40
    setup = deck_of(2, pairs=2)
    setup["deck"][0][0]["text"] = text
    with server_process("--database", f"sqlite:///{tmp_path}/rooms.db") as (_, address):
        host = host_room(address, "memory", "turns", setup)
        host.start()
        # Half a surrogate pair cannot be stored as it is.
        assert "code" not in host.request("move", {"kind": "flip", "card": 0}, "é\ud800")
        host.start(number=2)
        assert "code" not in host.request("move", {"kind": "flip", "card": 0}, "é\ud800", 1)
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as base:
        assert base.execute("SELECT count(*) FROM facts WHERE instr(body, ?)", [text]).fetchone()[0]


def test_open_rooms_and_uploads_share_the_memory_and_empty_rooms_give_way():
    with tilenook_server("--memory", "0.01") as address:
        teacher = Teacher(address)
        work = teacher.set("write", rows=3)
        assert post_deck(address, rows=30_000).status_code == 429
        codes = [post_deck(address, rows=2000).json()["code"] for _ in range(6)]
        opened = (HTTP.get(f"{address}rooms/{code}/about") for code in codes)
        assert until_full(lambda: next(opened)) >= 2
        assert score(hands_in(teacher, work)) == (True, 3, 3)
        time.sleep(2.1)
        assert Player(address, codes[-1]).seat == 1


def test_one_address_cannot_take_every_socket():
    with tilenook_server(command=with_limits(SOCKETS=20, SILENT_SOCKETS=3)) as address:
        teacher, host = Teacher(address), host_room(address, "mines", "together", FIELD)
        work = teacher.set("write", rows=3)
        assert [host.friend().refused for _ in range(8)] == [None] * 7 + ["server-full"]
        silent = [open_socket(address, host.code) for _ in range(4)]
        with pytest.raises(ConnectionClosed):
            silent[0].recv(5)
        assert host.friend(additional_headers=ELSEWHERE).refused is None
        assert score(hands_in(teacher, work)) == (True, 3, 3)
