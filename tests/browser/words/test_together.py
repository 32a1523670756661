"""The words of rooms and classes."""

import re

from playwright.sync_api import expect

from tests.browser.minefield import cell
from tests.browser.pages import go
from tests.browser.pseudo import (
    accented,
    close_dialog,
    control,
    field,
    press,
    wait_for,
)
from tests.browser.revision import NEW, give_deck
from tests.classes.people import new_class
from tests.rooms.players import OPEN_SOCKETS
from tests.server.test_staff import with_password
from tools.serving import tilenook_server


def test_rooms(pseudo_page):
    host, guest = pseudo_page(), pseudo_page()

    def open_room(address, way):
        go(host, address)
        press(host, "Play with friends", way)
        guest.goto(field(host, "Link").input_value())
        field(guest, "Your name").fill("Аня")
        guest.keyboard.press("Enter")
        expect(control(host, "People", "list")).to_contain_text("Аня")

    host.goto("")
    open_room("mines", "Together")
    press(host, "Start")
    cell(guest, 0, 0).click(button="right")
    wait_for(host, "flag placed")
    press(host, "Room")
    host.get_by_role("button", name=re.compile(f"{accented('Remove')} Аня")).click()
    wait_for(guest, "The host has removed you")

    open_room("memory?pairs=2", "In turns")
    press(host, "Start")
    guest.locator(".card").first.click()
    host.locator(".card").first.click()
    press(host, "Skip this turn", "End the game")
    expect(control(host, "Rematch")).to_be_visible()

    open_room("memory?pairs=2&theme=words&match=1", "Race")
    control(host, "Just watch", "switch").click()
    press(host, "Start")
    expect(guest.locator(".countdown")).to_be_visible()
    expect(guest.locator(".countdown")).to_have_count(0)
    card = guest.locator(".card")
    one, other = set(card.all_inner_texts())
    for face, copy in ((one, 0), (other, 0), (one, 0), (one, 1), (other, 0), (other, 1)):
        card.filter(has_text=face).nth(copy).click()
    wait_for(host, "Missed most")
    expect(control(host, "Rematch")).to_be_visible()
    expect(control(host, "Results", "table")).to_be_visible()

    host.goto("stats")
    give_deck(host, "список", [("один", "раз", NEW), ("два", "дуэт", NEW)])
    wait_for(host, "Added ")
    for action in ("Play with a class", "Set as homework"):
        host.goto("decks?deck=kept")
        press(host, action)
        guest.goto(field(host, "Link").input_value())
        press(guest, "Join")
        if action == "Play with a class":
            wait_for(guest, "The host will start")
            press(host, "Start")
        for text in ("один", "дуэт", "два", "дуэт", "один", "раз"):
            guest.locator(".card").filter(has_text=text).click()
        wait_for(host, "Missed most" if action == "Play with a class" else "Hardest words")
    press(host, "Settings", "Delete the homework", "Cancel")
    host.goto("")
    wait_for(host, "My rooms")


def test_a_teachers_class(pseudo_page):
    page = pseudo_page()
    page.goto("stats")
    give_deck(page, "список", [("один", "раз", NEW), ("два", "дуэт", NEW)])
    wait_for(page, "Added ")
    go(page, "classes")
    press(page, "New class")
    field(page, "Class name").fill("Класс")
    field(page, "Pupils").fill("\n".join(["Аня", "Юля"]))
    press(page, "Create")
    for opener in ("Add pupils", "Play a lesson", "Settings"):
        press(page, opener)
        close_dialog(page)
    press(page, "Edit Аня", "New code", "Cancel", "Join two rows", "Close", "Remove")
    press(page, "Set homework")
    control(page, "Test", "radio").check()
    press(page, "Set")
    wait_for(page, "Not started")
    control(page, "Print slips", "link").click()
    wait_for(page, "Your code")


def test_a_markbook(pseudo_page, site):
    deck = [[{"text": "один"}, {"text": "первый"}], [{"text": "два"}, {"text": "второй"}]]
    with OPEN_SOCKETS:
        teacher = new_class(site, "\n".join(["Юля", "Люда"]), name="Пятый")
        setup = {"pairs": 2, "test": True, "deck": deck}
        pupil = teacher.pupil("Юля").enter(
            teacher.set_work(game="write", title="Числа", setup=setup)
        )
        assert pupil.move("answer", turn=pupil.view["question"]["turn"], typed="пять") is None
    page = pseudo_page()
    page.goto(f"{site}class/{teacher.code}#teacher={teacher.token}")
    page.get_by_role("link", name="Числа").click()
    press(page, "Accept “пять”", "Download the results")
    close_dialog(page)
    press(page, "Edit", "Close the test now", "Delete this work")
    close_dialog(page)
    control(page, "Print the test", "link").click()
    press(page, "Answer key")
    page.go_back()
    page.get_by_role("link", name="Юля").click()
    expect(control(page, "Marks", "table")).to_be_visible()


def test_the_staff_password(pseudo_page):
    with tilenook_server("--words-only", env=with_password()) as address:
        page = pseudo_page(base_url=address, allow_errors=True)
        page.goto("memory")
        press(page, "Play with friends", "Race")
        field(page, "Staff password").fill("нет")
        press(page, "Continue")
        wait_for(page, "That is not the staff password.")
