"""The tests that a teacher sets, over real sockets."""

import re
import time

import pytest

from tests.classes.people import post_work
from tests.classes.work import Teacher, go_on, question, score, work_of, write, write_all
from tilenook.rooms.work import epoch_ms


@pytest.fixture
def teacher(address):
    return Teacher(address)


def papers(host):
    return {one["pupil"]: one for one in host.request("answers")["result"]["papers"]}


def close(teacher, room, *pupils):
    teacher.command("change-work", room=room, closes_at=1)
    for pupil in pupils:
        pupil.until(lambda pupil=pupil: pupil.room["work"]["closes_at"])


def test_no_answer_reaches_a_pupil_until_the_test_has_closed(teacher):
    room = teacher.set("test", rows=6, pairs=3)
    ana = teacher.at_work(room, 1)
    assert ana.move("reveal", turn=0) == ana.move("claim", turn=0, knew=True) == "not-now"
    assert sorted(write_all(ana, q1="dog")) == ["q0", "q1", "q2"]
    assert ana.request("own-game")["code"] == "not-over"
    assert ana.command("start", round=2) == "not-offered"
    back = teacher.at_work(room, 1)
    assert not re.search(r"'a\d'", str([ana.heard, back.heard]))
    assert {one["right"] for one in ana.heard if one.get("done") is False} == {None}
    assert (score(back.room), back.view, back.room["own_games"]) == ((True, 2, 3), None, [])
    assert back.room["missed"] == [{"asked": {"text": "q1"}, "answer": None, "typed": "dog"}]

    close(teacher, room, ana)
    assert (ana.room["missed"][0]["answer"], ana.room["own_games"]) == ({"text": "a1"}, [1])
    game = ana.request("own-game")["result"]
    assert (len(game["view"]["words"]), game["summary"]["to_repeat"]) == (3, [1])


def test_the_key_is_shown_once_everyone_has_finished(teacher):
    room = teacher.set("test")
    for number in (1, 2, 3):
        write_all(teacher.at_work(room, number))
    assert teacher.at_work(room, 1).room["own_games"] == [1]


def test_a_pupil_who_stops_half_way_shows_what_they_did(teacher):
    room = teacher.set("test")
    ana = teacher.at_work(room, 1)
    write(ana)
    row = int(question(ana)[1:])
    write(ana, "dog")
    assert score(teacher.mark(room, 1)) == (False, 1, 2)
    assert teacher.at_work(room, 1, new_device=True).view == ana.view
    close(teacher, room, ana)
    assert (write(ana), score(ana.room)) == ("closed", (False, 1, 2))
    paper = papers(teacher.enter(room))[1]
    assert (paper["answers"][row]["typed"], paper["answers"].count(None)) == ("dog", 1)


def test_a_test_that_closes_is_marked_as_it_stands(teacher):
    room = teacher.set("test")
    write(teacher.at_work(room, 1))
    teacher.command("change-work", room=room, closes_at=epoch_ms() + 300)
    time.sleep(0.3)
    assert (score(mark := teacher.mark(room, 1)), mark["late"]) == ((True, 1, 1), False)
    assert teacher.mark(room, 2) is None

    assert teacher.enter(room).command("retake", pupil=2, attempt=1, on=True) is None
    write(teacher.at_work(room, 2))
    assert not teacher.mark(room, 2)["done"]
    teacher.command("change-work", room=room, closes_at=None)
    assert not teacher.mark(room, 1)["done"]


def test_an_accepted_answer_counts_for_all_who_give_it_until_it_is_taken_back(teacher):
    room = teacher.set("test")
    host, ana = teacher.enter(room), teacher.at_work(room, 1)
    write_all(ana, q0="hound", q1="hound")
    write_all(teacher.at_work(room, 2), q0="cat")
    for _ in range(2):
        assert host.command("accept", row=0, typed="hound", on=True) is None
    write_all(teacher.at_work(room, 3), q0=" Hound")
    assert [teacher.mark(room, number)["right"] for number in (1, 2, 3)] == [2, 2, 3]
    assert len(ana.until(lambda: ana.room["right"] == 2).room["missed"]) == 1
    given = {"typed": " Hound", "spelling": "hound", "right": True, "accepted": True}
    assert papers(host)[3]["answers"][0] == given
    key = host.request("answers")["result"]["questions"]
    assert [(one["answer"]["text"], one["accepted"]) for one in key] == [
        ("a0", ["hound"]),
        ("a1", []),
        ("a2", []),
    ]
    assert host.command("accept", row=0, typed="HOUND", on=False) is None
    assert [teacher.mark(room, number)["right"] for number in (1, 2, 3)] == [1, 2, 2]
    for row, typed in [(3, "x"), (-1, "x"), (0, " ")]:
        assert host.command("accept", row=row, typed=typed, on=True) == "malformed"


def test_another_attempt_opens_a_closed_test_for_that_pupil_alone(teacher):
    room = teacher.set("test")
    host, ana, bo = teacher.enter(room), teacher.at_work(room, 1), teacher.at_work(room, 2)
    write_all(ana, q0="dog", q1="dog")
    write(bo)
    close(teacher, room, ana, bo)
    for pupil, attempt in [(1, 2), (1, 2), (2, 2), (3, 1)]:
        assert host.command("retake", pupil=pupil, attempt=attempt, on=True) is None
    assert host.command("retake", pupil=1, attempt=3, on=True) == "other-attempt"
    assert host.command("retake", pupil=9, attempt=1, on=True) == "no-seat"

    ana = teacher.at_work(room, 1)
    assert (ana.view, ana.room["round"], ana.room["missed"][0]["answer"]) == (None, 2, None)
    go_on(ana)
    assert score(teacher.mark(room, 1)) == (True, 1, 3)
    write_all(ana)
    assert host.command("retake", pupil=1, attempt=2, on=False) == "other-attempt"
    assert (score(mark := teacher.mark(room, 1)), mark["late"]) == ((True, 3, 3), False)
    assert ana.command("start", round=3) == "closed"

    go_on(bo.until(lambda: bo.room["round"] == 2))
    assert host.command("retake", pupil=2, attempt=2, on=False) is None
    assert (write(bo), score(teacher.mark(room, 2))) == ("closed", (True, 1, 1))
    assert not teacher.at_work(room, 1).room["own_games"]
    write_all(teacher.at_work(room, 3))
    assert teacher.at_work(room, 1).room["own_games"] == [1, 2]
    assert [(one["attempt"], one["earlier"]) for one in papers(host).values()] == [
        (2, [1]),
        (1, []),
        (1, []),
    ]


def test_a_removed_pupils_attempt_does_not_keep_the_key_from_the_others(teacher):
    room = teacher.set("test")
    write_all(ana := teacher.at_work(room, 1))
    assert teacher.enter(room).command("retake", pupil=2, attempt=1, on=True) is None
    close(teacher, room, ana)
    assert ana.room["own_games"] == []
    teacher.command("remove", pupil=2)
    assert teacher.at_work(room, 1).room["own_games"] == [1]


def test_a_test_leaves_out_answers_that_cannot_be_typed(teacher):
    work, url = work_of("test"), f"{teacher.address}classes/{teacher.code}/work"
    work["setup"]["deck"][0][1]["text"] = "🙂"
    alone = post_work(url, teacher.token, game="write", setup=work["setup"] | {"pairs": 1})
    assert alone.json()["message"] == "A test needs answers that can be typed."
    ana = teacher.at_work(teacher.set_work(**work), 1)
    assert (sorted(write_all(ana)), ana.room["work"]["words"]) == (["q1", "q2"], 2)


def test_two_servers_agree_on_a_test_that_is_answered_and_marked_through_both(servers):
    teacher = Teacher(servers[0])
    room = teacher.set("test")
    tablet, phone = (teacher.at_work(room, 1, address=one) for one in servers)
    row = int(question(tablet)[1:])
    write(tablet, "hound")
    assert phone.move("answer", turn=0, typed=f"a{row}") == "not-now"
    write(phone.until(lambda: phone.view == tablet.view))
    assert teacher.enter(room).command("accept", row=row, typed="hound", on=True) is None
    write(phone)
    for device in (tablet, phone):
        device.until(lambda device=device: device.room["right"] == 3)
    teacher.until(lambda: score(teacher.marks[room, 1]) == (True, 3, 3) if teacher.marks else False)


def test_after_rows_are_joined_the_paper_is_the_remaining_pupils(teacher):
    room = teacher.set("test")
    write_all(teacher.at_work(room, 2), q0="dog")
    assert teacher.command("merge", pupil=2, into=1) is None
    host = teacher.enter(room)
    assert {pupil: one["attempt"] for pupil, one in papers(host).items()} == {1: 1, 3: 0}
    assert host.command("retake", pupil=1, attempt=2, on=True) is None
    assert teacher.at_work(room, 1).room["round"] == 2
