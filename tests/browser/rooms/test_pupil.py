"""A pupil's side of a class: on two devices, at a shared computer, and after an upgrade."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.decks.test_decks import match
from tests.browser.pages import axe_findings, button, page_scrolls
from tests.browser.released import load_browser
from tests.browser.revision import expect_due
from tests.classes.people import new_class
from tests.released.files import released_file
from tests.rooms.players import OPEN_SOCKETS
from tools.serving import tilenook_server

WORDS = {"dog": "Hund", "cat": "Katze", "horse": "Pferd", "mouse": "Maus"}


@pytest.fixture
def teacher(site):
    with OPEN_SOCKETS:
        yield new_class(site, "Ana Alt\nBen Berg", "7B German")


def set_work(teacher, title, game, **setup):
    deck = [[{"text": front}, {"text": back}] for front, back in WORDS.items()]
    setup |= {"deck": deck, "pairs": len(deck), "deck_id": "pets"}
    return teacher.set_work(title=title, game=game, setup=setup)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def sign_in(page, pupil):
    expect(page.get_by_role("textbox", name="Your code")).to_be_focused()
    page.keyboard.type(pupil["code"].lower())
    button(page, "Join").dblclick()
    expect(page.get_by_role("banner")).to_contain_text(pupil["name"])


def answer(page, count, wrong=(), test=False):
    """Answer so many questions. Each word in `wrong` is missed once."""
    wrong, field = set(wrong), page.get_by_role("textbox", name="Your answer")
    question = page.get_by_role("status", name="Question")
    for _ in range(count):
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        expect(field).to_have_value("")
        asked = question.inner_text()
        field.fill("Baum" if asked in wrong else WORDS[asked])
        wrong.discard(asked)
        field.press("Enter")
        if test:
            expect(question.filter(has_text=asked)).to_have_count(0)
        else:
            button(page, "Continue").click()
            expect(button(page, "Continue")).to_have_count(0)


def test_a_pupil_goes_on_with_another_device_and_revises_what_they_missed(page, phone, teacher):
    address, ana = f"class/{teacher.code}", teacher.row("Ana Alt")
    set_work(teacher, "Pets", "write", side=1)
    room = set_work(teacher, "Pets test", "write", side=1, test=True)
    page.goto(address)
    sign_in(page, ana)
    link(page, "Pets test").click()
    answer(page, 1, wrong=WORDS, test=True)

    phone.goto(f"{address}#{ana['scanned']}")
    link(phone, "Pets test").click()
    assert ana["code"] not in phone.url
    answer(phone, 3, test=True)
    expect(phone.get_by_role("status", name="Result")).to_contain_text("3/4")
    missed = phone.get_by_role("table", name="Words to look at again")
    expect(missed.get_by_role("row")).to_have_text([re.compile(r"^[a-z]+You typed Baum$")])
    link(phone, "My homework").click()
    link(phone, "Pets").click()
    answer(phone, 5, wrong=["cat"])
    expect(missed).to_contain_text("catKatze")
    assert axe_findings(phone) == []
    link(phone, "Revise").click()
    expect(phone.get_by_role("status", name="Question")).to_contain_text("cat")
    expect(phone.get_by_role("banner")).to_contain_text("Ana Alt")
    assert not page_scrolls(phone)

    link(page, "My homework").click()
    marks = page.get_by_role("table", name="Your marks")
    expect(marks.get_by_role("cell")).to_have_text(["3/4", "3/4"])
    expect_due(page, 1)
    expect(page.get_by_role("navigation")).to_have_count(0)
    assert axe_findings(page) == []
    assert page.context.cookies() == []
    teacher.enter(room).command("retake", pupil=ana["id"], attempt=2, on=True)
    to_do = page.get_by_role("region", name="To do")
    expect(to_do).to_contain_text("Another attempt")
    link(page, "Pets test").click()
    button(page, "Another attempt").click()
    answer(page, 4, test=True)
    link(page, "My homework").click()
    expect(to_do).to_contain_text("You have no homework to do.")
    teacher.command("new-code", pupil=ana["id"])
    for device in (page, phone):
        expect(device.get_by_text("You have been signed out.")).to_be_visible()


def test_two_pupils_at_one_computer_keep_their_work_apart(page, teacher):
    address, (ana, ben) = f"class/{teacher.code}", teacher.view["pupils"]
    set_work(teacher, "Pets", "memory", match=True)
    set_work(teacher, "More pets", "memory", match=True)
    page.goto(address)
    sign_in(page, ana)
    link(page, "Pets").click()
    for front, back in WORDS.items():
        match(page, front, back)
    expect(link(page, "Revise")).to_be_visible()
    link(page, "My homework").click()

    # Her last moves never reach the server.
    other_tab, is_cut = page.context.new_page(), []
    other_tab.route_web_socket("**/rooms/*", lambda line: pass_on(line, is_cut))
    other_tab.goto(address)
    link(other_tab, "More pets").click()
    expect(other_tab.get_by_text("Round 1 of 1")).to_be_visible()
    is_cut.append(True)
    match(other_tab, "dog", "Hund")

    button(page, "Not you?").click()
    sign_in(page, ben)
    expect(link(page, "Pets")).to_be_visible()
    expect(page.get_by_text(re.compile("Ana|Your marks|Words to revise"))).to_have_count(0)
    expect(other_tab.get_by_role("textbox", name="Your code")).to_be_visible()
    other_tab.close()
    page.go_back()
    expect(page.get_by_role("textbox", name="Your code")).to_be_visible()
    page.goto("decks")
    expect(page.get_by_role("textbox", name=re.compile("^Paste a list"))).to_be_visible()
    expect(page.get_by_text("Pets")).to_have_count(0)

    matched = page.get_by_role("button", name=re.compile("matched"))
    page.goto(address)
    link(page, "More pets").click()
    match(page, "cat", "Katze")
    expect(matched).to_have_text([re.compile("cat|Katze")] * 2)
    button(page, "Not you?").click()
    sign_in(page, ana)
    expect(page.get_by_role("link", name="Revise Pets")).to_be_visible()
    link(page, "More pets").click()
    expect(matched).to_have_text([re.compile("dog|Hund")] * 2)
    # Ben left nothing unsent, so his collection has gone.
    names = page.evaluate("async () => (await indexedDB.databases()).map(({ name }) => name)")
    assert len({name.split("/")[0] for name in names if name.startswith("pupil-")}) == 1


def pass_on(line, is_cut):
    server = line.connect_to_server()
    line.on_message(lambda message: is_cut or server.send(message))


def test_released_homework_keeps_its_seats_on_a_shared_computer(new_page, tmp_path):
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as database, database:
        database.executescript(released_file(2, "rooms.sql").read_text("utf-8"))
        database.execute("UPDATE rooms SET touched = strftime('%s')")
        database.execute("UPDATE facts SET body = replace(body, '1802649599000', 'null')")
    with tilenook_server("--database", f"sqlite:///{tmp_path}/rooms.db") as site:
        page = new_page(base_url=site)
        load_browser(page, 2, "pupil")
        page.goto("room/u7msvhtkkwmb269s")
        for name, shown in [("Ana", "Round 2 of"), ("Cy", "Round 1 of"), ("Ana", "Round 2 of")]:
            if "left=" in page.url:
                page.get_by_role("textbox", name="Your name").fill(name)
                button(page, "Join").click()
            expect(page.get_by_text(shown)).to_be_visible()
            expect(page.get_by_role("banner")).to_contain_text(f"{name}Not you?")
            button(page, "Not you?").click()
            expect(page.get_by_role("textbox", name="Your name")).to_have_value("")
        page.close()
