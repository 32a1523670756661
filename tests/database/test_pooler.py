"""Servers behind PgBouncer in transaction mode."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from select import select

import pytest

from tests.classes.work import Teacher, score, write_all
from tilenook.database.backups import back_up
from tools.services import find_program, pgbouncer, postgres
from tools.serving import server_process

pytestmark = [
    pytest.mark.release,
    pytest.mark.skipif(not find_program("pgbouncer"), reason="PgBouncer is not installed"),
]


def test_no_write_fails_and_a_server_that_cannot_listen_says_so(tmp_path):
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
