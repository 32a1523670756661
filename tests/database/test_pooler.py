"""Servers behind PgBouncer in transaction mode."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from select import select

import pytest

from tests.classes.work import Teacher, score, write_all
from tilenook.database.backups import back_up
from tilenook.database.opening import open_database
from tools.services import find_program, pgbouncer, postgres
from tools.serving import server_process

pytestmark = [
    pytest.mark.release,
    pytest.mark.skipif(not find_program("pgbouncer"), reason="PgBouncer is not installed"),
]


def test_a_statement_may_be_repeated_in_whichever_session_is_free():
    with postgres() as database, pgbouncer(database) as url:
        engine, sessions = open_database(url), set()
        # The pooler opens its three sessions only when all are needed at once.
        with engine.begin() as first, engine.begin() as second, engine.begin() as third:
            for connection in first, second, third:
                connection.exec_driver_sql("SELECT 1")
        engine.dispose()
        for number in range(120):
            with engine.begin() as connection:
                write = "INSERT INTO wrong_guesses VALUES (%s, 0) RETURNING pg_backend_pid()"
                sessions.add(connection.exec_driver_sql(write, (str(number),)).scalar())
        engine.dispose()
    assert len(sessions) == 3


def test_a_class_works_and_a_server_that_cannot_listen_says_so(tmp_path):
    with (
        postgres() as database,
        pgbouncer(database) as url,
        server_process("--database", url, stderr=subprocess.PIPE) as (server, address),
    ):
        teacher = Teacher(address, "Ana\nBo\nCy\nDi\nEd\nFlo")
        room = teacher.set("write", rows=10, pairs=10)
        pupils = [teacher.at_work(room, number) for number in range(1, 7)]
        with ThreadPoolExecutor(6) as threads:
            assert list(map(len, threads.map(write_all, pupils))) == [10] * 6
        assert {score(teacher.mark(room, number)) for number in range(1, 7)} == {(True, 10, 10)}
        assert back_up(url, tmp_path / "backup") == (1, 1, 0)
        assert select([server.stderr], [], [], 10)[0]
        server.terminate()
        (warning,) = server.stderr.read().splitlines()
    assert "LISTEN hears nothing" in warning
    assert "TILENOOK_LISTEN_DATABASE" in warning


def test_two_servers_hear_each_other_through_a_direct_address():
    with postgres() as database, pgbouncer(database) as url:
        launch = {
            "env": {**os.environ, "TILENOOK_LISTEN_DATABASE": database.url},
            "stderr": subprocess.PIPE,
        }
        with (
            server_process("--database", url, **launch) as (server, first),
            server_process("--database", url, **launch) as (_, second),
        ):
            teacher = Teacher(first)
            room = teacher.set("write", rows=3)
            # Polls are further apart than a reader waits, so they cannot bring all three.
            for number in (1, 2, 3):
                write_all(teacher.at_work(room, number, address=second))
                teacher.until(lambda n=number: teacher.marks.get((room, n), {}).get("done"))
            server.terminate()
            assert server.stderr.read() == ""
