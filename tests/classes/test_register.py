import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.classes.people import (
    HTTP,
    Member,
    homework_without_class,
    new_class,
    new_token,
    post_class,
    post_work,
)
from tests.rooms.local_server import local_server
from tilenook.classes import limits
from tilenook.classes.codes import new_code, printed, proof_of, read_code
from tilenook.server import rate_limiter


def numbered(count):
    return "\n".join(f"Pupil {number}" for number in range(count))


def test_a_pasted_list_is_previewed_and_becomes_a_class_once(address):
    pasted, token = "Surname\tForename\nRoy\tAna\nLi\tBen", new_token()
    preview = HTTP.post(f"{address}classes/names", json={"text": pasted}).json()
    assert preview["names"] == ["Ana Roy", "Ben Li"]
    assert preview["notes"][0]["text"] == "The names were read from under Forename and Surname."
    with ThreadPoolExecutor() as threads:
        made = threads.map(lambda _: post_class(address, pasted, token=token).json()["code"], "abc")
    (code,) = set(made)
    assert Member(address, code, token).names() == preview["names"]
    assert HTTP.get(f"{address}classes/{code}/about").json() == {"name": "7B", "admits": "code"}


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"name": " "}, "no-name"),
        ({"pupils": numbered(101)}, "class-full"),
        ({"pupils": "a" * 400_000}, "too-large"),
        ({"token": "short"}, "malformed"),
    ],
)
def test_a_bad_class_is_refused(address, fields, code):
    assert post_class(address, **fields).json()["code"] == code


def test_a_code_is_read_however_it_was_typed():
    forms = ["k7mp 2x5r", " K7MP–2X5R\n", "k7mpzxsr", "Ｋ７ＭＰー２Ｘ５Ｒ", "к7мр-2х5r", "K٧MP٢X٥R"]  # noqa: RUF001
    assert {read_code(one) for one in [*forms, "https://a.example/class/x#K7MP-2X5R"]} == {
        "K7MP2X5R"
    }
    assert all(
        read_code(printed(code).lower()) == code for code in (new_code() for _ in range(500))
    )


def test_a_copys_proof_is_derived_as_a_page_does():
    assert (
        proof_of("0123456789ABCDEFGHJKMNPQRSTVWXYZ")
        == "c5e47d2a2ccd5d372cf38019099f3e3ba8633a05ffb9f428c07d533838ed4e24"
    )


def test_forty_who_mistype_get_in_and_a_guesser_gets_few_tries(tmp_path, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(rate_limiter, "monotonic", lambda: clock[0])
    with local_server(tmp_path) as address:
        teacher, other = new_class(address, numbered(40)), new_class(address)
        for row in teacher.view["pupils"]:
            assert teacher.join(code=row["code"][1:]).json()["code"] == "not-a-code"
            assert {teacher.join(code=new_code()).json()["code"] for _ in "abc"} == {"wrong-code"}
            assert teacher.join(code=row["code"].lower()).json()["name"] == row["name"]
        signed_in, right = teacher.pupil("Pupil 0"), teacher.row("Pupil 1")["code"]
        guesses = [teacher.join(code=new_code()).json()["code"] for _ in range(100)]
        assert guesses.count("wrong-code") == limits.WRONG_CODE_RATE[0] - 120
        assert teacher.join(code=right).json()["code"] == "too-many-guesses"
        slip = teacher.row("Pupil 1")["scanned"]
        assert teacher.join(code=slip).json()["name"] == "Pupil 1"
        assert teacher.join(code=right + new_code()).json()["code"] == "wrong-code"
        assert signed_in.again().view
        assert other.pupil("Ana").view
        clock[0] += 5
        assert {teacher.join(code=row["code"]).status_code for row in teacher.view["pupils"]} == {
            200
        }


def test_a_pupil_is_told_of_nobody_else_and_may_ask_nothing(address):
    teacher = new_class(address, "Ana\nBenedikt")
    ana = teacher.pupil("Ana")
    teacher.command("invite", name="Mr Okafor", token=new_token())
    teacher.command("add", text="Cleopatra")
    teacher.set_work()
    ana.until(lambda: ana.view["work"])
    assert ana.command("rename", pupil=1, name="Queen") == "not-host"
    assert ana.ask(kind="words")["code"] == "not-host"
    assert post_work(f"{address}classes/{ana.code}/work", ana.token).json()["code"] == "not-host"
    assert ana.join(name="Benedikt", token=new_token()).json()["code"] == "needs-code"
    told = json.dumps(ana.heard)
    assert ana.view["me"] == teacher.row("Ana")
    for secret in ("Benedikt", "Cleopatra", "Okafor", teacher.row("Benedikt")["code"]):
        assert secret not in told
    assert teacher.again(token=new_token()).goodbye == "unknown-token"


def test_adding_counts_once_and_leaves_out_those_who_are_there(address):
    teacher = new_class(address)
    adding = {"kind": "add", "text": "ana\nCleo", "again": True}
    for sender in (teacher, teacher.again()):
        assert sender.ask("one", kind="command", command=adding)["result"]["names"] == [
            "ana 2",
            "Cleo",
        ]
    added = teacher.ask(kind="command", command={"kind": "add", "text": "Ana\nBen\nDev"})["result"]
    assert added["names"] == ["Dev"]
    assert added["notes"][0]["values"] == {"names": ["Ana", "Ben"]}
    assert teacher.names() == ["Ana", "Ben", "ana 2", "Cleo", "Dev"]
    assert teacher.command("add", text="é" * 50_001) == "too-large"


def test_a_repeat_undoes_nothing_that_came_between(address):
    teacher = new_class(address)
    teacher.command("new-code", "one", pupil=1)
    teacher.command("remove", "two", pupil=2)
    teacher.command("restore", pupil=2)
    before = teacher.view["pupils"]
    assert teacher.command("new-code", "one", pupil=1) is None
    assert teacher.command("remove", "two", pupil=2) is None
    assert teacher.again().view["pupils"] == before
    assert teacher.set_work(id="w") == teacher.set_work(id="w")
    assert len(teacher.again().view["work"]) == 1


def test_removed_pupils_take_no_place(address):
    teacher, _ = homework_without_class(address)
    for _ in range(100):
        assert teacher.join(name="Ana", token=new_token()).status_code == 200
    assert teacher.join(name="Ben", token=new_token()).json()["code"] == "class-full"
    teacher.command("remove", pupil=7)
    assert teacher.newcomer("Ben").view["me"]["id"] == 101
    assert teacher.command("restore", pupil=7) == "class-full"


def test_homework_without_a_class_admits_by_name_until_it_is_locked(address):
    (teacher, _), token = homework_without_class(address), new_token()
    first = teacher.join(name=" Ana ", token=token).json()
    assert first == {"token": token, "pupil": 1, "name": "Ana", "sync_key": None}
    assert teacher.newcomer("ANA").view["me"]["name"] == "ANA 2"
    assert teacher.join(name="\u200d", token=new_token()).json()["code"] == "no-name"
    teacher.command("lock", on=True)
    assert teacher.join(name="Ben", token=new_token()).json()["code"] == "locked"
    assert teacher.join(name="Other", token=token).json() == first
    assert teacher.pupil("Ana").view["me"]["id"] == 1


def test_the_oldest_of_too_many_tabs_gives_way(address):
    first = new_class(address).pupil("Ana")
    assert all(first.again().view for _ in range(limits.SOCKETS_OF_A_PERSON))
    assert first.sent_away() == "too-many-tabs"


def test_a_full_class_refuses_more_but_can_still_be_cleared(tmp_path, monkeypatch):
    for name, most in {"WORK": 1, "TEACHERS": 1, "PUPILS_WITH_REMOVED": 2, "FACTS": 3}.items():
        monkeypatch.setattr(limits, name, most)
    with local_server(tmp_path) as address:
        teacher = new_class(address)
        room, url = teacher.set_work(), f"{address}classes/{teacher.code}/work"
        assert post_work(url, teacher.token).json()["code"] == "too-much-work"
        assert teacher.command("invite", name="X", token=new_token()) == "too-many-teachers"
        assert teacher.command("remove", pupil=1) is None
        assert teacher.command("add", text="Cleo") == "class-full"
        assert teacher.command("rename", pupil=2, name="Bo") == "too-many-changes"
        assert (
            teacher.command("erase", pupil=1) is teacher.command("delete-work", room=room) is None
        )
        assert (teacher.names(), teacher.view["work"]) == (["Ben"], [])


def test_a_refused_deck_leaves_no_class(address):
    token = new_token()
    assert post_work(f"{address}classes/work", token, setup={"pairs": 3}).status_code == 400
    code = post_class(address, token=token).json()["code"]
    assert Member(address, code, token).view["admits"] == "code"
