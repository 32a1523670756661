import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import inspect

from tests.classes.people import TEST, new_class
from tests.classes.test_erasing import all_rows, leave_traces
from tests.cli.commands import complaint, tilenook
from tests.rooms.lessons import deck_of
from tests.rooms.test_pictures import URLS
from tilenook.core.errors import TilenookError
from tilenook.database import backups
from tilenook.database.backups import back_up, restore
from tilenook.database.opening import engine_for, migrate, open_database
from tilenook.rooms.storage.store import Store
from tools.services import find_program, postgres
from tools.serving import server_process


def rows_of(url):
    return {table: set(rows) for table, rows in all_rows(url).items()}


def add_room(url, code):
    engine = open_database(url)
    asyncio.run(Store(engine).create(code, {"kind": "founded"}, {}, lasting=False))
    engine.dispose()


@pytest.fixture
def backup(tmp_path):
    add_room(url := f"sqlite:///{tmp_path}/rooms.db", "first")
    back_up(url, tmp_path / "backup")
    return tmp_path / "backup"


@pytest.mark.release
@pytest.mark.skipif(not find_program("initdb"), reason="PostgreSQL is not installed")
def test_a_school_moves_to_postgresql_and_back_with_its_servers_running(tmp_path):
    first, last, file = f"sqlite:///{tmp_path}/a.db", f"sqlite:///{tmp_path}/b.db", tmp_path / "f"
    with server_process("--database", first) as (_, address):
        teacher, setup = new_class(address, "Zoë\nمريم"), deck_of(3)
        setup["deck"][0][0] = {"text": "a hedgehog", "picture": URLS[5]}
        teacher.set_work(setup=setup)
        leave_traces(teacher, "Zoë", test := teacher.set_work(**TEST))
        mark = teacher.until(lambda: teacher.marks.get((test, 1), {}).get("done")).marks[test, 1]
        said = tilenook("backup", file, "--database", first).stdout
        assert said == f"Wrote {file} (rooms: 2, classes: 1, synced copies: 1)\n"
        original = rows_of(first)
    with postgres() as second, server_process("--database", second.url) as (_, address):
        assert tilenook("restore", file, "--database", second.url).returncode == 0
        assert rows_of(second.url) == original
        assert tilenook("backup", file, "--database", second.url).returncode == 0
        teacher = teacher.again(address)
        assert (teacher.names(), teacher.marks[test, 1]) == (["Zoë", "مريم"], mark)
        leave_traces(teacher, "مريم", test)
    assert tilenook("restore", file, "--database", last).returncode == 0
    assert rows_of(last) == original


def test_a_backup_is_of_one_moment_and_has_every_table(database, tmp_path, monkeypatch):
    add_room(database, "early")
    before, batches_of = rows_of(database), backups._batches_of

    def be_overtaken(source, table):
        yield from batches_of(source, table)
        with ThreadPoolExecutor() as thread:
            thread.submit(add_room, database, f"after {table.name}").result()

    with monkeypatch.context() as patch:
        patch.setattr(backups, "_batches_of", be_overtaken)
        back_up(database, tmp_path / "backup")
    assert (tmp_path / "backup").stat().st_mode & 0o077 == 0
    restore(restored := f"sqlite:///{tmp_path}/new.db", tmp_path / "backup")
    assert rows_of(restored) == before
    if database.startswith("postgresql"):
        # A restore would not set a sequence's next value.
        engine = engine_for(database)
        assert inspect(engine).get_sequence_names() == []
        engine.dispose()


def test_an_older_database_is_upgraded_only_where_it_is_restored(tmp_path):
    with engine_for(old := tmp_path / "old.db").connect() as connection:
        migrate(connection, "0002")
        connection.exec_driver_sql("INSERT INTO rooms VALUES ('old', 5)")
        connection.commit()
    stored = old.read_bytes()
    back_up(f"sqlite:///{old}", file := tmp_path / "what? 100%")
    backed_up = file.read_bytes()
    restore(new := f"sqlite:///{tmp_path}/new.db", file)
    assert [(row.code, row.lasting) for row in all_rows(new)["rooms"]] == [("old", False)]
    assert (old.read_bytes(), file.read_bytes()) == (stored, backed_up)


def test_nothing_but_an_earlier_backup_is_written_over(backup, tmp_path):
    url = f"sqlite:///{tmp_path}/rooms.db"
    add_room(url, "second")
    assert "not empty" in complaint("restore", backup, "--database", url)
    assert back_up(url, backup).rooms == 2
    (tmp_path / "notes").write_text("mine")
    add_room(f"sqlite:///{backup}", "served from the backup")
    for name in ("rooms.db", "notes", "backup"):
        with pytest.raises(TilenookError, match="is not a backup"):
            back_up(url, tmp_path / name)


def test_a_mistyped_database_leaves_the_last_backup(backup, tmp_path):
    (tmp_path / "empty.db").touch()
    stored, files = backup.read_bytes(), set(tmp_path.glob("*.db"))
    for name, reason in ("room.db", "no database at"), ("empty.db", "never been used"):
        with pytest.raises(TilenookError, match=reason):
            back_up(f"sqlite:///{tmp_path}/{name}", backup)
    assert (backup.read_bytes(), set(tmp_path.glob("*.db"))) == (stored, files)


def test_a_damaged_or_newer_backup_is_refused(backup, tmp_path):
    whole, url = backup.read_bytes(), f"sqlite:///{tmp_path}/new.db"
    with closing(sqlite3.connect(backup)) as base, base:
        base.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(TilenookError, match="newer version"):
        restore(url, backup)
    for damaged in b"", b"Ana,Ben", whole[:-5000], whole[:4096] + bytes(len(whole) - 4096):
        backup.write_bytes(damaged)
        with pytest.raises(TilenookError, match="or is damaged"):
            restore(url, backup)
    assert not (tmp_path / "new.db").exists()


def test_a_restore_that_is_cut_off_leaves_nothing(backup, tmp_path, monkeypatch):
    copy_rows, url = backups._copy_rows, f"sqlite:///{tmp_path}/new.db"

    def be_cut_off(source, target):
        copy_rows(source, target)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(backups, "_copy_rows", be_cut_off)
        with pytest.raises(KeyboardInterrupt):
            restore(url, backup)
    assert restore(url, backup).rooms == 1
