"""Teachers are on one server and pupils on the other."""

import asyncio

from tests.classes.people import TEST, homework_without_class, new_class, new_token
from tests.classes.work import write, write_all
from tests.rooms.lessons import clear, deck_of, pick
from tilenook.classes.stored import summaries_after
from tilenook.database.opening import open_database
from tilenook.rooms.storage.schema import row_of_class
from tilenook.rooms.storage.store import Store
from tilenook.rooms.storage.summaries import Summary
from tilenook.rooms.work import epoch_ms


def hand_in(pupil, room, missing=None):
    player = pupil.enter(room)
    if missing is not None:
        pick(player, f"q{missing}", f"a{(missing + 1) % 3}")
    clear(player)
    while not player.room["done"]:
        if player.room["round"] > player.round:
            player.start(number=player.room["round"])
            clear(player)
        else:
            player.read()
    return player.room["right"]


def done_mark(member, room, pupil):
    member.until(lambda: member.marks.get((room, pupil), {}).get("done"))
    return member.marks[room, pupil]


def test_the_markbook_comes_once_and_then_only_what_has_changed(servers):
    teacher = new_class(servers[0])
    ana, ben = (teacher.pupil(name, servers[1]) for name in ("Ana", "Ben"))
    first, second = teacher.set_work(), teacher.set_work()
    hand_in(ana, first)
    done_mark(teacher, first, 1)
    teacher.heard.clear()
    right = hand_in(ben, second, missing=0)
    assert done_mark(teacher, second, 2)["right"] == done_mark(ben, second, 2)["right"] == right < 3
    assert {(one["kind"], one.get("whole")) for one in teacher.heard} == {("marks", False)}
    assert {(one["room"], one["pupil"]) for told in teacher.heard for one in told["marks"]} == {
        (second, 2)
    }
    assert teacher.again(servers[1]).marks == teacher.marks
    assert list(ben.marks) == [(second, 2)]


def test_work_is_late_by_the_closing_date_as_it_now_stands(servers):
    teacher = new_class(servers[0])
    room = teacher.set_work(closes_at=epoch_ms() - 1000)
    hand_in(teacher.pupil("Ana", servers[1]), room)
    assert done_mark(teacher, room, 1)["late"]
    assert teacher.command("change-work", room=room, closes_at=-1) == "malformed"
    teacher.command("change-work", room=room, closes_at=None, title="Animals")
    assert not teacher.marks[room, 1]["late"]
    ben = teacher.pupil("Ben", servers[1]).enter(room)
    teacher.command("change-work", room=room, closes_at=1, takes_late=False)
    assert ben.until(lambda: ben.room["work"]["closed"]).room["title"] == "Animals"


def test_the_hardest_words_count_each_pupil_once_and_no_removed_one(servers):
    teacher = new_class(servers[0], "Ana\nBen\nCleo")
    first, second = teacher.set_work(), teacher.set_work(setup=deck_of(3))
    for name, room, row in [
        ("Ana", first, 0),
        ("Ana", second, 0),
        ("Ben", first, 0),
        ("Cleo", first, 1),
    ]:
        hand_in(teacher.pupil(name, servers[1]), room, missing=row)

    def hardest(**asked):
        words = teacher.ask(kind="words", **asked)["result"]
        return {word["pair"][0]["text"]: word["pupils"] for word in words}

    assert hardest()["q0"] == 2
    assert hardest(room=second)["q0"] == hardest(pupil=1)["q0"] == 1
    assert "q0" not in hardest(pupil=3)
    teacher.command("remove", pupil=2)
    assert hardest()["q0"] == 1


def test_removing_keeps_the_marks_and_can_be_undone(servers):
    teacher = new_class(servers[0])
    ana, room = teacher.pupil("Ana", servers[1]), teacher.set_work()
    hand_in(ana, room)
    playing = ana.enter(room)
    teacher.command("remove", pupil=1)
    assert ana.sent_away() == playing.hears("goodbye")["code"] == "removed"
    assert teacher.join(code=teacher.row("Ana")["code"]).json()["code"] == "removed"
    teacher.command("restore", pupil=1)
    assert ana.again().marks[room, 1]["right"] == 3
    assert ana.enter(room).room["done"]


def test_a_new_code_ends_the_old_code_and_its_open_pages(servers):
    teacher = new_class(servers[0])
    ana, room = teacher.pupil("Ana", servers[1]), teacher.set_work()
    playing = ana.enter(room)
    teacher.command("new-code", pupil=1)
    assert ana.sent_away() == playing.hears("goodbye")["code"] == "new-code"
    for form in ("code", "scanned"):
        assert teacher.join(code=ana.view["me"][form]).json()["code"] == "wrong-code"
    assert teacher.pupil("Ana", servers[1]).view["sync_key"] == ana.view["sync_key"]


def test_a_colleague_has_the_class_until_it_is_taken_away(servers):
    teacher, token = new_class(servers[0]), new_token()
    teacher.command("invite", name="Mr Okafor", token=token)
    colleague = teacher.again(servers[1], token)
    room = colleague.set_work()
    watching = colleague.enter(room)
    assert colleague.command("rename", pupil=1, name="Anna") is None
    assert colleague.command("delete") == "not-maker"
    assert colleague.command("invite", name="X", token=new_token()) == "not-maker"
    assert colleague.command("withdraw", teacher=0) == "is-maker"
    teacher.command("withdraw", teacher=1)
    assert colleague.sent_away() == watching.hears("goodbye")["code"] == "withdrawn"
    assert colleague.again().goodbye == colleague.enter(room).refused == "withdrawn"
    assert teacher.names() == ["Anna", "Ben"]


def test_joined_rows_keep_the_better_work_and_both_devices(servers):
    teacher, first = homework_without_class(servers[0])
    second = teacher.set_work()
    tablet, phone = (teacher.newcomer(name, servers[1]) for name in ("Ana", "Anna"))
    hand_in(tablet, first)
    pick(tablet.enter(second), "q0", "a0")
    hand_in(phone, second)
    assert teacher.command("merge", pupil=1, into=1) == "same-pupil"
    assert teacher.command("merge", pupil=2, into=1) is None
    assert phone.until(lambda: phone.view["me"]["id"] == 1).view["me"]["name"] == "Ana"
    for member in (teacher, teacher.again(servers[1]), phone.again(), tablet.again()):
        assert {cell: one["done"] for cell, one in member.marks.items()} == {
            (first, 1): True,
            (second, 1): True,
        }
    assert phone.enter(first).room["done"]
    assert tablet.enter(second).room["done"]
    assert teacher.newcomer("Ben").view["me"]["id"] == 3


def test_a_pupil_learns_a_tests_mark_only_at_its_end(servers):
    teacher = new_class(servers[0])
    ana, room = teacher.pupil("Ana", servers[1]), teacher.set_work(**TEST)
    write(playing := ana.enter(room))
    marks = [one.until(lambda one=one: one.marks).marks[room, 1] for one in (teacher, ana)]
    assert [(mark["answered"], mark["right"]) for mark in marks] == [(1, 1), (1, 0)]
    write_all(playing)
    assert done_mark(ana, room, 1)["right"] == 3


def test_a_server_that_is_behind_cannot_put_a_mark_back(database):
    async def write_both():
        await store.create(row_of_class("c"), {}, {}, lasting=True)
        await store.create("r", {}, {}, lasting=True, class_code="c")
        for version in (2, 1):
            await store.summarise(row_of_class("c"), [Summary("r", 1, version, version, 0)])
        return await store.transact(lambda one: summaries_after(one, row_of_class("c"), 0))

    store = Store(open_database(database))
    assert asyncio.run(write_both()) == (1, [("r", 1, 2)])
    store.engine.dispose()
