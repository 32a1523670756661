"""Every request ends in one answer, even when the rules raise something that is no refusal."""

import sqlite3
from contextlib import closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.mines.boards import setup_for
from tests.rooms.local_server import bug, local_server
from tests.rooms.players import host_room, post_room
from tilenook.core.errors import TilenookError
from tilenook.core.search import at_once
from tilenook.mines import Minesweeper
from tilenook.mines.wire import Look
from tilenook.rooms import limits
from tilenook.rooms.room import Room
from tilenook.rooms.storage.store import Store

BOARD = setup_for(".*...", ".....", "...*.", "*....")
FLAG = {"kind": "flag", "cell": [0, 1], "on": True}


@pytest.fixture
def address(tmp_path):
    with local_server(tmp_path) as address:
        yield address


@pytest.fixture
def host(address):
    host = host_room(address, "mines", "together", BOARD)
    host.options(helps=True)
    host.start()
    return host


def test_a_bug_in_a_move_is_answered_once_logged_and_uses_up_no_place(host, monkeypatch, caplog):
    monkeypatch.setattr(limits, "WAITING_REQUESTS", 2)
    with monkeypatch.context() as patch:
        patch.setattr(Minesweeper, "decide", bug)
        replies = [host.request("move", FLAG, str(number)) for number in range(5)]
    assert {reply["code"] for reply in replies} == {"internal-error"}
    assert replies[0]["words"]["text"] == replies[0]["message"]
    assert "a private detail" in caplog.text
    assert "a private detail" not in str(host.heard)
    assert "code" not in host.request("move", FLAG, "last")
    answered = [message["id"] for message in host.heard if message["kind"] == "reply"]
    assert answered == ["c", "c", *"01234", "last"]


@pytest.mark.parametrize("advise", [bug, lambda *arguments: at_once({"not JSON"})])
def test_a_bug_in_an_answer_to_a_question_is_answered(host, monkeypatch, advise):
    monkeypatch.setattr(Minesweeper, "advise", advise)
    assert host.request("ask", {"kind": "hint"})["code"] == "internal-error"


def test_a_bug_in_a_command_is_answered(host, monkeypatch):
    monkeypatch.setattr(Minesweeper.room_play, "fit", bug)
    assert host.command("start", round=2) == "internal-error"
    assert host.command("lock", on=True) is None


def test_a_bug_in_a_commit_is_answered(host, monkeypatch):
    monkeypatch.setattr(Store, "_insert", bug)
    assert host.request("move", FLAG)["code"] == "store-failed"


@pytest.mark.parametrize("step", ["apply", "patch"])
def test_a_committed_fact_that_fails_makes_everyone_read_the_room_again(host, monkeypatch, step):
    guest = host.friend()
    guest.until(lambda: guest.view)
    with monkeypatch.context() as patch:
        patch.setattr(Minesweeper, step, bug)
        assert host.request("move", FLAG, "flag")["code"] == "internal-error"
        with pytest.raises(ConnectionClosed):
            guest.hears("goodbye")
    back = host.again()
    assert back.until(lambda: back.view).view["region"][0, 1] == Look.FLAGGED
    assert "code" not in back.request("move", FLAG, "flag")


def test_who_is_entering_a_room_as_it_fails_is_made_to_reconnect(host, monkeypatch):
    enter = Room.enter

    async def enter_during_a_failure(room, client, hello):
        with suppress(TilenookError):
            await room.play.table_of(0).move(0, "flag", FLAG)
        await enter(room, client, hello)

    monkeypatch.setattr(Minesweeper, "apply", bug)
    monkeypatch.setattr(Room, "enter", enter_during_a_failure)
    with pytest.raises(ConnectionClosed):
        host.friend()


def test_a_fact_that_always_fails_ends_in_a_goodbye(host, monkeypatch):
    monkeypatch.setattr(Minesweeper, "apply", bug)
    assert host.request("move", FLAG)["code"] == "internal-error"
    assert host.again().refused == "internal-error"


def test_a_bug_while_entering_ends_in_a_goodbye(host, monkeypatch):
    assert host.move("flag", cell=FLAG["cell"], on=True) is None
    with monkeypatch.context() as patch:
        patch.setattr(Minesweeper, "view", bug)
        assert host.friend().hears("goodbye")["code"] == "internal-error"
    assert host.move("flag", cell=FLAG["cell"], on=False) is None


def test_a_bug_while_making_a_room_is_a_refusal_in_json(address, monkeypatch):
    monkeypatch.setattr(Minesweeper, "start", bug)
    response = post_room(address, game="mines", way="race", setup=BOARD)
    assert (response.status_code, response.json()["code"]) == (500, "internal-error")


def test_a_damaged_lobby_fact_ends_in_a_goodbye(host, tmp_path):
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as database, database:
        row = host.code, '{"kind": "locked"}'
        database.execute("INSERT INTO facts VALUES (?, 'lobby', 3, ?)", row)
    assert [host.again().refused for _ in range(2)] == ["bad-record"] * 2
