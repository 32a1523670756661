import sqlite3
import time
from contextlib import closing

import pytest

from tests.classes.people import new_class
from tests.rooms.players import HTTP
from tests.sync.copies import Device
from tools.serving import server_process


@pytest.mark.release
def test_keep_days_is_what_pages_are_told_and_what_is_done(tmp_path):
    options = "--database", f"sqlite:///{tmp_path}/rooms.db", "--keep-days", "90"
    with server_process(*options) as (_, address):
        old, recent = new_class(address), new_class(address)
        Device(address).begin().append(b"revision")
        assert old.view["kept_days"] == 90
        assert '<meta name="sync" content="90" />' in HTTP.get(address).text
    with closing(sqlite3.connect(tmp_path / "rooms.db", isolation_level=None)) as base:
        for teacher, days in (old, 91), (recent, 89):
            aging = "UPDATE rooms SET touched = touched - ? WHERE code = ?"
            base.execute(aging, (days * 86_400, f"class:{teacher.code}"))
        base.execute("UPDATE copies SET used = used - 91 * 86400")
        with server_process(*options):
            deadline = time.monotonic() + 10
            left = "SELECT code FROM rooms UNION ALL SELECT name FROM copies"
            while base.execute(left).fetchall() != [(f"class:{recent.code}",)]:
                assert time.monotonic() < deadline
                time.sleep(0.05)
