"""A lesson that is given to a class knows its pupils by the register, and stores no name."""

import json
import secrets
import sqlite3
from contextlib import closing

import httpx
import pytest
from websockets.sync.client import connect

from tests.rooms.lessons import clear, deck_of, pick
from tests.rooms.local_server import local_server
from tests.rooms.players import OPEN_SOCKETS, Player, post_room
from tilenook.rooms import limits
from tilenook.rooms.wire import PROTOCOL


class School:
    """A class of three, and a lesson that its teacher has opened."""

    def __init__(self, address):
        self.address, self.key = address, secrets.token_hex(20)
        pupils = "Quilla\nXanthe\nZebedee"
        asked = {"protocol": PROTOCOL, "token": self.key, "name": "7b", "pupils": pupils}
        self.code = self.post("classes", asked)["code"]
        self.page, view = self.class_page(self.key)
        self.rows = {row["name"]: row for row in view["pupils"]}
        self.teacher = Player(address, self.open_lesson(self.key).json()["code"], self.key)

    def post(self, path, body):
        return httpx.post(self.address + path, json=body, trust_env=False).json()

    def open_lesson(self, token):
        lesson = {"game": "memory", "way": "race", "use": "class", "title": "Pets"}
        return post_room(
            self.address, **lesson, setup=deck_of(3), class_code=self.code, token=token
        )

    def class_page(self, token):
        url = f"{self.address.replace('http', 'ws')}classes/{self.code}"
        page = OPEN_SOCKETS.enter_context(connect(url, proxy=None, max_queue=None))
        page.send(json.dumps({"kind": "hello", "protocol": PROTOCOL, "token": token}))
        return page, json.loads(page.recv(timeout=10))

    def command(self, kind, **fields):
        command = {"kind": kind, **fields}
        self.page.send(
            json.dumps({"kind": "command", "id": secrets.token_hex(8), "command": command})
        )
        while json.loads(self.page.recv(timeout=10))["kind"] not in ("reply", "goodbye"):
            pass

    def token_of(self, name):
        asked = {"kind": "code", "code": self.rows[name]["code"]}
        return self.post(f"classes/{self.code}/join", asked)["token"]

    def seat(self, name):
        return self.teacher.friend(token=self.token_of(name), name="Rude")

    def shows(self, *names):
        def shown():
            return [one["name"] for one in (self.teacher.room or {}).get("members", [])[1:]]

        self.teacher.until(lambda: shown() == list(names))


@pytest.fixture
def school(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "COUNTDOWN_MS", 0)
    with local_server(tmp_path) as address, OPEN_SOCKETS:
        yield School(address)


def stored(folder, room):
    with closing(sqlite3.connect(folder / "rooms.db")) as base:
        return base.execute("SELECT log, body FROM facts WHERE room = ?", [room]).fetchall()


def test_pupils_sit_under_their_register_names(school, tmp_path):
    teacher, token = school.teacher, school.token_of("Zebedee")
    assert school.class_page(token)[1]["lesson"]["room"] == teacher.code
    assert school.open_lesson(token).json()["code"] == "not-host"
    assert teacher.friend(name="Stranger").refused == "unknown-token"
    zebedee = school.seat("Zebedee")
    school.shows("Zebedee")
    assert zebedee.command("rename", name="Rude") == "not-offered"
    school.command("rename", pupil=school.rows["Zebedee"]["id"], name="Zeb")
    school.shows("Zeb")
    assert not any(name in str(stored(tmp_path, teacher.code)) for name in ("Zeb", "Rude"))
    with local_server(tmp_path) as restarted:
        back = zebedee.again(restarted)
        assert back.until(lambda: back.room).room["me"] == {"seat": 1, "name": "Zeb"}

    school.command("new-code", pupil=school.rows["Zebedee"]["id"])
    assert zebedee.hears("goodbye")["code"] == zebedee.again().refused == "new-code"
    school.rows["Zebedee"] = school.class_page(school.key)[1]["pupils"][2]
    assert school.seat("Zebedee").seat == zebedee.seat


def test_erasing_takes_a_pupils_play_out_of_lessons_and_nobody_elses(school, tmp_path):
    teacher = school.teacher
    # Each has the seat whose number is the other's id.
    xanthe, quilla = school.seat("Xanthe"), school.seat("Quilla")
    teacher.command("start", round=1)
    pick(quilla.until(lambda: quilla.view), "q0", "a1")
    assert clear(quilla) == clear(xanthe.until(lambda: xanthe.view))
    teacher.until(lambda: teacher.room["over"])
    school.command("erase", pupil=school.rows["Quilla"]["id"])
    school.shows("Xanthe")
    left = stored(tmp_path, teacher.code)
    assert {log for log, _ in left} == {"lobby", f"1/{school.rows['Xanthe']['id']}"}
    assert "q0 – a0" not in str([json.loads(body) for _, body in left])
    assert teacher.request("record", xanthe.seat)["result"]["entries"]
    with local_server(tmp_path) as restarted:
        totals = teacher.again(restarted).hears("room")["totals"]
        assert [(one["name"], one["won"]) for one in totals] == [("Xanthe", 1)]

    school.command("delete")
    assert xanthe.hears("goodbye")["code"] == "deleted"
    assert stored(tmp_path, teacher.code) == []


def test_a_pupil_who_is_erased_during_a_round_is_in_none_of_the_results(school, tmp_path):
    teacher, xanthe, quilla = school.teacher, school.seat("Xanthe"), school.seat("Quilla")
    teacher.command("start", round=1)
    assert clear(quilla.until(lambda: quilla.view)) == clear(xanthe.until(lambda: xanthe.view))
    teacher.until(lambda: teacher.room["over"])
    teacher.command("start", round=2)
    quilla.until(lambda: quilla.room["round"] == 2).hears("view")
    pick(quilla, "q0", "a1")
    school.command("erase", pupil=school.rows["Quilla"]["id"])
    school.shows("Xanthe")
    teacher.command("end", round=2)
    assert "q0 – a0" not in str([json.loads(body) for _, body in stored(tmp_path, teacher.code)])
    report = teacher.request("report")["result"]
    assert [one["name"] for one in report["totals"]] == ["Xanthe"]
    assert [seat for seat, _ in report["missed"]] == [xanthe.seat]
