"""A teacher's lesson and homework, from the deck's page to the results."""

import json
import re

import pytest
from playwright.sync_api import expect

from benchmarks.noise import noise_picture
from tests.browser.decks.test_decks import match
from tests.browser.pages import axe_findings, backup_of, button, downloaded, give, page_scrolls
from tests.browser.revision import NEW, expect_due, give_deck, skip_days
from tests.browser.rooms.test_rooms import join
from tests.rooms.players import OPEN_SOCKETS, Player


@pytest.fixture(autouse=True)
def _hang_up():
    with OPEN_SOCKETS:
        yield


def open_room(teacher, action, rows=9):
    teacher.goto("stats")
    give_deck(teacher, "Pets", [(f"q{row}", f"a{row}", NEW) for row in range(rows)], learnt=0)
    expect(teacher.get_by_text("1 deck")).to_be_visible()
    teacher.goto("decks?deck=kept")
    button(teacher, action).dblclick()
    return teacher.get_by_role("textbox", name="Link").input_value()


def solve(pupil, *rows):
    expect(pupil.get_by_role("button", name=re.compile(f", q{rows[0]}$"))).to_be_attached()
    expect(pupil.locator(".countdown")).to_have_count(0)
    for row in rows:
        match(pupil, f"q{row}", f"a{row}")


def test_a_class_of_forty_joins_by_code_and_plays_two_rounds(page, phone, site):
    link = open_room(page, "Play with a class")
    digits = page.get_by_role("status", name="Room code")
    expect(digits).to_have_text(re.compile(r"^\d{6}$"))
    phone.goto("")
    phone.get_by_role("textbox", name="Room code").fill(digits.inner_text())
    button(phone, "Join").click()
    phone.get_by_role("textbox", name="Your name").fill("Ana")
    assert axe_findings(phone) == []
    button(phone, "Join").click()
    expect(phone.get_by_text("The host will start")).to_be_visible()
    for number in range(39):
        Player(site, link.rpartition("/")[2], name=f"A pupil with a long name {number}")
    expect(page.get_by_text("40 pupils")).to_be_visible()
    expect(page.get_by_role("banner").get_by_role("link")).to_have_text(["", "Words"])
    expect(phone.get_by_role("navigation", include_hidden=True)).to_have_count(0)
    assert axe_findings(page) == []

    button(page, "Start").dblclick()
    expect(page.locator(".countdown")).to_be_visible()
    solve(phone, 0)
    match(phone, "q1", "a2")
    solve(phone, 3, 1, 2, 4, 5)
    expect(page.get_by_text("1 of 40 finished")).to_be_visible()
    results = page.get_by_role("table", name="Results")
    expect(results.get_by_role("row")).to_have_count(40)
    expect(results).not_to_contain_text("%")
    button(page, "End the round").dblclick(delay=100)
    expect(page.get_by_role("heading", name="Results of round 1")).to_be_visible()
    assert not page_scrolls(page)
    assert axe_findings(page) == []

    button(page, "Missed words").click()
    solve(phone, 1, 2, 0)
    expect(phone.get_by_text(re.compile("^Place 1: "))).to_be_visible()
    button(page, "End the round").click()
    button(page, "Download the results").click()
    assert b'"1","Ana","finished"' in downloaded(page, "CSV")
    button(page, "Pupils and settings").click()
    button(page, "Rename Ana").click()
    page.get_by_label("New name for Ana").fill("Ana B")
    page.keyboard.press("Escape")
    expect(phone.get_by_text("Playing as Ana B")).to_be_visible()

    skip_days(phone, 1)
    phone.goto("")
    expect_due(phone, 6)
    phone.get_by_role("link", name="Revise Pets").click()
    phone.get_by_role("link", name="Stop for now").click()
    expect(phone.get_by_text("You type the fronts.")).to_be_visible()
    phone.goto("stats?game=memory")
    expect(phone.get_by_text("Won in").first).to_be_visible()


def test_homework_reports_back_to_a_teacher_on_another_device(page, new_page):
    link = open_room(page, "Set as homework", rows=3)
    page.get_by_label("Closing date").fill("2999-01-31")
    assert axe_findings(page) == []
    page.goto("stats")
    backup = backup_of(page)

    pupil = join(new_page, link, "Ana", size=(360, 640))
    match(pupil, "q0", "a1")
    solve(pupil, 0, 1, 2)
    button(pupil, "Next round").dblclick()
    solve(pupil, 0)
    expect(pupil.get_by_role("button", name=re.compile("matched"))).to_have_count(2)
    pupil.reload()
    expect(pupil.get_by_role("button", name=re.compile("matched"))).to_have_count(2)
    for front in pupil.locator(".card:not([data-state=matched])", has_text="q").all_inner_texts():
        solve(pupil, front[-1])
    expect(pupil.get_by_role("status", name="Result")).to_contain_text("1/3")
    assert axe_findings(pupil) == []
    button(pupil, "Not you?").click()
    pupil.get_by_label("Your name").fill("Bo")
    button(pupil, "Join").click()
    expect(pupil.get_by_text("Round 1 of 1")).to_be_visible()

    teacher = new_page()
    waiting, home = teacher.context.new_page(), teacher.context.new_page()
    waiting.goto(link)
    expect(waiting.get_by_label("Your name")).to_be_visible()
    home.goto("")
    teacher.goto("stats")
    give(teacher, "backup.json", backup)
    expect(teacher.get_by_text("1 deck")).to_be_visible()
    expect(waiting.get_by_role("table", name="Results")).to_be_visible()
    expect(home.get_by_role("region", name="My rooms")).to_contain_text("Pets")
    teacher.goto("")
    teacher.get_by_role("region", name="My rooms").get_by_role("link", name="Pets").click()
    results = teacher.get_by_role("table", name="Results")
    expect(results.get_by_role("row", name="Ana")).to_contain_text("1/3")
    expect(results.get_by_role("row", name=re.compile("^Bo "))).to_be_visible()
    expect(teacher.get_by_role("region", name="Hardest words")).to_contain_text("q1")
    assert axe_findings(teacher) == []
    expect(teacher.get_by_label("Closing date")).to_have_value("2999-01-31")
    button(teacher, "Settings").click()
    button(teacher, "Delete the homework").dblclick()
    button(teacher, "Delete").click()
    expect(pupil.get_by_text("This class has been deleted.")).to_be_visible()
    teacher.get_by_role("link", name="See the games").click()
    expect(teacher.get_by_role("textbox", name="Room code")).to_be_visible()
    expect(teacher.get_by_role("region", name="My rooms")).to_have_count(0)


def save_picture_deck(page, rows):
    faces = [{"text": f"q{row}", "picture": noise_picture(row, 8)} for row in range(rows)]
    pairs = [[face, {"text": f"a{row}"}] for row, face in enumerate(faces)]
    deck = {"format": "tilenook-deck", "version": 1, "name": "Pets", "pairs": pairs}
    page.goto("decks")
    give(page, "pets.json", json.dumps(deck | {"languages": ["", ""], "sided": False}).encode())
    button(page, "Save and edit").click()


def test_pictures_come_by_name_in_order_and_stay_with_the_pupil(page, new_page):
    save_picture_deck(page, 5)
    button(page, "Set as homework").click()
    link = page.get_by_role("textbox", name="Link").input_value()

    pupil, asked = new_page(allow_errors=True), []
    pupil.route("**/pictures/*", lambda route: asked.append(route))
    join(lambda: pupil, link, "Ana")
    expect(pupil.get_by_role("status", name="Connection")).to_have_text("Loading the pictures…")
    solve(pupil, 0)
    expect(pupil.locator(".card[data-state=matched]")).to_have_count(2)
    expect(pupil.locator(".card .face-text")).to_have_count(10)
    assert len(asked) == 3
    addresses = [route.request.url for route in asked]
    pupil.route(
        "**/pictures/*", lambda route: addresses.append(route.request.url) or route.continue_()
    )
    for route in asked:
        route.abort()
    expect(pupil.locator(".card img")).to_have_count(5)
    solve(pupil, 1, 2, 3, 4)
    pupil.wait_for_function("() => Object.keys(localStorage).join().includes('kept-rounds')")
    assert addresses == [*sorted(set(addresses)), *addresses[:3]]

    pupil.reload()
    pupil.get_by_role("link", name="Revise").click()
    expect(pupil.locator("main img[src^='data:image/png']").first).to_be_visible()
    assert len(addresses) == 8
