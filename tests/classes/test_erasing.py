"""What is deleted for good is in no row of any table, and in no byte of SQLite's files."""

import asyncio
import time
from pathlib import Path
from threading import Event

import pytest
from sqlalchemy import inspect, text

from tests.classes.people import TEST, new_class, new_token
from tests.classes.work import write, write_all
from tests.rooms.lessons import deck_of
from tests.rooms.local_server import local_hub, local_server
from tests.rooms.test_pictures import DATA, URLS
from tests.sync.copies import Device
from tilenook.classes import stored
from tilenook.classes.codes import proof_of
from tilenook.core.errors import TilenookError
from tilenook.database.opening import open_database
from tilenook.database.transactions import StoreError
from tilenook.rooms import limits
from tilenook.rooms.codes import new_code
from tilenook.rooms.lobby.lobby import key_of
from tilenook.rooms.storage import store
from tilenook.rooms.storage.log import Log


def all_rows(url):
    engine = open_database(url)
    with engine.connect() as connection:
        rows = {
            table: connection.execute(text(f"SELECT * FROM {table}")).all()
            for table in inspect(connection).get_table_names()
        }
    engine.dispose()
    return rows


def found_in(url, traces):
    files = Path(url.removeprefix("sqlite:///")).parent.glob("*") if "sqlite" in url else ()
    everything = b"".join(map(Path.read_bytes, files))
    for rows in all_rows(url).values():
        for row in rows:
            everything += b" ".join(one if type(one) is bytes else str(one).encode() for one in row)
    return [one for one in traces if (one if type(one) is bytes else one.encode()) in everything]


def leave_traces(teacher, name, room, address=None, has_sync=True):
    """Let a pupil type in a test and keep a copy, and return all that would give them away."""
    pupil, typed, copied = teacher.pupil(name, address), new_token(), new_token().encode()
    write_all(pupil.enter(room), q0=typed)
    sync_key, code = pupil.view["sync_key"], pupil.view["me"]["code"].replace("-", "")
    if has_sync:
        Device(pupil.address, proof_of(sync_key)).begin().append(copied)
    return [name, code, pupil.token, sync_key, typed, *[copied] * has_sync]


def test_an_erased_pupil_leaves_nothing_and_the_others_lose_nothing(servers, database):
    teacher = new_class(servers[0], "Anastasia\nBartholomew")
    room = teacher.set_work(**TEST)
    teacher.command("add", text="Anushka")
    hers = [one for name in ("Anastasia", "Anushka") for one in leave_traces(teacher, name, room)]
    his = leave_traces(teacher, "Bartholomew", room, servers[1])
    teacher.command("rename", pupil=1, name="Nastenka")
    teacher.command("new-code", pupil=1)
    pupil = teacher.pupil("Nastenka", servers[1])
    assert write(playing := pupil.enter(teacher.set_work(**TEST)), "half-played") is None
    hers += ["Nastenka", pupil.token, "half-played"]
    assert found_in(database, hers + his) == hers + his

    teacher.command("merge", pupil=3, into=1)
    assert teacher.command("erase", pupil=1) is None
    assert pupil.sent_away() == playing.hears("goodbye")["code"] == "unknown-token"
    assert found_in(database, [*hers, key_of(hers[8]), *his]) == his
    rows = all_rows(database)
    assert {row.log for row in rows["facts"] if row.room == room} == {"lobby", "rounds/2", "1/2"}
    assert [row.pupil for row in rows["summaries"] if row.room == room] == [2]
    assert list(teacher.marks) == [(room, 2)]
    assert Device(servers[1], proof_of(hers[3])).http.put("copy").status_code == 410


def test_deleted_work_and_a_deleted_class_leave_nothing(servers, database):
    before = all_rows(database)
    teacher = new_class(servers[0], "Wilhelmina", name="Year seven French")
    teacher.command("invite", name="Mr Okafor", token=new_token())
    setup = deck_of(3)
    setup["deck"][0][0] = {"text": "a hedgehog", "picture": URLS[5]}
    first, test = teacher.set_work(setup=setup), teacher.set_work(**TEST, title="Autumn test")
    traces = [*leave_traces(teacher, "Wilhelmina", test), "Year seven", "Okafor", "Autumn test"]
    pupil = teacher.pupil("Wilhelmina", servers[1])
    playing, finished, deck = pupil.enter(first), pupil.enter(test), ["a hedgehog", DATA[5][:1000]]
    assert found_in(database, traces + deck) == traces + deck

    teacher.command("delete-work", room=first)
    assert playing.hears("goodbye")["code"] == "deleted"
    assert found_in(database, traces + deck) == traces

    teacher.command("delete")
    assert teacher.goodbye == pupil.sent_away() == "deleted"
    assert finished.hears("goodbye")["code"] in ("deleted", "no-class")
    assert found_in(database, traces) == []
    after = all_rows(database)
    # An earlier test's class notes at its next poll that it has been tidied, which may be now.
    earlier = {row.code for row in before["rooms"]}
    for table in ("facts", "summaries", "room_pictures"):
        assert [row for row in after[table] if row.room not in earlier] == []
    for table in ("pictures", "copy_changes", "copy_bodies"):
        assert len(after[table]) <= len(before[table])
    assert pupil.again().goodbye == "no-class"


@pytest.mark.parametrize("is_overtaken", [False, True])
def test_a_server_that_has_not_heard_of_a_deletion_adds_no_fact(
    database, monkeypatch, is_overtaken
):
    """The fact comes after the deletion, or between its erasing and its commit."""
    engine, code = open_database(database), new_code()
    erase, erased = store._erase, Event()

    def erase_and_linger(*arguments):
        erase(*arguments)
        erased.set()
        time.sleep(0.3 * is_overtaken)

    class Unaware:
        async def apply(self, facts):
            pass

        async def decide(self):
            return {"kind": "late"}

    async def scenario(first, second, room):
        await first.create(code, {"kind": "founded"}, {}, lasting=False)
        log = Log(second, code, store.LOBBY, room.apply, lambda: None)
        await log.catch_up()
        deleting = asyncio.create_task(first.delete(code))
        await (asyncio.to_thread(erased.wait, 8) if is_overtaken else deleting)
        with pytest.raises(TilenookError, match="has been deleted"):
            await log.append(room.decide, 10)
        await deleting

    monkeypatch.setattr(store, "_erase", erase_and_linger)
    asyncio.run(scenario(store.Store(engine), store.Store(engine), Unaware()))
    engine.dispose()
    assert [row for row in all_rows(database)["facts"] if row.room == code] == []


@pytest.mark.parametrize("command", [{"kind": "erase", "pupil": 3}, {"kind": "delete"}])
def test_a_deletion_that_was_cut_off_is_finished_by_the_next_server(tmp_path, monkeypatch, command):
    def fail(*arguments, **named):
        raise StoreError

    url, hub = f"sqlite:///{tmp_path}/rooms.db", local_hub(tmp_path)
    with local_server(tmp_path, hub) as address, monkeypatch.context() as patch:
        teacher = new_class(address, "Ana\nBen\nCleopatra")
        traces = leave_traces(teacher, "Cleopatra", teacher.set_work(**TEST), has_sync=False)
        patch.setattr(stored, "erase_row", fail)
        patch.setattr(hub.store, "delete", fail)
        assert teacher.command(**command) == "store-failed"
        assert "Cleopatra" in found_in(url, traces)
    with local_server(tmp_path) as address:
        again = teacher.again(address)
        assert found_in(url, traces) == []
    if command["kind"] == "erase":
        # This server reads the log as it was written again.
        with local_server(tmp_path) as address:
            again = teacher.again(address)
            again.command("add", text="Dev")
            assert [(one["id"], one["name"]) for one in again.view["pupils"]] == [
                (1, "Ana"),
                (2, "Ben"),
                (4, "Dev"),
            ]
    else:
        assert again.goodbye == "no-class"


def test_a_move_that_was_on_its_way_is_erased_too(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "POLL_SECONDS", 0.3)
    url, hub = f"sqlite:///{tmp_path}/rooms.db", local_hub(tmp_path)
    erase_row, late = stored.erase_row, ["a late answer"]

    def erase_and_be_overtaken(connection, **named):
        erase_row(connection, **named)
        if late:
            connection.exec_driver_sql(
                "INSERT INTO facts VALUES (?, '1/1', 4, ?)", (room, late.pop())
            )

    monkeypatch.setattr(stored, "erase_row", erase_and_be_overtaken)
    with local_server(tmp_path, hub) as address:
        teacher = new_class(address)
        room = teacher.set_work(**TEST)
        teacher.command("erase", pupil=1)
        deadline = time.monotonic() + 8
        while not found_in(url, ['"tidied"']):
            assert time.monotonic() < deadline
            time.sleep(0.1)
    assert (late, found_in(url, ["a late answer"])) == ([], [])


def test_work_is_kept_as_long_as_its_class(tmp_path):
    url, hub = f"sqlite:///{tmp_path}/rooms.db", local_hub(tmp_path)
    with local_server(tmp_path, hub) as address:
        used, unused, planned = (new_class(address) for _ in range(3))
        kept = {used.set_work(), planned.set_work(), planned.set_work(closes_at=10**13)}
        traces = leave_traces(unused, "Ana", unused.set_work(**TEST), has_sync=False)[1:]
    with hub.store.engine.begin() as connection:
        aging = text("UPDATE rooms SET touched = touched - :age WHERE code != :used")
        age = (limits.LASTING_KEPT_DAYS + 1) * 86_400
        connection.execute(aging, {"age": age, "used": f"class:{used.code}"})
    asyncio.run(hub.store.delete_idle())
    rows = all_rows(url)
    assert {row.code for row in rows["rooms"]} == {
        *kept,
        f"class:{used.code}",
        f"class:{planned.code}",
    }
    assert (rows["summaries"], [one for one in traces if one in str(rows)]) == ([], [])
