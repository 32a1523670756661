"""What a host decides, what the server is left holding, and the cookie."""

import sys

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.sync.copies import Device, refusal
from tools.serving import server_process, tilenook_server

KEY = "THEKEYTHEKEYTHEKEYTHEKEY"


def test_with_no_sync_pages_are_not_offered_it():
    with tilenook_server("--no-sync") as address:
        assert 'name="sync"' not in httpx.get(address, trust_env=False).text
        assert Device(address).http.put("copy").status_code == 405


def test_a_server_that_fills_refuses_new_copies_before_those_that_it_has():
    with tilenook_server("--sync-space", "0.001") as address:
        early = Device(address).begin()
        early.append(b"a" * 850_000)
        assert refusal(Device(address).http.put("copy")) == (503, "server-full")
        early.begin().append(b"b" * 100_000)
        assert refusal(early.http.post("changes", content=b"c" * 100_000)) == (503, "server-full")
        assert len(early.read()) == 2
        early.end()
        Device(address).begin()


def test_only_new_copies_count_against_an_address():
    change = "from tilenook.sync import limits; limits.NEW_COPY_RATE = (2, 0)"
    command = [sys.executable, "-c", f"{change}; from tilenook.cli import main; main()"]
    with tilenook_server(command=command) as address:
        first, _ = Device(address).begin().begin(), Device(address).begin()
        assert refusal(Device(address).http.put("copy")) == (429, "too-fast")
        assert refusal(Device(address).end()) == (429, "too-fast")
        first.begin().append(b"work")


def test_the_cookie_is_handed_back_to_its_own_pages_and_is_written_nowhere(tmp_path):
    database = ("--database", f"sqlite:///{tmp_path}/rooms.db")
    with (tmp_path / "log").open("w") as log, server_process(*database, stderr=log) as (_, address):
        device = Device(address).begin()
        device.append(b"deleted bytes")
        device.end()
        http = device.http
        cookie = http.post("key/keep", json={"value": KEY}).headers["Set-Cookie"]
        assert cookie == f"tilenook={KEY}; HttpOnly; Max-Age=34560000; SameSite=strict"
        assert "Cookie" not in http.get("copy").request.headers
        for path in ("key/recall", "key/keep"):
            foreign = http.post(path, json={"value": "x"}, headers={"Origin": "http://other.test"})
            form = http.post(path, content='{"value": "x"}', headers={"Content-Type": "text/plain"})
            assert refusal(foreign) == refusal(form) == (403, "foreign-origin")
        with pytest.raises(InvalidStatus):
            connect(f"ws{address[4:]}sync/news", origin="http://other.test", proxy=None).recv(1)
        assert refusal(http.post("key/keep", json={"value": f"{KEY};"})) == (400, "malformed")
        recalled = http.post("key/recall", json={})
        assert (recalled.json(), recalled.headers["Set-Cookie"]) == ({"value": KEY}, cookie)
        http.post("key/keep", json={"value": None})
        assert http.post("key/recall", json={}).json() == {"value": None}
        written = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    for secret in (KEY, device.proof, "deleted bytes"):
        assert secret.encode() not in written
    assert not (tmp_path / "log").read_text()


def test_it_works_under_a_sub_path_whether_or_not_the_proxy_strips_it():
    with tilenook_server("--public-url", "https://example.org/games/") as address:
        device = Device(f"{address}games/").begin()
        device.append(b"work")
        assert Device(address, device.proof).read() == [b"work"]
        cookie = device.http.post("key/keep", json={"value": KEY}).headers["Set-Cookie"]
        assert cookie.startswith("__Secure-tilenook=")
        assert cookie.endswith("; Secure")
