"""Lessons, over real sockets."""

import asyncio
import csv
import gc
import sqlite3
import time
import weakref
from contextlib import closing
from datetime import UTC, datetime

import httpx
import pytest

from tests.classes.work import Teacher
from tests.mines.boards import setup_for
from tests.rooms.lessons import clear, deck_of, host_lesson, pick, places
from tests.rooms.local_server import local_hub, local_server
from tests.rooms.players import OPEN_SOCKETS, host_room, post_room
from tilenook.core import Session
from tilenook.games import GAMES
from tilenook.mines.wire import Look
from tilenook.rooms import limits
from tilenook.rooms.storage import store


@pytest.fixture
def hub(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "COUNTDOWN_MS", 0)
    monkeypatch.setattr(limits, "POLL_SECONDS", 0.1)
    return local_hub(tmp_path)


@pytest.fixture
def address(tmp_path, hub):
    with local_server(tmp_path, hub) as address:
        yield address


def start(teacher, *pupils, **fields):
    number = teacher.room["round"] + 1
    assert teacher.command("start", round=number, **fields) is None
    for pupil in pupils:
        pupil.until(lambda pupil=pupil: pupil.round == number)


def first_end(pupil):
    return next(message for message in pupil.heard if message.get("over"))


def sheet(teacher):
    text = teacher.request("results", {})["result"]
    return list(csv.DictReader(text[1:].splitlines()))


def stored_bytes(folder):
    with closing(sqlite3.connect(folder / "rooms.db")) as base:
        return base.execute("SELECT sum(length(body)) FROM facts").fetchone()[0]


def test_a_lesson_of_rounds_keeps_its_totals_replays_and_misses(address):
    teacher = host_lesson(address, "class")
    ana, bo = teacher.friend(name="Ana"), teacher.friend(name="=Bo")
    start(teacher, ana, bo)
    pick(bo, "q0", "a1", "q0", "a2")
    assert clear(bo) == clear(ana) == ["q0", "q1", "q2"]
    first = teacher.until(lambda: teacher.room["over"]).room["ranking"]
    assert [(one["name"], one["misses"]) for one in first] == [("Ana", 0), ("=Bo", 2)]
    start(teacher, ana, bo)
    assert clear(ana) == ["q3", "q4", "q5"]
    bo.command("watch", on=True)
    other = {"protocol": 3, "token": ana.token, "setup": deck_of(3, first=10), "title": "Food"}
    url = f"{address}rooms/{teacher.code}/deck"
    assert httpx.post(url, json=other, trust_env=False).status_code == 403
    assert httpx.post(url, json=other | {"token": teacher.token}, trust_env=False).is_success
    start(teacher, ana, bo)
    assert clear(bo) == ["q10", "q11", "q12"]
    bo.send(kind="command", id="", command={"kind": "leave"})
    teacher.until(lambda: len(teacher.room["members"]) == 2).command("end", round=3)

    assert [(one["name"], one["won"]) for one in teacher.room["totals"]] == [("Ana", 2), ("=Bo", 2)]
    assert teacher.request("report")["result"]["rounds"][0]["ranking"] == first
    replayed = Session.replay(GAMES["memory"], teacher.request("record", 2, number=1)["result"])
    assert (replayed.is_over, replayed.state.avoidable) == (True, [2])
    rows = [row for row in sheet(teacher) if row["Name"] == "'=Bo"]
    assert [(row["Deck"], row["Round"], row["Result"]) for row in rows] == [
        ("Pets", "1", "won"),
        ("Pets", "2", "unfinished"),
        ("Food", "3", "won"),
        ("Pets; Food", "Total", "unfinished"),
    ]
    assert rows[0]["Missed"] == rows[3]["Missed"] == "q0 – a0 (2); q1 – a1 (1); q2 – a2 (1)"
    played = datetime.fromisoformat(rows[0]["Date"]).replace(tzinfo=UTC)
    assert abs(played.timestamp() - time.time()) < 600
    own = ana.request("own-game", number=1)["result"]
    assert (own["title"], own["summary"]["time_ms"]) == ("Pets", first[0]["time_ms"])
    assert ana.request("own-game", number=3)["result"] is None
    assert "Bo" not in str(ana.heard[: ana.heard.index(first_end(ana))])
    assert [one["name"] for one in first_end(ana)["ranking"]] == ["Ana", "=Bo"]
    refused = [ana.request("record", 2), ana.request("report"), ana.request("results")]
    assert {reply["code"] for reply in refused} == {"not-host"}


def test_deleting_a_room_leaves_no_name_in_the_files(address, tmp_path):
    teacher = host_lesson(address, "class")
    pupil = teacher.friend(name="Zyxwenna")
    assert pupil.command("delete") == "not-maker"
    teacher.send(kind="command", id="", command={"kind": "delete"})
    assert pupil.hears("goodbye")["code"] == "deleted"
    assert teacher.again().refused == "no-room"
    assert not any(
        b"Zyxwenna" in path.read_bytes()
        for path in tmp_path.glob("rooms.db*")
        if path.suffix != ".db-shm"
    )
    assert stored_bytes(tmp_path) is None


@pytest.mark.parametrize("way", ["race", "turns"])
def test_a_deck_and_its_pictures_are_stored_once(address, tmp_path, way):
    setup = deck_of(2000)
    setup["deck"][0][0]["picture"] = "data:image/png;base64," + "A" * 50_000
    host = host_room(address, "memory", way, setup)
    before = stored_bytes(tmp_path)
    for number in range(1, 11):
        host.start(number=number)
        pick(host, "q0", "a0")
    assert stored_bytes(tmp_path) - before < 15_000
    assert len(host.request("record", number=1)["result"]["setup"]["deck"]) == 3


def test_an_empty_room_is_freed_without_the_collector(address, hub, monkeypatch):
    gc.disable()
    try:
        with OPEN_SOCKETS:
            teacher = host_lesson(address, "class")
            pupil = teacher.friend(name="Ana")
            teacher.command("start", round=1)
            pick(pupil.until(lambda: pupil.view), "q0", "a1")
            assert pupil.move("flip", card=99) == "off-board"
            room = hub.rooms[teacher.code]
            held = [weakref.ref(one) for one in (room, room.lobby, room.play.tables[1].session)]
            del room
        monkeypatch.setattr(limits, "IDLE_SECONDS", 0)
        deadline = time.monotonic() + 20
        while any(one() for one in held) and time.monotonic() < deadline:
            time.sleep(0.05)
        assert [one() for one in held] == [None] * 3
    finally:
        gc.enable()


def test_in_a_race_a_mine_can_cost_time(address):
    host = host_room(address, "mines", "race", {"width": 9, "height": 9, "mines": 70})
    assert host.command("options", options={"penalty_ms": 10_000}) is None
    host.start()
    host.until(lambda: host.view["standing"]["status"] != "ready")
    for cell in list(host.view["region"]):
        if host.view["region"][cell] == Look.COVERED and host.view["standing"]["status"] != "won":
            assert host.move("open", cell=cell) is None
            time.sleep(0.02)
    (racer,) = host.until(lambda: host.room["over"]).room["ranking"]
    assert racer["won"]
    assert racer["time_ms"] > 10_000 * racer["misses"] > 0
    summary = host.request("own-game")["result"]["summary"]
    assert (summary["time_ms"], summary["assisted"]) == (racer["time_ms"], True)


def test_in_turns_a_skip_counts_once_and_the_absent_are_passed_over(address, monkeypatch):
    host = host_room(address, "memory", "turns", deck_of(3))
    leaver, sleeper, last = (host.friend() for _ in range(3))
    host.start(last)
    # The game's own next move would have this id.
    for request_id in ("due-0", "again"):
        assert "code" not in host.request("skip", 0, request_id)
    assert host.room["turn"] == leaver.seat
    monkeypatch.setattr(limits, "TURN_AWAY_SECONDS", 0)
    host.command("remove", seat=leaver.seat)
    sleeper.socket.close()
    last.until(lambda: last.room["turn"] == last.seat)
    assert len(places(last)) == 6
    clear(last)
    assert last.request("own-game")["result"]["summary"]["won"]


def test_a_game_that_the_host_ends_says_when(address):
    host = host_room(address, "mines", "together", setup_for("..*..*", "..*..."))
    host.start()
    assert (host.move("open", cell=[0, 0]), host.room["stopped_at"]) == (None, None)
    host.command("end", round=1)
    assert host.room["stopped_at"] >= host.view["standing"]["started_at"]


def test_a_lone_surrogate_is_refused_or_dropped(address):
    body = '{"protocol": 3, "game": "mines", "way": "race", "token": "", "name": "", '
    sent = httpx.post(
        f"{address}rooms", content=body + '"setup": 1, "\\ud800": 1}', trust_env=False
    )
    assert (sent.status_code, sent.json()["code"]) == (400, "malformed")
    teacher = host_lesson(address, "class")
    teacher.friend(name="A\ud800na")
    assert teacher.until(lambda: teacher.room["members"][1:]).room["members"][1]["name"] == "Ana"
    no_deck = post_room(address, game="memory", way="race", setup={"pairs": 2}, use="class")
    assert no_deck.json()["message"] == "A class or homework needs a deck."


@pytest.mark.parametrize(
    ("use", "closes_in", "last_day"),
    [("friends", None, 30), ("class", None, 400), ("homework", -9, 400), ("homework", 45, 445)],
)
def test_how_long_a_room_is_kept(address, hub, tmp_path, monkeypatch, use, closes_in, last_day):
    now = time.time()
    if use == "homework":
        teacher = Teacher(address)
        room = teacher.set("match")
        for days in (900, closes_in):
            teacher.command("change-work", room=room, closes_at=int(now + days * 86_400) * 1000)
    else:
        host_lesson(address, use)
    for day, kept in [(last_day - 0.1, True), (last_day + 0.1, False)]:
        monkeypatch.setattr(store, "time", lambda day=day: now + day * 86_400)
        asyncio.run(hub.store.delete_idle())
        assert bool(stored_bytes(tmp_path)) == kept


@pytest.mark.parametrize(
    ("use", "way"),
    [("friends", "turns"), ("friends", "race"), ("class", "race")],
)
def test_a_move_that_is_sent_again_after_its_round_is_answered_as_it_was(address, use, way):
    host = host_room(address, "memory", way, deck_of(6), use=use)
    player = host if use == "friends" else host.friend(name="Ana")
    host.command("start", round=1)
    pick(player.until(lambda: player.view), "q0", "a0", "q1", "a1", "q2")
    last = {"kind": "flip", "card": places(player)["a2"]}
    first_answer = player.request("move", last, "last")
    assert host.command("start", round=2) is None
    back = player.again()
    assert back.request("move", last, "last", number=1) == first_answer
    assert "code" not in first_answer
    for other in ("LAST", "las", "%"):
        assert back.request("move", last, other, number=1)["code"] == "old-round"
