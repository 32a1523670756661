"""Plays through the app in the pseudo-language. Every word must come from the catalogue."""

import re
from pathlib import Path
from typing import get_args

import pytest
from playwright.sync_api import expect

from tests.browser import test_access
from tests.browser.minefield import cell
from tests.browser.pages import button, give, go, next_frame, wait_for_engine
from tests.browser.pseudo import accented, control, fault_in, field, message, press, wait_for, watch
from tests.browser.revision import HARD, KNOWN, NEW, give_deck
from tests.browser.tutorials import backup_of
from tests.classes.people import new_class
from tests.mines.boards import record_of
from tests.referee.test_game_files import RAWVF
from tests.rooms.players import OPEN_SOCKETS
from tests.server.test_staff import with_password
from tilenook.mines.tutorials.wire import TutorialId
from tilenook.site.pages import ROUTES
from tools.serving import tilenook_server

# The dialog of languages names each one in itself.
OPENERS = [name for name in test_access.OPENERS if name != "Language"]
LIST = "\n".join(["один;раз", "два;дуэт", "три;трио", "лишний"])
ICON = (Path(__file__).parents[2] / "web/public/icon-192.png").read_bytes()


@pytest.fixture
def texts():
    return set()


@pytest.fixture
def pseudo_page(new_page, texts):
    """Open pages in the pseudo-language. A test fails on any faulty text that one has shown."""
    pages = []

    def open_page(**options):
        pages.append(new_page(reduced_motion="reduce", **options))
        watch(pages[-1], texts)
        return pages[-1]

    yield open_page
    for page in pages:
        next_frame(page)
    assert any("⟦" in text for text in texts)
    faults = [f"{text!r} {fault}" for text in sorted(texts) if (fault := fault_in(text))]
    assert not faults, "\n".join(faults)


def close_dialog(page):
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def match_all(page):
    """Clear a table of two pairs by trying the first card with each of the others."""
    card = page.locator(".card")
    for other in (1, 2, 3):
        if card.first.get_attribute("data-state") == "matched":
            break
        for place in (0, other):
            card.nth(place).click()
            expect(card.nth(place)).not_to_have_attribute("data-state", "down")
    for place in range(4):
        if card.nth(place).get_attribute("data-state") != "matched":
            card.nth(place).click()


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("⟦Ńēŵ ĝàḿē⟧", None),
        ("⟦Çàŕď 3, ⟦çàţ⟧.⟧ ⟦Ńō ḿàţçĥ.⟧", None),
        ("⟦Ďēçķś⟧ · tilenook", None),
        ("Аня 12", None),
        ("New game", "bypasses the catalogue"),
        ("⟦Çàŕď 3, cat⟧", "bypasses the catalogue"),
        ("1.23 s", "bypasses the catalogue"),
        ("⟦Ŷōũ ŵōń⟧ ⟦ĩń 3 ḿōṽēś.⟧", "is glued from pieces"),
        ("⟦Ƥàŕ⟧ 3", "is glued from pieces"),
        ("Аня ⟦ĵōĩńēď.⟧", "is glued from pieces"),
    ],
)
def test_the_judging_of_a_text(text, fault):
    assert fault_in(text) == fault


def test_planted_faults_are_found_even_if_they_go_at_once(page, texts):
    watch(page, texts)
    page.goto("legolize/1")
    wait_for(page, "Three blocks")
    page.evaluate("""async () => {
      const planted = document.body.appendChild(document.createElement("div"));
      planted.innerHTML = '<img alt="Alt"><p aria-label="Label">Text</p><p><b>⟦Ŵē⟧</b> ⟦ŵōń.⟧</p>';
      await new Promise((resume) => setTimeout(resume));
      planted.remove();
    }""")
    assert set(filter(fault_in, texts)) == {"Alt", "Label", "Text", "⟦Ŵē⟧ ⟦ŵōń.⟧"}


def test_a_catalogue_is_fetched_only_when_asked_for_and_english_is_the_fallback(new_page):
    page = new_page(allow_errors=True)
    fetched = []
    page.on("request", lambda request: "/locales/" in request.url and fetched.append(request.url))
    for query, tag, count in [("", "en", 0), ("?lang=xx", "en", 0), ("?lang=pseudo", "en-XA", 1)]:
        page.goto(f"legolize/3{query}")
        expect(page.get_by_role("main")).to_be_visible()
        assert page.evaluate("({ lang, dir } = document.documentElement, [lang, dir])") == [
            tag,
            "ltr",
        ]
        assert len(fetched) == count
    page.route("**/locales/*", lambda route: route.abort())
    page.reload()
    expect(button(page, "Shuffle")).to_be_visible()


def test_every_route_and_dialog(pseudo_page):
    page = pseudo_page(allow_errors=True)
    opened = set()
    page.goto("nowhere")
    expect(page.locator(".dead-end")).to_be_visible()
    # This one only redirects to the first step.
    for route in [route for route in ROUTES if route != "/legolize"]:
        title = page.title()
        go(page, route[1:])
        expect(page).not_to_have_title(title)
        for name in [name for name in OPENERS if control(page, name).count()]:
            control(page, name).press("Enter")
            close_dialog(page)
            opened.add(name)
    assert opened == set(OPENERS)
    field(page, "Count").fill("1")
    wait_for(page, "must be a whole number")


def test_lessons_and_mistakes(pseudo_page):
    page = pseudo_page()
    page.goto("stats")
    give(page, "копия.json", backup_of([record_of(["*.*", "...", "..."], (2, 0), (0, 0))]))
    wait_for(page, "Added")
    go(page, "learn?lesson=none")
    wait_for(page, "Games lost")
    for query in ["mistakes=all", *(f"lesson={name}" for name in get_args(TutorialId))]:
        go(page, f"learn?{query}")
        expect(page.locator(".drill-verdict")).to_have_count(0)
        page.get_by_role("gridcell", name=message("covered"), exact=True).first.click()
        expect(page.locator(".drill-verdict")).to_be_visible()
    go(page, "replay?save=game0")
    control(page, "Practise this game’s mistakes.", "link").click()
    wait_for(page, "put right")


def test_the_analyser(pseudo_page):
    page = pseudo_page()
    page.goto("analyse")
    press(page, "Try an example", "Explain", "Copy link")
    for text, mines, words in [
        ("1?\n??", "", "Enter the number"),
        ("1?\n??", "1", "The best guess is row"),
        ("1??\n???", "2", "Wins with best play"),
        ("1?\n??", "3", "room for at most"),
        ("1?0", "1", "cannot both be right"),
        ("1?\n?", "1", "cells, not"),
    ]:
        field(page, "Position").fill(text)
        field(page, "Mines").fill(mines)
        wait_for(page, words)


def test_minesweeper_folded_on_a_phone(pseudo_page):
    page = pseudo_page(size=(390, 844))
    page.goto("mines?width=30&height=16&mines=99")
    page.locator(".setup-button").click()
    close_dialog(page)
    press(page, "More", "Settings")
    wait_for(page, "Dim finished numbers")


def test_minesweeper_with_its_coach_replay_and_statistics(pseudo_page):
    page = pseudo_page()
    page.goto("mines?width=16&height=16&mines=40&noguess=1")
    control(page, "Superman", "switch").click()
    wait_for(page, "The ringed cell is safe")
    mine = control(page, "covered, mine", "gridcell").first
    page.locator(f'[aria-description="{message("safe to start from")}"]').click()
    press(page, "Hint", "Explain", "Odds")
    expect(page.locator(f'[aria-description="{message("safe")}"]').first).to_be_attached()
    mine.click(button="right")
    control(page, "flagged, mine", "gridcell").click()
    press(page, "Pause", "Resume")
    mine.click()
    wait_for(page, "You lost")
    wait_for(page, "A mistake")
    press(page, "Why?")
    wait_for(page, "Your click is ringed in red")
    close_dialog(page)

    page.locator(".review-opener").click()
    wait_for(page, "Wasted clicks")
    close_dialog(page)
    press(page, "More")
    control(page, "Replay", "link").click()
    press(page, "Step forward", "Step forward")
    timeline = control(page, "Timeline", "slider")
    timeline.fill(timeline.get_attribute("max"))
    press(page, "Share")
    expect(field(page, "Link")).to_be_visible()
    close_dialog(page)

    go(page, "mines?width=3&height=3&mines=8")
    expect(page.get_by_role("gridcell")).to_have_count(9)
    cell(page, 1, 1).click()
    wait_for(page, "You won")
    press(page, "Custom")
    field(page, "Mines").fill("99")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    close_dialog(page)
    go(page, "stats")
    wait_for(page, "Won in")
    give(page, "копия.json", b"{")
    expect(page.get_by_role("alert")).to_be_visible()
    files = [{"name": "игра", "mimeType": "", "buffer": data} for data in (RAWVF.encode(), b"*.")]
    page.locator("input[type=file][multiple]").set_input_files(files * 2)
    press(page, "Played here", "Close", "Delete all imported", "Undo")
    go(page, "replay#eNqrVkrOz0nNS8")
    wait_for(page, "This link is damaged")
    go(page, "mines?width=2&height=2&mines=1&noguess=1")
    expect(page.get_by_role("gridcell")).to_have_count(4)
    cell(page, 0, 0).click()
    press(page, "Play an ordinary board")
    # A page reads its address as it opens.
    go(page, "stats")
    expect(page.get_by_role("gridcell")).to_have_count(0)
    go(page, "mines?width=3&height=3&mines=1&hard=1")
    expect(page.get_by_role("gridcell")).to_have_count(9)
    cell(page, 0, 0).click()
    press(page, "Play a no-guess board")


def test_memory_reflow_and_decks(pseudo_page):
    page = pseudo_page()
    page.goto("memory?pairs=2&theme=shapes")
    wait_for_engine(page)
    match_all(page)
    wait_for(page, "the average with perfect memory")
    press(page, "Share")
    close_dialog(page)
    press(page, "Players", "Perfect", "Start")
    page.locator(".card").first.click()
    wait_for(page, "Computer")

    go(page, "reflow?ribbon=CAABCACBCACABBBACABBCCBA")
    blocks = page.locator('[data-fate]:not([data-fate="gone"])')
    expect(blocks).to_have_count(24)
    page.keyboard.type("6p")
    wait_for(page, "A dead end")
    press(page, "Undo")
    expect(blocks).to_have_count(24)
    for width in "873":
        press(page, "Hint")
        expect(control(page, "Width", "slider")).to_have_value(width)
        press(page, "Pop")
    wait_for(page, "You won")
    press(page, "More", "Daily puzzle")
    expect(blocks).not_to_have_count(0)

    go(page, "decks")
    give(page, "пусто.csv", b"")
    expect(page.get_by_role("alert")).to_be_visible()
    give(page, "список.csv", LIST.encode())
    expect(control(page, "Skipped or assumed", "region")).to_be_visible()
    press(page, "Save and edit", "Share")
    wait_for(page, "The deck is inside the link")
    close_dialog(page)
    give(page, "рисунок.png", ICON, "image/png")
    press(page, "Remove the picture of Front 4", "Remove pair 1", "Undo")
    control(page, "Words", "link").click()
    deck = page.locator(".deck-list h3 a").first
    for action in ("Duplicate ", "Delete "):
        deck.click()
        page.get_by_role("button", name=accented(action)).click()
    expect(control(page, "Undo")).to_be_visible()
    deck.click()
    press(page, "Share")
    control(page, "Print", "link").click()
    control(page, "Words", "link").click()
    deck.click()
    control(page, "Play", "link").click()
    page.locator(".card").first.click()
    expect(page.locator(".face-text")).to_have_text(re.compile("|".join(re.split("[;\\n]", LIST))))
    go(page, "stats?game=memory")
    wait_for(page, "Won in")
    go(page, "devices")
    with page.expect_download() as backup:
        press(page, "Export everything")
    give(page, "копия.json", backup.value.path().read_bytes())
    wait_for(page, "Added ")


def test_devices(pseudo_page):
    page = pseudo_page()
    page.goto("devices")
    for fold in ("Recovery key", "Recently deleted", "What leaves this device", "Stop syncing"):
        page.locator("summary", has_text=accented(fold)).click()
    press(page, "Use this key")
    for name in ("Change the key", "Unlink and clear this device", "Switch sync off"):
        control(page, name).press("Enter")
        close_dialog(page)
    press(page, "Link another device")
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    wait_for(page, "Up to date")
    other = pseudo_page()
    other.goto(link)
    press(other, "Link this device")
    wait_for(other, "Up to date")


def test_making_and_updating_a_deck(pseudo_page):
    page = pseudo_page()
    page.goto("decks")
    units = "".join(f"урок {n}\n{n}+1;один\n{n}+2;два\n" for n in range(6))
    give(page, "год.csv", units.encode())
    control(page, "One deck for each part", "switch").click()
    page.get_by_role("button", name=accented("Save ")).click()
    page.get_by_role("searchbox").fill("урок")
    press(page, "Empty deck", "Paste more rows")
    page.keyboard.insert_text("2+2;4\n3+3;6")
    page.get_by_role("dialog").get_by_role("button", name=accented("Add ")).click()
    page.get_by_text(accented("Languages and cards")).click()
    control(page, "Backs are only heard", "switch").click()
    page.get_by_role("dialog").get_by_role("combobox").select_option("ru")
    press(page, "Use this language", "Share")
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    close_dialog(page)
    press(page, "Remove pair 1")
    page.goto(link)
    press(page, "Keep both", "Combine decks")
    wait_for(page, "Repeats are left out")


def test_revision(pseudo_page):
    page = pseudo_page()
    page.goto("stats")
    give_deck(page, "список", [("один", "ёж", KNOWN), ("два", "раз", HARD), ("три", "трио", NEW)])
    wait_for(page, "Added ")
    for address, text in [("", "Due today"), ("decks", "due today"), ("decks?deck=kept", "Hard")]:
        go(page, address)
        wait_for(page, text)
    press(page, "How you learn")
    wait_for(page, "New pairs a day")
    press(page, "Done")
    control(page, "Practise the hard words", "link").click()
    page.get_by_role("textbox").fill("раз")
    press(page, "Check", "Continue")
    wait_for(page, "Keep going")


@pytest.mark.pyodide
def test_notices_about_storage_and_the_engine(pseudo_page):
    page = pseudo_page(allow_errors=True)
    page.add_init_script("indexedDB.open = () => { throw new Error(); }; delete window.WebAssembly")
    page.route("**/play", lambda route: route.abort())
    page.goto("mines?width=0")
    cell(page, 0, 0).click()
    expect(control(page, "Storage", "status")).to_contain_text(accented("blocking"))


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
