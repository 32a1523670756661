"""A lesson in which pupils come late, lose their line or are removed, and plans change."""

import time

import httpx
import pytest

from tests.rooms.lessons import clear, deck_of, host_lesson, pick, places
from tests.rooms.local_server import local_server
from tests.rooms.players import host_room
from tests.rooms.test_pictures import NAMES, host_with
from tilenook.rooms import limits, work
from tilenook.rooms.wire import PROTOCOL

MINUTE = 60_000


@pytest.fixture
def address(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "COUNTDOWN_MS", 0)
    with local_server(tmp_path) as address:
        yield address


@pytest.fixture
def wait(monkeypatch):
    """Move the rooms' clock on by some minutes."""
    waited = []
    monkeypatch.setattr(work, "time", lambda: time.time() + 60 * sum(waited))
    return waited.append


def seated(host, name):
    player = host.friend(name=name)
    return player.until(lambda: player.room)


def returned(player, address=None):
    back = player.again(address)
    return back.until(lambda: back.view)


def minutes_of(player):
    def own():
        rows = player.room["ranking"]
        return [one for one in rows if one["seat"] == player.seat and one["won"]]

    player.until(own)
    return own()[0]["time_ms"] // MINUTE


def names(rows):
    return [row["name"] for row in rows]


@pytest.mark.parametrize("use", ["class", "friends"])
def test_a_racers_time_begins_when_they_come(address, wait, use):
    host = host_lesson(address, use)
    early = seated(host, "Ana")
    host.command("start", round=1)
    early.until(lambda: early.view)
    wait(5)
    late = seated(host, "Bo")
    late.until(lambda: late.view)
    wait(1)
    clear(late)
    clear(early)
    assert (minutes_of(early), minutes_of(late)) == (6, 1)


@pytest.mark.parametrize("outage", ["closed", "silent", "server"])
def test_an_outage_is_no_part_of_a_racers_time(address, wait, tmp_path, outage):
    teacher = host_lesson(address, "class")
    ana = seated(teacher, "Ana")
    teacher.command("start", round=1)
    ana.until(lambda: ana.view)
    wait(1)
    pick(ana, "q0", "a0")
    if outage == "closed":
        ana.socket.close()
        teacher.until(lambda: not teacher.room["members"][1]["present"])
    wait(5)
    with local_server(tmp_path) as restarted:
        ana = returned(ana, restarted if outage == "server" else None)
        wait(1)
        clear(ana)
        assert minutes_of(ana) == 2


@pytest.mark.parametrize(("said", "counted"), [(2, 2), (-9, 0), (10**9, 5)])
def test_who_plays_on_through_an_outage_gains_no_time(address, wait, said, counted):
    teacher = host_lesson(address, "class")
    ana = seated(teacher, "Ana")
    teacher.command("start", round=1)
    ana.until(lambda: ana.view)
    wait(5)
    ana = returned(ana)
    flip = {"kind": "flip", "card": places(ana)["q0"]}
    ana.send(kind="move", id="kept", round=1, body=flip, at=said * MINUTE)
    assert "code" not in ana.reply_to("kept")
    pick(ana, "a0")
    clear(ana)
    assert minutes_of(ana) == counted


def test_a_round_that_nobody_played_changes_nothing(address):
    teacher = host_lesson(address, "class")
    ana = seated(teacher, "Ana")
    teacher.command("start", round=1)
    pick(ana.until(lambda: ana.view), "q0", "a1")
    clear(ana)
    before = teacher.until(lambda: teacher.room["over"]).room
    for number, rows in enumerate(["missed", "next"], 2):
        teacher.command("start", round=number, rows=rows)
        teacher.command("end", round=number)
        for part in ("lesson", "totals", "hardest"):
            assert teacher.room[part] == before[part]
    assert [one["round"] for one in teacher.request("report")["result"]["rounds"]] == [1]

    # A round that is broken off has not shown that its words are known.
    teacher.command("start", round=4, rows="missed")
    pick(ana.until(lambda: ana.round == 4), "q0")
    teacher.command("end", round=4)
    assert teacher.room["lesson"]["missed"] == before["lesson"]["missed"] == 2


def test_a_removed_pupil_leaves_the_projector_keeps_their_results_and_can_be_let_back(address):
    teacher = host_lesson(address, "class")
    rude, ana, idle = (seated(teacher, name) for name in ("Rude", "Ana", "Idle"))
    for number in (1, 2):
        teacher.command("start", round=number)
        clear(rude.until(lambda number=number: rude.round == number))
    for pupil in (rude, idle):
        teacher.command("remove", seat=pupil.seat)
    clear(ana.until(lambda: ana.round == 2))
    for room in (one.until(lambda one=one: one.room["over"]).room for one in (teacher, ana)):
        assert names(room["ranking"]) == names(room["totals"]) == ["Ana"]
        assert room["ranking"][0]["rank"] == room["totals"][0]["rank"] == 1
    report = teacher.request("report")["result"]
    assert [names(one["ranking"]) for one in report["rounds"]] == [["Rude", "Ana"]] * 2
    assert [(one["name"], one["won"]) for one in report["totals"]] == [("Rude", 2), ("Ana", 1)]

    assert ana.command("restore", seat=rude.seat) == "not-host"
    assert rude.again().refused == "removed"
    teacher.command("lock", on=True)
    assert [teacher.command("restore", seat=rude.seat) for _ in "ab"] == [None, None]
    assert rude.again().seat == rude.seat
    assert names(teacher.room["totals"]) == ["Rude", "Ana"]


def test_removed_seats_leave_room_for_others(address, monkeypatch):
    monkeypatch.setattr(limits, "SEATS_IN_A_ROOM", 2)
    teacher = host_lesson(address, "class")
    pest = seated(teacher, "Pest")
    assert teacher.friend(name="Ana").refused == "room-full"
    teacher.command("remove", seat=pest.seat)
    assert teacher.friend(name="Ana").seat == 2
    assert teacher.command("restore", seat=pest.seat) == "room-full"


def test_a_friend_who_leaves_keeps_their_name(address):
    host = host_room(address, "memory", "turns", deck_of(3))
    seated(host, "Bo").send(kind="command", id="", command={"kind": "leave"})
    host.until(lambda: host.room and host.room.get("gone"))
    assert host.room["gone"] == [{"seat": 1, "name": "Bo", "removed": False}]


def test_missed_words_come_with_their_pictures(address):
    teacher = host_with(address, NAMES[:1])
    ana = seated(teacher, "Ana")
    teacher.command("start", round=1)
    pick(ana.until(lambda: ana.view), "q0", "a1")
    teacher.command("end", round=1)
    shown = {
        one["text"]: [face["picture"] for face in one["pictures"]]
        for one in teacher.room["hardest"]
    }
    assert shown == {"q0 – a0": NAMES[:1], "q1 – a1": []}


def test_the_words_missed_in_match_can_be_written_next(address):
    teacher = host_lesson(address, "class")
    ana = seated(teacher, "Ana")
    teacher.command("options", options={"match": True})
    teacher.command("start", round=1)
    pick(ana.until(lambda: ana.view), "q1", "a2")

    def change_to(game):
        setup = {"pairs": 3, "deck": deck_of(6)["deck"]}
        asked = {"protocol": PROTOCOL, "token": teacher.token, "title": "Pets", "setup": setup}
        url = f"{address}rooms/{teacher.code}/deck"
        return httpx.post(url, json={**asked, "game": game}, trust_env=False).status_code

    assert [change_to(game) for game in ("mines", "chess", "write")] == [400, 400, 200]
    clear(ana)
    teacher.until(lambda: teacher.room["over"])
    assert (teacher.room["game"], teacher.room["lesson"]["game"]) == ("memory", "write")
    teacher.command("start", round=2, rows="missed")
    ana = returned(ana)
    asked = []
    while question := ana.view["question"]:
        asked.append(question["asked"]["text"])
        assert ana.move("answer", turn=question["turn"], typed=f"a{asked[-1][1:]}") is None
        if ana.view["question"] and ana.view["question"]["turn"] == question["turn"]:
            assert ana.move("next", turn=question["turn"]) is None
    assert sorted(asked) == ["q0", "q1", "q2"]
    teacher.until(lambda: teacher.room["round"] == 2 and teacher.room["over"])
    assert (teacher.room["totals"][0]["won"], teacher.room["lesson"]["missed"]) == (2, 0)
    records = [ana.request("own-game", number=number)["result"]["record"] for number in (1, 2)]
    assert [record["rules"].split("/")[0] for record in records] == ["memory", "write"]
