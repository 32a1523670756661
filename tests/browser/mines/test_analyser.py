import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.minefield import cell, named, start
from tests.browser.pages import axe_findings, button, give
from tests.browser.rooms.test_rooms import join, make_room
from tests.mines.brute import as_text, numbers_of
from tilenook.site.export import export_site
from tools.serving import static_server

# Stands in for the clipboard, which a test may not read.
CLIPBOARD = "(navigator.clipboard ?? {}).writeText = async (text) => { window.copied = text; };"
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.mine"));
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true });
  document.querySelector("textarea").dispatchEvent(drop);
}"""


def fields(page):
    return page.get_by_role("textbox", name="Position"), page.get_by_role(
        "spinbutton", name="Mines"
    )


def copied(page, name):
    button(page, name).click()
    expect(page.get_by_text("Copied to the clipboard.")).to_be_visible()
    return page.evaluate("copied")


@pytest.mark.pyodide
def test_typing_painting_files_and_links_on_a_static_site(new_page, tmp_path):
    export_site(tmp_path / "games")
    with static_server(tmp_path) as host:
        page = new_page((320, 568), base_url=f"{host}games/")
        page.add_init_script(CLIPBOARD)
        page.goto("analyse")
        position, mines = fields(page)
        position.fill("1?\n??")
        expect(page.get_by_role("status", name="Analysis")).to_contain_text("number of mines")
        mines.fill("1")
        expect(cell(page, 1, 1)).to_have_accessible_description("33% chance of a mine")
        expect(page.get_by_role("status", name="Coach")).to_contain_text("guess")
        assert axe_findings(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == 320

        button(page, "1").click()
        cell(page, 0, 1).dblclick()
        cell(page, 1, 1).click(button="right")
        expect(position).to_have_value("11\n?F")
        expect(cell(page, 1, 1)).to_have_accessible_description("50% chance of a mine")
        cell(page, 0, 1).press("2")
        expect(page.get_by_role("alert")).to_contain_text("column 2 cannot both be right")
        expect(page.locator(".cell-mark.lit")).to_have_count(2)
        button(page, "Undo").click()
        expect(page.get_by_role("alert")).to_have_count(0)

        page.evaluate(DROP, "1x2x1\n1\nH")
        expect(cell(page, 1, 0)).to_have_accessible_description("certainly a mine")
        button(page, "Undo").click()
        give(page, "notes.txt", b"no position")
        expect(page.get_by_role("alert")).to_contain_text("notes.txt could not be opened")
        expect(position).to_have_value("11\n?F")
        give(page, "a.mine", "5x1x2\r\n1H1HF\r\n".encode("utf-16"))
        expect(mines).to_have_value("2")
        link = copied(page, "Copy link")
        expect(page).to_have_url(re.compile(re.escape(link.partition("#")[2])))

        # A tangle that takes seconds does not hold up the position that replaces it.
        rng = Random(1)
        mined = {(row, col) for row in range(150) for col in range(150) if rng.random() < 0.25}
        shown = {at: n for at, n in numbers_of(150, 150, mined).items() if rng.random() < 0.3}
        position.fill(f"150x150x{len(mined)}\n{as_text(150, 150, shown)}")
        expect(page.get_by_role("grid")).to_have_attribute("aria-rowcount", "150")
        page.evaluate("(link) => { location.hash = new URL(link).hash; }", link)
        expect(cell(page, 0, 3)).to_have_accessible_description("safe")
        page.goto("about:blank")
        page.goto(link)
        expect(cell(page, 0, 4)).to_have_accessible_description("certainly a mine")
        page.close()


def test_asking_dragging_and_pasting(page):
    page.goto("analyse#position=1___.____&mines=2")
    position, mines = fields(page)
    expect(page.get_by_role("table", name="Best guesses").get_by_role("row")).to_have_count(4)
    cell(page, 1, 1).click()
    expect(page.get_by_role("status", name="Coach")).to_contain_text("33.3%")
    assert axe_findings(page) == []

    button(page, "1").click()
    cell(page, 1, 0).drag_to(cell(page, 1, 3))
    expect(position).to_have_value("1???\n1111")
    button(page, "Undo").click()
    expect(position).to_have_value("1???\n????")

    for key in ["Control+a", "Control+c", "1", "Control+a", "Control+v"]:
        position.press(key)
    expect(mines).to_have_value("")


def test_taking_a_live_position_is_help_and_a_replay_offers_it_too(page):
    page.add_init_script(CLIPBOARD)
    start(page, 9, 9, 30)
    cell(page, 4, 4).click()
    expect(cell(page, 4, 4)).to_have_accessible_name("empty")
    covered = named(page, "covered").count()
    button(page, "More").click()
    expect(page.get_by_text("counts as help")).to_be_visible()
    button(page, "Analyse").click()
    position, mines = fields(page)
    expect(mines).to_have_value("30")
    text = position.input_value()
    assert text.startswith("9x9x30\n")
    assert text.count("?") == covered
    page.go_back()
    button(page, "More").click()
    expect(button(page, "Analyse")).to_be_visible()
    expect(page.get_by_text("counts as help")).to_have_count(0)
    assert copied(page, "Copy position") == text

    page.goto("replay")
    give(page, "game.rawvf", REPLAY)
    button(page, "Step forward").click()
    expect(cell(page, 0, 0)).to_have_accessible_name("1")
    button(page, "More").click()
    assert copied(page, "Copy position") == "4x1x1\n1???"


REPLAY = b"""Width: 4\nHeight: 1\nMines: 1\nBoard:\n0*00\nEvents:
0.00 lc (8 8)\n0.00 lr (8 8)\n1.00 lc (56 8)\n1.00 lr (56 8)\n"""


def test_a_race_offers_its_position_only_when_it_is_over(page, new_page):
    join(new_page, make_room(page, "mines", "Race"), "Bo")
    expect(page.get_by_role("list", name="People")).to_contain_text("Bo")
    button(page, "Start").click()
    button(page, "Room and ranking").click()
    expect(button(page, "End the race")).to_be_visible()
    expect(button(page, "Analyse")).to_have_count(0)
    button(page, "End the race").click()
    button(page, "Analyse").click()
    expect(fields(page)[1]).to_have_value("10")
