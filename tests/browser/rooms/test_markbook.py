"""The markbook, on a colleague's device that has no deck. The pupils play over sockets."""

from io import BytesIO

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from benchmarks.noise import noise_picture
from tests.browser.pages import axe_findings, button, downloaded
from tests.classes.people import new_class
from tests.rooms.players import OPEN_SOCKETS

DECK = [
    [{"text": "dog", "picture": noise_picture(1)}, {"text": "Hund"}],
    [{"text": "cat"}, {"text": "Katze"}],
]
ANSWERS = {"Ana": {"Katze": "Mieze"}, "Ben": {"Katze": "mieze", "Hund": "Wolf"}}


def take_test(teacher, room, name):
    pupil = teacher.pupil(name).enter(room)
    for _ in DECK:
        question = pupil.view["question"]
        right = "Hund" if "picture" in question["asked"] else "Katze"
        typed = ANSWERS[name].get(right, right)
        assert pupil.move("answer", turn=question["turn"], typed=typed) is None
        pupil.until(lambda question=question: pupil.view["question"] != question)


@pytest.fixture
def tested(site):
    """A class of three, and the room of a test that Ana has taken."""
    with OPEN_SOCKETS:
        teacher = new_class(site, "Ana\nBen\nCem")
        room = teacher.set_work(game="write", setup={"pairs": 2, "test": True, "deck": DECK})
        take_test(teacher, room, "Ana")
        yield teacher, room


def open_class(page, teacher):
    page.goto(f"{teacher.address}class/{teacher.code}#teacher={teacher.token}")


def marks(page, table):
    return page.get_by_role("table", name=table).locator(".mark")


def test_the_table_follows_the_pupils_and_sets_their_hardest_words(page, tested):
    teacher, room = tested
    open_class(page, teacher)
    expect(marks(page, "Markbook")).to_have_text(["1/2", "Not started", "Not started"])
    take_test(teacher, room, "Ben")
    expect(marks(page, "Markbook")).to_have_text(["1/2", "0/2", "Not started"])

    page.get_by_role("region", name="Marks").focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("heading", name="Ben")).to_be_visible()
    expect(page.locator(".hard-words li")).to_have_count(2)
    expect(page.locator("main")).not_to_contain_text("Ana")
    page.go_back()

    button(page, "Set these words").dblclick()
    button(page, "Set").click()
    expect(page.get_by_role("columnheader").nth(2)).to_contain_text("Hardest words")
    assert axe_findings(page) == []
    teacher.until(lambda: len(teacher.view["work"]) == 2)
    cem = teacher.pupil("Cem").enter(teacher.view["work"][1]["room"])
    assert [cem.fetch(name).status_code for name in cem.pictures] == [200]

    button(page, "Download the results").click()
    sheet = load_workbook(BytesIO(downloaded(page, "Spreadsheet (.xlsx)")))["Markbook"]
    assert list(sheet.values)[3] == ("Ana", 50, 1, "Not started")


def test_a_teacher_accepts_an_answer_allows_an_attempt_and_prints(phone, tested):
    teacher, room = tested
    open_class(phone, teacher)
    phone.get_by_role("link", name="Pets").click()
    take_test(teacher, room, "Ben")
    expect(phone.get_by_text("Ana and Ben")).to_be_visible()
    expect(phone.get_by_text("Not done yet: Cem")).to_be_visible()
    button(phone, "Accept “Mieze”").dblclick()
    expect(marks(phone, "Results")).to_have_text(["2/2", "1/2", "Not started"])

    button(phone, "Edit").click()
    button(phone, "Close the test now").click()
    phone.get_by_label("Title").fill("Tiere")
    phone.keyboard.press("Escape")
    button(phone, "Allow Cem another attempt").click()
    expect(button(phone, "Allowed")).to_be_visible()
    assert teacher.pupil("Cem").enter(room).view["question"]
    assert axe_findings(phone) == []

    phone.get_by_role("link", name="Print the test").click()
    paper = phone.get_by_role("article")
    expect(paper.get_by_role("heading")).to_have_text("Tiere")
    expect(paper.get_by_role("listitem")).to_have_text(["", "cat"])
    button(phone, "Answer key").click()
    expect(paper.get_by_role("listitem")).to_have_text(["dogHund", "catKatzeAlso accepted: mieze"])

    phone.go_back()
    for name in ("Edit", "Delete this work", "Delete"):
        button(phone, name).click()
    expect(phone.get_by_role("table", name="Markbook").get_by_role("columnheader")).to_have_count(2)
