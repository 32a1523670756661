"""No text is cut on a small phone. Each state is reached once, and shown in every language."""

import pytest
from playwright.sync_api import expect

from tests.browser.decks.test_decks import match
from tests.browser.languages import misfits, misfits_in_every_language
from tests.browser.minefield import cell, named
from tests.browser.mines.test_view import TOUCH, open_the_ringed_cell
from tests.browser.pages import button, go, visit
from tests.browser.revision import HARD, KNOWN, NEW, give_deck
from tests.browser.rooms.test_pupil import set_work, sign_in
from tests.browser.test_access import OPENERS
from tests.classes.people import new_class
from tests.rooms.players import OPEN_SOCKETS
from tilenook.site.pages import ROUTES

FAULTS = []
ON_EVERY_PAGE = ["Language", "Menu"]


@pytest.fixture
def small_phone(new_page):
    """Open pages of 360 px. A test fails at its end, on all that `look` has found."""
    FAULTS.clear()
    yield lambda: new_page((360, 640), reduced_motion="reduce", allow_errors=True, **TOUCH)
    assert not FAULTS, "\n".join(FAULTS)


def look(page, awaited="main"):
    """Wait for a selector or a locator, and then check the page."""
    expect((page.locator(awaited) if isinstance(awaited, str) else awaited).first).to_be_visible()
    where = f"{page.url.split('/', 3)[3][:30]} {page.locator('dialog h2').all_inner_texts()}"
    FAULTS.extend(f"{where} {fault}" for fault in misfits_in_every_language(page))


def look_at(page, address, awaited):
    go(page, address)
    look(page, awaited)


def look_in_dialog(page, *openers):
    for name in openers:
        page.get_by_role("button", name=name).last.click()
        look(page, page.get_by_role("dialog"))
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def keep_deck(page):
    page.goto("stats")
    rows = [("dog", "Hund", KNOWN), ("cat", "Katze", HARD), ("ox", "Ochse", NEW)]
    give_deck(page, "Mein Stapel", rows)
    expect(page.get_by_text("Added ").first).to_be_attached()


def test_planted_faults_are_found(page):
    for planted, *faults in [
        ('<p style="width: 90px">Fits on two lines</p>',),
        ('<p class="crew" style="width: 20px; overflow: auto">Scrolls</p>',),
        ('<p style="width: 20px; overflow: hidden; text-overflow: ellipsis">Word</p>', "cut: Word"),
        ('<div style="width: 20px; overflow: clip"><p><b>Word</b></p></div>', "cut: Word"),
        ('<p style="width: 20px; overflow-y: auto">Word</p>', "cut: Word"),
        ('<p style="height: 1lh; overflow: hidden">One<br>Two</p>', "cut: Two"),
        ('<button style="width: 20px">Word</button>', "cut: Word"),
        ('<p style="margin-left: -20px">Word</p>', "cut: Word"),
        ('<select style="width: 45px"><option>Word</select>', "cut: Word"),
        (
            '<select style="width: 55px; white-space: normal"><option>To do it</select>',
            "cut: To do it",
        ),
        ('<input style="width: 20px" placeholder="Word">', "cut: Word"),
        ('<p style="width: 20px; overflow-wrap: anywhere">Word</p>', "broken: Word"),
        ('<p>One</p><p style="margin-top: -35px">Two</p>', "overlap: Two / One"),
        ('<hr style="width: 200vw">', "it scrolls sideways"),
        ('<html lang="ar"><p>7 · 2</p>', "a dot reads as a zero:  7 · 2"),
    ]:
        page.set_content(f"<!doctype html>{planted}")
        assert misfits(page) == faults


def test_a_fault_in_one_language_is_found(page):
    page.goto("memory")
    button(page, "Help").evaluate("(it) => it.classList.add('planted')")
    page.evaluate("document.styleSheets[0].insertRule('.planted:lang(de) { text-indent: -99em }')")
    assert misfits_in_every_language(page) == ["de: cut: Hilfe"]


def test_every_route_and_its_dialogs(small_phone):
    page = small_phone()
    page.goto("nowhere")
    look(page)
    for name in ON_EVERY_PAGE:
        look_in_dialog(page, name)
    # This one only redirects to the first step.
    for route in [route for route in ROUTES if route != "/legolize"]:
        title = page.title()
        go(page, route[1:])
        expect(page).not_to_have_title(title)
        look(page)
        for name in OPENERS:
            if button(page, name).count() and name not in ON_EVERY_PAGE:
                look_in_dialog(page, name)
    look_at(page, "reflow?ribbon=CAABCACBCACABBBACABBCCBA", ".ribbon-block")
    look_at(page, "learn?lesson=hole", ".minefield")
    go(page, "analyse")
    button(page, "Try an example").click()
    look(page, button(page, "Explain"))
    go(page, "devices")
    look_in_dialog(page, "Link another device")


def test_minesweeper_with_its_results_replay_and_statistics(small_phone):
    page = small_phone()
    visit(page, "mines?width=16&height=16&mines=40&noguess=1&classic=1")
    open_the_ringed_cell(page)
    button(page, "Hint").click()
    look(page, button(page, "Explain"))
    button(page, "Explain").click()
    look(page, button(page, "Next step"))
    look_in_dialog(page, "Level and rules", "Custom")
    look_in_dialog(page, "More", "Settings")
    named(page, "covered, mine").first.click()
    look(page, button(page, "Why?"))
    look_in_dialog(page, "Why?")
    look_in_dialog(page, "Review")
    button(page, "More").click()
    page.get_by_role("link", name="Replay").click()
    look(page, button(page, "Step forward"))
    look_in_dialog(page, "Share")
    look_at(page, "mines?width=100&height=100&mines=2000&noguess=1&classic=1", ".minimap")
    look_at(page, "stats", ".history")
    go(page, "mines?width=3&height=3&mines=8")
    expect(page.get_by_role("gridcell")).to_have_count(9)
    cell(page, 1, 1).click()
    look(page, button(page, "Review"))
    look_in_dialog(page, "Beat my time")
    look_at(page, "stats", ".history")


def test_a_deck_and_its_games(small_phone):
    page = small_phone()
    keep_deck(page)
    look_at(page, "", page.get_by_text("Due today"))
    look_at(page, "decks", ".deck-list")
    look_at(page, "decks?deck=kept", button(page, "How you learn"))
    look_in_dialog(page, "How you learn")
    button(page, "Set as homework").click()
    look(page, page.get_by_role("textbox", name="Link"))
    look_at(page, "decks?edit=kept", button(page, "Paste more rows"))
    look_at(page, "write?deck=kept", button(page, "Check"))
    page.get_by_role("textbox").fill("Baum")
    button(page, "Check").click()
    look(page, button(page, "Continue"))
    look_at(page, "memory?theme=letters", ".card")
    page.get_by_label("Theme").select_option("kept")
    button(page, "Match").click()
    look(page, page.get_by_text("Katze"))
    match(page, "dog", "Hund", "cat", "Katze", "ox", "Ochse")
    look(page, page.get_by_role("dialog"))
    page.goto("decks")
    page.get_by_role("textbox", name="Paste a list").fill("one;eins\ntwo;zwei\nodd")
    look(page, button(page, "Save and edit"))


def test_a_room_and_a_lesson(small_phone):
    host, guest = small_phone(), small_phone()

    def join():
        guest.goto(host.get_by_role("textbox", name="Link").input_value())
        guest.get_by_role("textbox", name="Your name").fill("Bo")
        look(guest)
        button(guest, "Join").click()
        look(guest, guest.get_by_text("The host will start"))
        look(host, host.get_by_text("Bo", exact=True))
        button(host, "Start").click()

    keep_deck(host)
    go(host, "mines")
    button(host, "Play with friends").click()
    button(host, "Together").click()
    join()
    look(host, ".minefield")
    look_in_dialog(host, "Room")
    button(host, "Room").click()
    button(host, "End the game").click()
    look(host, button(host, "Rematch"))

    host.goto("decks?deck=kept")
    button(host, "Play with a class").click()
    join()
    expect(guest.get_by_text("Katze")).to_be_visible()
    expect(guest.locator(".countdown")).to_have_count(0)
    look(guest)
    match(guest, "dog", "Hund", "cat", "Katze", "ox", "Ochse")
    look(host, host.get_by_role("table", name="Results"))
    look(guest, guest.get_by_role("dialog"))
    look_at(host, "", host.get_by_text("My rooms"))


def test_a_class_its_markbook_and_a_pupil(small_phone, site):
    with OPEN_SOCKETS:
        teacher = new_class(site, "Ana Alt\nBen Berg", "7B German")
        test = set_work(teacher, "Pets", "write", test=True)
        set_work(teacher, "Farm", "memory", match=True)
        ben = teacher.pupil("Ben Berg").enter(test)
        assert ben.move("answer", turn=ben.view["question"]["turn"], typed="Baum") is None
    page = small_phone()
    keep_deck(page)
    page.goto(f"class/{teacher.code}#teacher={teacher.token}")
    look(page, page.get_by_role("table", name="Markbook"))
    for opener in ("Set homework", "Play a lesson", "Add pupils", "Settings", "Edit Ana"):
        look_in_dialog(page, opener)
    page.get_by_role("link", name="Pets").click()
    look(page, button(page, "Accept “Baum”"))
    page.go_back()
    page.get_by_role("link", name="Ben Berg").click()
    look(page, page.get_by_role("table", name="Marks"))
    look_at(page, "classes", page.locator(".classes").get_by_text("7B German"))

    pupil = small_phone()
    pupil.goto(f"class/{teacher.code}")
    look(pupil, button(pupil, "Join"))
    sign_in(pupil, teacher.row("Ana Alt"))
    look(pupil, pupil.get_by_role("link", name="Farm"))
    pupil.get_by_role("link", name="Farm", exact=True).click()
    look(pupil, ".card")
    match(pupil, "dog", "Hund", "cat", "Katze", "horse", "Pferd", "mouse", "Maus")
    look(pupil, pupil.get_by_text("Your teacher has your result"))
