"""A room's pictures are stored once, travel by name, and are fetched only from within it."""

import sqlite3
import time
from base64 import b64encode
from contextlib import closing
from hashlib import sha256

import httpx
import pytest

from tests.classes.work import Teacher
from tests.rooms.lessons import clear, deck_of, pick
from tests.rooms.local_server import local_server
from tests.rooms.players import host_room, post_room
from tilenook.rooms import limits

DATA = [bytes([number]) * 5000 for number in range(6)]
NAMES = [f"sha256:{sha256(data).hexdigest()}" for data in DATA]
URLS = [f"data:image/webp;base64,{b64encode(data).decode()}" for data in DATA]
PICTURES = dict(zip(NAMES, URLS, strict=True))


@pytest.fixture
def address(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "COUNTDOWN_MS", 0)
    with local_server(tmp_path) as address:
        yield address


def deck_with(pictures):
    setup = deck_of(6)
    for pair, picture in zip(setup["deck"], pictures, strict=False):
        pair[0]["picture"] = picture
    return setup


def host_with(address, names):
    host = host_room(address, "memory", "race", deck_with(names), use="class", pictures=PICTURES)
    return host.until(lambda: host.room)


def pupil_with(address, names):
    teacher = Teacher(address)
    setup = deck_with(names)
    setup["deck"][3:] = []
    return teacher.at_work(teacher.set_work(setup=setup, pictures=PICTURES), 1)


def stored(folder, query):
    with closing(sqlite3.connect(folder / "rooms.db")) as base:
        return [row[0] for row in base.execute(query)]


@pytest.mark.parametrize("faces", [NAMES, URLS])
def test_a_pupil_is_sent_names_and_fetches_the_pictures(address, tmp_path, faces):
    pupil = pupil_with(address, faces)
    clear(pupil.until(lambda: pupil.view))
    assert pupil.pictures == sorted(NAMES[:3]) != NAMES[:3]
    assert NAMES[0] in str(pupil.request("own-game")["result"])
    assert "data:" not in str([pupil.heard, stored(tmp_path, "SELECT body FROM facts")])
    got = pupil.fetch(NAMES[0])
    assert (got.content, got.headers["content-type"]) == (DATA[0], "image/webp")
    assert got.headers["cache-control"] == "private, max-age=31536000, immutable"
    assert got.headers["x-content-type-options"] == "nosniff"


def test_only_a_seat_in_its_room_gets_a_picture(address):
    teacher, other = host_with(address, NAMES[:1]), host_with(address, NAMES[1:])
    pupil = teacher.friend(name="Ana")
    assert pupil.fetch(NAMES[1]).status_code == pupil.fetch("nonsense").status_code == 404
    assert pupil.fetch(NAMES[1], other.code).status_code == 403
    teacher.command("remove", seat=pupil.seat)
    assert (pupil.fetch(NAMES[0]).status_code, teacher.fetch(NAMES[0]).status_code) == (403, 200)


@pytest.mark.parametrize(
    "pictures", [{}, {NAMES[0]: URLS[1]}, {NAMES[0]: "data:image/svg+xml;base64,AAAA"}]
)
def test_a_name_needs_its_own_picture_even_if_another_room_has_it(address, pictures):
    host_with(address, NAMES)
    setup = deck_with(NAMES[:1])
    made = post_room(address, game="memory", way="race", setup=setup, pictures=pictures)
    assert (made.status_code, made.json()["code"]) == (400, "bad-setup")


def test_a_picture_is_stored_once_and_goes_with_its_last_room(address, tmp_path):
    first, second = host_with(address, NAMES[:2]), host_with(address, [])
    deck = {"setup": deck_with(NAMES[1:3]), "title": "", "pictures": PICTURES}
    asked = {"protocol": 3, "token": second.token, **deck}
    httpx.post(f"{address}rooms/{second.code}/deck", json=asked, trust_env=False)
    for host, left in [(first, DATA[:3]), (second, DATA[1:3])]:
        assert stored(tmp_path, "SELECT data FROM pictures ORDER BY data") == left
        assert host.fetch(NAMES[1]).content == DATA[1]
        host.send(kind="command", id="", command={"kind": "delete"})
        host.hears("goodbye")
    assert stored(tmp_path, "SELECT name FROM pictures UNION SELECT name FROM room_pictures") == []


def test_homework_does_not_count_the_wait_for_pictures(address, monkeypatch):
    pupil, real_time = pupil_with(address, NAMES), time.time
    pupil.until(lambda: pupil.view)
    for seconds in (40, 80):
        monkeypatch.setattr("tilenook.rooms.work.time", lambda late=seconds: real_time() + late)
        assert "code" not in pupil.request("ready")
        if seconds == 40:
            pick(pupil, "q0", "a0")
    clear(pupil)
    # Only the wait before the first move is forgiven.
    assert 40_000 <= pupil.room["time_ms"] < 60_000
