"""Real servers are killed, starved and robbed of their database."""

import asyncio
import os
import socket
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from random import Random
from threading import Timer
from types import SimpleNamespace

import pytest
from sqlalchemy import event, inspect
from websockets.exceptions import ConnectionClosed

from tests.cli.commands import complaint
from tests.rooms.lessons import clear, host_lesson
from tests.rooms.players import OPEN_SOCKETS, Player, host_room
from tilenook.core import TilenookError
from tilenook.database import transactions
from tilenook.database.opening import open_database
from tilenook.mines.wire import Look
from tilenook.rooms.storage import schema, store
from tilenook.server import staff
from tilenook.sync import copy
from tools.services import find_program, postgres
from tools.serving import server_process, tilenook_server

KILLS = int(os.environ.get("KILLS", 8))
FIELD = {"width": 100, "height": 100, "mines": 9999}
FIXTURE = Path(__file__).parents[1] / "fixtures/version-1/rooms.sql"


def flag(number):
    return {"kind": "flag", "cell": divmod(number, 100), "on": True}


def with_limits(**limits):
    """The server's command, with some limits made small enough to reach."""
    change = f"from tilenook.rooms import limits; vars(limits).update({limits!r})"
    return [sys.executable, "-c", f"{change}; from tilenook.cli import main; main()"]


def flags_seen(player):
    return {100 * r + c for (r, c), look in player.view["region"].items() if look == Look.FLAGGED}


def joined(player, address):
    back = player.again(address)
    return back.until(lambda: back.view)


@pytest.mark.release
def test_kills_lose_and_double_no_confirmed_move(tmp_path):
    rng, database = Random(1), ("--database", f"sqlite:///{tmp_path}/rooms.db")
    with server_process(*database) as (_, address):
        player = host_room(address, "mines", "together", FIELD)
        player.start()
    confirmed, unanswered, numbers = set(), [], count()
    for _ in range(KILLS):
        with server_process(*database) as (server, address), OPEN_SOCKETS:
            player = joined(player, address)
            assert confirmed <= flags_seen(player) <= confirmed | set(unanswered)
            Timer(rng.uniform(0, 0.05), server.kill).start()
            try:
                for _ in range(20):
                    unanswered += [next(numbers) for _ in range(3 - len(unanswered))]
                    for number in unanswered:
                        player.send(kind="move", id=str(number), round=1, body=flag(number))
                    while unanswered:
                        # Made twice, a flag would be refused as being there already.
                        assert "code" not in player.reply_to(str(unanswered[0]))
                        confirmed.add(unanswered.pop(0))
            except ConnectionClosed:
                pass
            server.wait()
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as base:
        ids = [
            int(row[0])
            for row in base.execute("SELECT json_extract(body, '$.id') FROM facts WHERE log = '1'")
        ]
        everything = str(base.execute("SELECT * FROM facts").fetchall())
    assert len(ids) == len(set(ids)) > KILLS
    assert confirmed <= set(ids)
    assert player.token not in everything


@pytest.mark.release
def test_kills_across_a_lessons_rounds_lose_and_change_no_result(tmp_path):
    rng, database = Random(1), ("--database", f"sqlite:///{tmp_path}/rooms.db")
    command = with_limits(COUNTDOWN_MS=0)
    with server_process(*database, command=command) as (_, address):
        teacher = host_lesson(address, "class", rows=999)
        pupil = teacher.friend(name="Ana")
    # The rounds that the pupil saw won, and the lines that the teacher has read.
    won, read = set(), []

    def play_a_round():
        if pupil.view is None or pupil.view["standing"]["status"] == "over":
            number = pupil.round + 1
            teacher.command("start", round=number)
            pupil.until(lambda: pupil.round == number)
        try:
            clear(pupil)
        finally:
            if pupil.view["standing"]["status"] == "over":
                won.add(pupil.round)

    def come_back(address):
        nonlocal teacher, pupil, read
        teacher = teacher.again(address)
        teacher.until(lambda: teacher.room).command("lock", on=False)
        lines = teacher.request("results", {})["result"].splitlines()
        lines = [line for line in lines[1:] if '"Total"' not in line]
        assert lines[: len(read)] == read
        assert len(lines) >= len(won)
        assert all('"won"' in line for line in lines)
        read = lines
        pupil = pupil.again(address)
        pupil.until(lambda: pupil.view or (pupil.room and not pupil.room["round"]))
        for card in list(pupil.view["cards"].values()) if pupil.view else []:
            if card["state"] == "up":
                pupil.move("deselect", card=card["place"])

    for _ in range(KILLS):
        with server_process(*database, command=command) as (server, address), OPEN_SOCKETS:
            come_back(address)
            Timer(rng.uniform(0.05, 0.35), server.kill).start()
            with suppress(ConnectionClosed):
                for _ in range(5):
                    play_a_round()
            server.wait()
    assert read


def test_while_sqlite_is_locked_only_the_first_request_waits(tmp_path, monkeypatch):
    monkeypatch.setattr(transactions, "_BUSY_TIMEOUT_MS", 500)
    waits = []

    async def append_while_locked(kept):
        for number in range(3):
            with pytest.raises(transactions.StoreError):
                await kept.append("room", "1", number, "{}")

    engine = open_database(f"sqlite:///{tmp_path}/rooms.db")

    @event.listens_for(engine, "handle_error")
    def note_wait(context):
        waits.append(context.connection.info["wait"])

    with closing(sqlite3.connect(tmp_path / "rooms.db", isolation_level=None)) as base:
        base.execute("BEGIN IMMEDIATE")
        asyncio.run(append_while_locked(store.Store(engine)))
    assert waits == [500, 10, 10]


def test_when_the_store_fails_players_are_told_and_nobody_sees_the_move(tmp_path):
    with server_process("--database", f"sqlite:///{tmp_path}/rooms.db") as (_, address):
        host = host_room(address, "mines", "together", FIELD)
        guest = host.friend()
        host.start(guest)
        with closing(sqlite3.connect(tmp_path / "rooms.db", isolation_level=None)) as base:
            base.execute(
                "CREATE TRIGGER broken BEFORE INSERT ON facts BEGIN SELECT RAISE(FAIL, 'full'); END"
            )
            assert (
                host.request("move", flag(1))["code"]
                == guest.hears("trouble")["code"]
                == "store-failed"
            )
            base.execute("DROP TRIGGER broken")
        host.request("move", flag(2))
        guest.hears("patch")
        assert flags_seen(host) == flags_seen(guest) == {2}


def test_a_slow_reader_and_a_long_search_stall_nobody():
    with tilenook_server(command=with_limits(SOLVER_SECONDS=2, UNSENT_BYTES=1_000_000)) as address:
        dense = {"width": 1000, "height": 1000, "mines": 330_000, "no_guess": True}
        huge, small = (host_room(address, "mines", "together", setup) for setup in (dense, FIELD))
        for host in (huge, small):
            host._kit = lambda: SimpleNamespace(unfold=dict, patched=lambda view, patch: view)
            host.start()
        huge.send(kind="move", id="deal", round=1, body={"kind": "open", "cell": [5, 5]})
        assert [small.request("move", flag(number)).get("code") for number in range(20)] == [
            None
        ] * 20
        huge.send(kind="ping")
        assert huge.hears("ping")
        assert not [message for message in huge.heard if message.get("id") == "deal"]
        assert huge.reply_to("deal")["code"] == "solver-time"

        busy = host_room(address, "mines", "together", {**dense, "no_guess": False})
        busy._kit = huge._kit
        busy.options(helps=True)
        busy.friend(max_queue=1)
        busy.start()
        for turn in range(90):
            if turn > 2 and not busy.room["members"][1]["present"]:
                break
            assert busy.move("superman", on=turn % 2 == 0) is None
        busy.until(lambda: not busy.room["members"][1]["present"])


def test_idle_rooms_leave_memory_and_old_ones_are_deleted(tmp_path):
    database = "--database", f"sqlite:///{tmp_path}/rooms.db"
    quick = with_limits(POLL_SECONDS=0.05, IDLE_SECONDS=0.1, HOST_AWAY_SECONDS=0.1)
    with (
        server_process(*database, command=quick) as (_, address),
        closing(sqlite3.connect(tmp_path / "rooms.db", isolation_level=None)) as base,
    ):
        old, kept = (host_room(address, "mines", "together", FIELD) for _ in range(2))
        guest = kept.friend()
        kept.socket.close()
        old.socket.close()
        assert guest.until(lambda: guest.room and guest.room["host_away"]).command("claim") is None
        time.sleep(1)
        # Only a room that has left memory is read again, and so sees this.
        base.execute(
            "UPDATE facts SET body = replace(body, 'together', 'race') WHERE room = ?", [old.code]
        )
        back = old.again()
        assert back.until(lambda: back.room).room["way"] == "race"
        back.socket.close()
        time.sleep(0.2)
        base.execute("UPDATE rooms SET touched = touched - 31 * 86400 WHERE code = ?", [old.code])
    with (
        server_process(*database) as (_, address),
        closing(sqlite3.connect(tmp_path / "rooms.db")) as base,
    ):
        assert kept.again(address).seat == 0
        while base.execute("SELECT count(DISTINCT room) FROM facts").fetchone() != (1,):
            kept.again(address)
        assert old.again(address).refused == "no-room"


def test_the_first_released_database_opens_and_matches_the_schema(tmp_path):
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as base:
        base.executescript(FIXTURE.read_text("utf-8"))
        base.execute("UPDATE rooms SET touched = strftime('%s')")
        base.commit()
        (code,) = base.execute("SELECT code FROM rooms").fetchone()
    with server_process("--database", f"sqlite:///{tmp_path}/rooms.db") as (_, address):
        player = Player(address, code, "t" * 32)
        assert (player.seat, flags_seen(player.until(lambda: player.view))) == (1, {7})
    with open_database(f"sqlite:///{tmp_path}/new.db").connect() as connection:
        made = inspect(connection)
        others = (copy.copies, copy.changes, copy.bodies, staff._passes)
        tables = vars(schema) | {table.name: table for table in others}
        for name in set(made.get_table_names()) - {"alembic_version"}:
            assert [one["name"] for one in made.get_columns(name)] == tables[name].c.keys()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--database", "mysql://x"], "sqlite:///FILE"),
        (["--database", "sqlite:////no/such/folder/rooms.db"], "cannot be used"),
        (["--public-url", "games"], "--public-url"),
    ],
)
def test_bad_options_are_named(options, cause):
    assert cause in complaint("serve", "--port", 0, "--no-browser", *options)


@pytest.mark.parametrize("url", ["ada:hush@127.0.0.1:{}/a", "ada@127.0.0.1:{}/a?password=hush"])
def test_a_database_that_cannot_be_reached_is_named_without_its_password(url):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(TilenookError, match="cannot be used") as raised:
            open_database(f"postgresql://{url.format(deaf.getsockname()[1])}")
    assert "hush" not in str(raised.value)


def two_servers(stack, url):
    """Start them at the same moment, on a database that has no tables yet."""
    with ThreadPoolExecutor() as threads:
        return list(
            threads.map(lambda _: stack.enter_context(server_process("--database", url)), "ab")
        )


def test_servers_that_start_at_once_and_hear_nothing_of_each_other_still_agree(tmp_path):
    with ExitStack() as stack:
        (_, first), (_, second) = two_servers(stack, f"sqlite:///{tmp_path}/rooms.db")
        host = host_room(first, "mines", "together", FIELD)
        host.start()
        guest = host.friend(second)
        guest.until(lambda: guest.view)
        assert host.move("flag", cell=[0, 0], on=True) is None
        # Illegal by what the second server knows, until it looks.
        assert guest.move("flag", cell=[0, 0], on=False) is None
        assert host.move("flag", cell=[0, 1], on=True) is None
        assert flags_seen(host) == {1}


@pytest.mark.skipif(not find_program("initdb"), reason="PostgreSQL could not be installed")
def test_two_servers_share_rooms_through_a_kill_and_a_restart_of_postgresql():
    with postgres() as database, ExitStack() as stack:
        (doomed, first), (_, second) = two_servers(stack, database.url)
        host = host_room(first, "mines", "together", FIELD)
        guest = host.friend(second)
        host.start(guest)
        host.until(lambda: [one["present"] for one in host.room["members"]] == [True, True])
        for number in range(0, 40, 2):
            for offset, player in enumerate((host, guest)):
                player.send(kind="move", id=str(number), round=1, body=flag(number + offset))
            assert [player.reply_to(str(number)).get("code") for player in (host, guest)] == [
                None
            ] * 2
        guest.send(kind="cursor", cell=[1, 1])
        assert host.hears("cursor")["seat"] == 1

        pairs = host_room(first, "memory", "turns", {"pairs": 2})
        onlooker = pairs.friend(second)
        onlooker.command("watch", on=True)
        pairs.options(computers=["perfect"])
        pairs.start(onlooker)
        pairs.request("skip", 0)
        assert (
            onlooker.until(lambda: onlooker.view["standing"]["moves"]).view["standing"]["moves"]
            == 1
        )

        database.stop()
        assert host.request("move", flag(99))["code"] == "store-failed"
        database.start()
        assert "code" not in host.request("move", flag(40))
        guest.until(lambda: flags_seen(guest) == set(range(41)))
        host.send(kind="move", id="last", round=1, body=flag(41))
        doomed.kill()
        host = joined(host, second)
        assert "code" not in host.request("move", flag(41), "last")
        assert flags_seen(host.until(lambda: 41 in flags_seen(host))) == set(range(42))
        assert host.seat == 0
