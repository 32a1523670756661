import resource
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.classes.work import Teacher, write_all
from tests.rooms.conftest import _hang_up
from tests.rooms.players import HTTP
from tilenook.server.open_files import raise_file_limit
from tools.serving import TILENOOK, server_process

__all__ = ["_hang_up"]


@pytest.mark.parametrize(
    ("soft", "hard", "system", "expected"),
    [
        (256, resource.RLIM_INFINITY, 10_240, 10_240),
        (1024, 524_288, sys.maxsize, 65_536),
        (1024, 4096, sys.maxsize, 4096),
        (100_000, 100_000, sys.maxsize, 100_000),
    ],
)
def test_the_limit_is_raised_as_far_as_the_system_lets_it(
    monkeypatch, caplog, soft, hard, system, expected
):
    limits = [(soft, hard)]

    def set_limit(kind, pair):
        if pair[0] > system:
            raise ValueError
        limits.append(pair)

    monkeypatch.setattr(resource, "getrlimit", lambda kind: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    assert (raise_file_limit(), limits[-1]) == (expected, (expected, hard))
    assert ("ulimit" in caplog.text) == (expected == 4096)


@pytest.mark.release
def test_at_256_files_a_class_works_on_while_others_are_refused(tmp_path):
    command = ("sh", "-c", 'ulimit -n 256 && exec "$@"', "sh", *TILENOOK)
    options = "--database", f"sqlite:///{tmp_path}/rooms.db"
    with server_process(*options, command=command, stderr=subprocess.PIPE) as (server, address):
        teacher = Teacher(address, "\n".join(f"Pupil {a}{b}" for a in "abcde" for b in "fghijklm"))
        room = teacher.set("write", rows=3)
        pupils = [teacher.at_work(room, number) for number in range(1, 41)]
        with ExitStack() as crowd:
            place = "127.0.0.1", urlsplit(address).port
            silent = [crowd.enter_context(socket.create_connection(place, 8)) for _ in range(300)]
            # The 41 sockets leave room for 67 of them.
            assert {one.recv(12) for one in silent[70:]} == {b"HTTP/1.1 503"}
            with pytest.raises(InvalidStatus, match="503"):
                connect(f"{address.replace('http', 'ws')}rooms/{room}", proxy=None)
            assert [len(write_all(pupil)) for pupil in pupils] == [3] * 40
            # The crowd never says anything, and is sent away.
            deadline = time.monotonic() + 20
            while (answer := HTTP.get(f"{address}healthz")).status_code != 200:
                assert answer.text == "This server is full. Try again later."
                assert time.monotonic() < deadline
                time.sleep(0.2)
        server.terminate()
        at_start, when_full = server.stderr.read().splitlines()
    assert "allows only 256 open files" in at_start
    assert "connections are refused" in when_full
