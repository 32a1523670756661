"""A class's homework, over real sockets."""

import gc
import json
import time
import weakref
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.classes.people import HTTP
from tests.classes.work import Teacher, go_on, question, score, write, write_all
from tests.rooms.lessons import clear, pick, places
from tests.rooms.local_server import local_hub, local_server
from tests.rooms.players import OPEN_SOCKETS, Player, post_room
from tilenook.rooms import limits
from tilenook.rooms.homework.tally import Tally


@pytest.fixture
def hub(tmp_path):
    return local_hub(tmp_path)


@pytest.fixture
def teacher(tmp_path, hub):
    with local_server(tmp_path, hub) as address, OPEN_SOCKETS:
        yield Teacher(address)


def fronts(pupil):
    return sorted(text for text in places(pupil) if text.startswith("q"))


def test_missed_pairs_return_until_right_and_the_mark_is_the_first_try(teacher):
    room = teacher.set("match")
    ana = teacher.at_work(room, 1)
    assert teacher.mark(room, 1) is None
    first, second, _ = met = fronts(ana)
    pick(ana, first, f"a{second[1:]}")
    clear(ana)
    assert (ana.room["rounds_done"], ana.room["rounds"], ana.room["missed"]) == (1, 3, [])
    go_on(ana)
    assert sorted(met + clear(ana)) == [f"q{row}" for row in range(6)]
    assert score(teacher.mark(room, 1)) == (False, 4, 6)

    go_on(ana)
    (filler,) = set(fronts(ana)) - {first, second}
    pick(ana, first, f"a{filler[1:]}")
    clear(ana)
    go_on(ana)
    assert {first, filler} < set(clear(ana))
    assert score(teacher.mark(room, 1)) == score(ana.room) == (True, 4, 6)
    assert [word["asked"]["text"] for word in ana.room["missed"]] == [first, second]
    assert teacher.mark(room, 1)["time_ms"] >= 10_000
    games = [ana.request("own-game", number=one)["result"] for one in ana.room["own_games"]]
    assert [(game["title"], game["summary"]["won"]) for game in games] == [("Pets", True)] * 4
    assert ana.command("start", round=5) == "not-offered"


def test_face_down_a_blind_miss_costs_nothing(teacher):
    room = teacher.set("memory", rows=3)
    ana, seen = teacher.at_work(room, 1), {}

    def turn_up(place):
        assert ana.move("flip", card=place) is None
        seen[place] = ana.view["cards"][place]["face"]["text"][1:]

    def partner(place):
        return next((one for one in seen if one != place and seen[one] == seen[place]), None)

    while left := [at for at, card in ana.view["cards"].items() if card["state"] != "matched"]:
        ana.until(lambda: all(card["state"] != "up" for card in ana.view["cards"].values()))
        known = [at for at in left if at in seen and partner(at) is not None]
        turn_up(first := (known or [at for at in left if at not in seen])[0])
        second = partner(first)
        turn_up(next(at for at in left if at not in seen) if second is None else second)
    assert score(teacher.mark(room, 1)) == (True, 3, 3)


@pytest.mark.parametrize("mode", ["match", "test"])
def test_every_pupil_has_their_own_order(teacher, mode):
    room = teacher.set(mode, rows=20, pairs=20)
    pupils = [teacher.at_work(room, number) for number in (1, 2)]
    first, second = map(places if mode == "match" else write_all, pupils)
    assert first != second
    assert sorted(first) == sorted(second)
    assert "Bo" not in str(pupils[0].heard)


def test_a_pupil_goes_on_on_another_device_a_day_later(teacher, hub, monkeypatch):
    room = teacher.set("write", rows=4, pairs=2)
    tablet = teacher.at_work(room, 1)
    write_all(tablet)
    go_on(tablet)
    missed = question(tablet)
    write(tablet, "no idea")
    tablet.socket.close()
    while teacher.mark(room, 1)["answered"] < 3:
        time.sleep(0.01)

    real_time = time.time
    monkeypatch.setattr("tilenook.rooms.work.time", lambda: real_time() + 86_400)
    del hub.rooms[room]
    phone = teacher.at_work(room, 1, new_device=True)
    assert (phone.round, phone.view) == (2, tablet.view)
    assert write_all(phone)[1:] == [missed]
    assert score(phone.room) == score(teacher.mark(room, 1)) == (True, 3, 4)
    assert phone.room["time_ms"] < 30_000
    answer = {"text": f"a{missed[1:]}"}
    assert phone.room["missed"] == [
        {"asked": {"text": missed}, "answer": answer, "typed": "no idea"}
    ]


def test_work_after_the_closing_date_is_late_unless_it_really_closes(teacher):
    room = teacher.set("write", rows=2, pairs=2)
    ana, bo, cy = (teacher.at_work(room, number) for number in (1, 2, 3))
    write_all(ana)
    write(bo)
    teacher.command("change-work", room=room, closes_at=teacher.mark(room, 1)["at"])
    write_all(bo)
    bo.until(lambda: bo.room["late"])
    assert [teacher.mark(room, number)["late"] for number in (1, 2)] == [False, True]

    teacher.command("change-work", room=room, takes_late=False)
    cy.until(lambda: cy.room["work"]["closed"])
    assert write(cy) == cy.command("start", round=1) == "closed"
    assert teacher.at_work(room, 3).view is None
    teacher.command("change-work", room=room, closes_at=None)
    assert write(cy) is None
    assert not teacher.mark(room, 2)["late"]


def test_only_the_class_gets_in_and_a_new_code_ends_a_game_under_way(teacher):
    room, other = teacher.set("match"), Teacher(teacher.address)
    assert Player(teacher.address, room, other.token, "Eve").refused
    ana = teacher.at_work(room, 1)
    refused = [ana.command("accept", row=0, typed="x", on=True), ana.command("delete")]
    refused += [ana.request(kind)["code"] for kind in ("answers", "record", "report", "ask")]
    assert set(refused) == {"not-offered"}
    assert ana.request("own-game")["code"] == "not-over"
    teacher.command("new-code", pupil=1)
    assert ana.hears("goodbye")["code"] == "new-code"
    about = HTTP.get(f"{teacher.address}rooms/{room}/about").json()
    assert (about["class_code"], about["title"]) == (teacher.code, "Pets")
    loose = post_room(teacher.address, game="memory", way="race", setup={}, use="homework")
    assert loose.status_code == 400


def test_a_last_move_that_is_sent_again_is_answered_as_it_was(teacher):
    ana = teacher.at_work(teacher.set("match", rows=4, pairs=2), 1)
    first, second = fronts(ana)
    pick(ana, first, f"a{first[1:]}", second)
    last = {"kind": "flip", "card": places(ana)[f"a{second[1:]}"]}
    assert "code" not in ana.request("move", last, "last")
    back = teacher.at_work(ana.code, 1)
    assert back.round == 2
    assert "code" not in back.request("move", last, "last", number=1)
    assert back.request("move", last, "other", number=1)["code"] == "old-round"


def test_an_erased_pupil_leaves_nothing_that_they_typed(teacher, tmp_path):
    room = teacher.set("test")
    ana, bo = teacher.at_work(room, 1), teacher.at_work(room, 2)
    write_all(ana, q0="Zyxwenna")
    write_all(bo, q0="Quorvex")
    teacher.command("erase", pupil=1)
    ana.hears("goodbye")
    papers = teacher.enter(room).request("answers")["result"]["papers"]
    assert [paper["pupil"] for paper in papers] == [2, 3]
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("rooms.db*"))
    assert (b"Zyxwenna" in stored, b"Quorvex" in stored) == (False, True)


def test_an_empty_room_is_freed_without_the_collector(tmp_path, hub, monkeypatch):
    monkeypatch.setattr(limits, "POLL_SECONDS", 0.1)
    gc.disable()
    try:
        with local_server(tmp_path, hub) as address:
            with OPEN_SOCKETS:
                teacher = Teacher(address)
                ana = teacher.at_work(teacher.set("match"), 1)
                assert ana.move("flip", card=99) == "off-board"
                room = hub.rooms[ana.code]
                held = [weakref.ref(one) for one in (room, room._courses[1].table.session)]
                del room
            monkeypatch.setattr(limits, "IDLE_SECONDS", 0)
            deadline = time.monotonic() + 10
            while any(one() for one in held) and time.monotonic() < deadline:
                time.sleep(0.05)
            assert [one() for one in held] == [None] * 2
    finally:
        gc.enable()


def test_a_round_costs_the_server_no_more_for_the_rounds_before_it(tmp_path, hub, monkeypatch):
    """Count the lines of our own code that the server runs, and the bytes that it sends."""
    monkeypatch.setattr(limits, "POLL_SECONDS", 3600)
    monkeypatch.setattr(limits, "SOCKET_REQUEST_RATE", (10_000, 1.0))
    monkeypatch.setattr("tilenook.rooms.storage.store._GATHERING_SECONDS", 0)
    lines = Counter()

    def count(frame, event, argument):
        if "/tilenook/" not in frame.f_code.co_filename.rpartition("site-packages")[2]:
            return None
        lines["run"] += 1
        return count

    def play(pupil, rounds):
        before, heard = lines["run"], len(pupil.heard)
        for _ in range(rounds):
            first, second = fronts(pupil)
            pick(pupil, first, f"a{second[1:]}")
            clear(pupil)
            go_on(pupil)
        return lines["run"] - before, len(json.dumps(pupil.heard[heard:]))

    monkeypatch.setattr("threading._trace_hook", count)
    with local_server(tmp_path, hub) as address, OPEN_SOCKETS:
        teacher = Teacher(address)
        ana = teacher.at_work(teacher.set("match", rows=150, pairs=2), 1)
        _, early, _, late = [play(ana, rounds) for rounds in (10, 5, 50, 5)]
    assert early[0] > 10_000
    assert late[0] < 1.02 * early[0]
    assert late[1] < 1.02 * early[1]


@given(st.integers(1, 40), st.integers(1, 8), st.sampled_from([1, 3]), st.integers(0, 1000))
def test_every_row_is_met_once_before_any_returns(words, size, least, seed):
    tally, chance, first_tries, last_tries = Tally(words), Random(seed), {}, {}
    while tally.rounds_left(size):
        rows = tally.next_rows(size, least, chance)
        assert min(least, size, words) <= len(set(rows)) == len(rows) <= size
        assert len(first_tries) == words or set(rows) - first_tries.keys()
        tries = {row: chance.random() < 0.8 for row in rows}
        first_tries, last_tries = tries | first_tries, last_tries | tries
        again = [row for row in rows if not tries[row]]
        tally.add({"tries": [(*one, None) for one in tries.items()], "again": again, "time_ms": 1})
    assert last_tries == dict.fromkeys(range(words), True)
    assert tally.missed.keys() == {row for row, right in first_tries.items() if not right}
    assert tally.missed_bits == sum(1 << row for row in tally.missed)
