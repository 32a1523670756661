import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.cards import turn_up
from tests.browser.languages import translated
from tests.browser.minefield import cell, start
from tests.browser.pages import button, give, visit
from tests.decks.test_containers import LISTS
from tests.decks.workbooks import workbook
from tilenook.site.export import export_site
from tools.serving import free_port, server_process, static_server, tilenook_server

pytestmark = pytest.mark.pyodide

PROJECT = Path(__file__).parents[2]


def install(page):
    start(page, 16, 16, 40)
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=60_000)


def test_after_one_visit_everything_works_with_the_server_gone(new_page):
    with tilenook_server() as address:
        page = new_page(base_url=address, service_workers="allow", allow_errors=True)
        page.goto("stats?lang=fr")
        page.wait_for_function("() => document.documentElement.lang === 'fr'")
        button(page, translated("fr", "Language")).click()
        button(page, "English").click()
        install(page)
        button(page, "Play with friends").click()
        page.get_by_role("dialog").get_by_role("button", name="Race").click()
        page.wait_for_url("**/room/*")
        own_room = page.url
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], len(manifest["manifest"]["icons"])) == ([], 3)
    visit(page, "mines?width=30&height=16&mines=99&noguess=1")
    cell(page, 5, 5).click()
    button(page, "Hint").click()
    expect(page.get_by_role("status", name="Coach")).to_contain_text("Look at")
    visit(page, "decks")
    for path in LISTS:
        give(page, path.name, path.read_bytes())
        expect(page.get_by_label("Name", exact=True)).to_have_value(path.stem)
        expect(page.get_by_role("heading", name="4 pairs")).to_be_visible()
    give(page, "words.xlsx", workbook(Words=[["a", "b"], ["c", "d"]]))
    expect(page.get_by_role("heading", name="2 pairs")).to_be_visible()
    button(page, "Play").click()
    assert turn_up(page, 0) in "abcd"
    visit(page, "learn?lesson=hole")
    button(page, "Show me").click()
    expect(page.get_by_role("status", name="Answer")).to_contain_text("Here is how.")
    visit(page, "analyse#position=1_.__&mines=1")
    expect(cell(page, 1, 1)).to_have_accessible_description("33% chance of a mine")
    visit(page, "reflow")
    expect(page.get_by_text("Par 2", exact=True)).to_be_visible()
    for room in (own_room, "room/another"):
        page.goto(room)
        expect(page.get_by_text("Rooms need a connection.")).to_be_visible()
    page.goto("no/such/page?lang=fr")
    expect(page.get_by_role("heading", name=translated("fr", "Not found"))).to_be_visible()
    button(page, translated("fr", "Language")).click()
    button(page, "Deutsch").click()
    expect(page.get_by_role("alert")).to_be_visible()
    page.goto("no/such/page")
    expect(page.get_by_role("heading", name=translated("fr", "Not found"))).to_be_visible()


def build_with_another_word(folder):
    """Build the app again, with a word changed in both its languages."""
    ignore = shutil.ignore_patterns("node_modules", ".engine", "built", "__pycache__")
    for name in ("src", "tools", "web"):
        shutil.copytree(PROJECT / name, folder / name, ignore=ignore)
    (folder / "web/node_modules").symlink_to(PROJECT / "web/node_modules")
    for name, old, new in [
        ("src/tilenook/mines/coach/wording.py", "Look at", "Peer at"),
        ("web/src/games/mines/MinesView.tsx", "Flag mode", "Flag mood"),
    ]:
        text = (folder / name).read_text("utf-8")
        assert old in text
        (folder / name).write_text(text.replace(old, new), "utf-8")
    programs = f"{PROJECT / '.venv/bin'}{os.pathsep}{os.environ['PATH']}"
    command = ["npm", "run", "build"]
    subprocess.run(command, cwd=folder / "web", env={**os.environ, "PATH": programs}, check=True)
    return folder / "src/tilenook/site/built"


@pytest.mark.release
def test_a_new_build_is_announced_and_applied_whole_without_losing_the_game(new_page, tmp_path):
    site = tmp_path / "host/school/games"
    export_site(site)

    def expect_build(flag_button, hint):
        expect(button(page, flag_button)).to_be_visible()
        expect(cell(page, 5, 5)).to_have_accessible_name("empty")
        button(page, "Hint").click()
        expect(page.get_by_role("status", name="Coach")).to_contain_text(hint)

    with static_server(tmp_path / "host") as host:
        page = new_page(base_url=f"{host}school/games/", service_workers="allow")
        install(page)
        page.get_by_role("combobox", name="No-guess").select_option(label="On")
        cell(page, 5, 5).click()
        export_site(site, build_with_another_word(tmp_path / "next"))
        page.reload()
        page.evaluate(
            "navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => {})"
        )
        expect(page.get_by_role("status", name="Update")).to_be_visible()
        expect_build("Flag mode", "Look at")
        button(page, "Update").click()
        expect_build("Flag mood", "Peer at")
        page.close()


def test_a_page_that_starts_no_engine_hears_of_another_name(new_page, tmp_path):
    options = "--port", str(free_port()), "--database", f"sqlite:///{tmp_path}/rooms.db"
    with server_process(*options, "--name", "First Name") as (_, address):
        page = new_page(base_url=address, service_workers="allow")
        install(page)
    with server_process(*options, "--name", "Second Name"):
        page.goto("legolize/1")
        button(page, "Update").click()
        expect(page.get_by_text("Second Name").first).to_be_visible()
        page.close()
