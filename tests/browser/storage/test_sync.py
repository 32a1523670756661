"""The server's encrypted copy, as pages use it. web/src/sync has the tests of its logic."""

import re
import sqlite3
import subprocess
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.pages import PLAIN_HOST, button
from tests.browser.revision import KNOWN, give_deck
from tools.serving import free_port, server_process, tilenook_server


def keep_deck(page, name, front, back):
    page.goto("stats")
    with page.expect_response(re.compile("sync/changes.*first")):
        give_deck(page, name, [(front, back, KNOWN), ("two", "zwei", KNOWN)])
    expect(page.get_by_text("1 deck")).to_be_visible()


def wait_until_kept(page):
    page.goto("devices")
    expect(page.get_by_role("status", name="Sync", exact=True)).to_have_text("Up to date")


def wipe(page, origin):
    """As Safari does after a week: all that scripts stored goes, and the cookie stays."""
    page.goto("about:blank")
    stored = {"origin": origin.rstrip("/"), "storageTypes": "local_storage,indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", stored)


def test_a_wiped_browser_is_its_homeworks_host_again(page, site):
    keep_deck(page, "Pets", "dog", "Hund")
    page.goto("decks?deck=kept")
    button(page, "Set as homework").click()
    link = page.get_by_role("textbox", name="Link").input_value()
    wait_until_kept(page)
    for address, restored in [
        (link, page.get_by_label("Closing date")),
        ("memory?deck=kept", page.get_by_role("button", name="Card 4, face down")),
        ("", page.get_by_role("region", name="My rooms").get_by_role("link", name="Pets")),
    ]:
        wipe(page, site)
        page.goto(address)
        expect(restored).to_be_visible()


def test_a_damaged_change_is_named(new_page, tmp_path):
    with tilenook_server("--database", f"sqlite:///{tmp_path}/kept.db") as site:
        page = new_page(base_url=site)
        keep_deck(page, "Pets", "dog", "Hund")
        wipe(page, site)
        with closing(sqlite3.connect(tmp_path / "kept.db")) as database, database:
            database.execute("UPDATE copy_bodies SET body = zeroblob(length(body))")
        page.goto("devices")
        expect(page.get_by_text("The change “#1” is damaged, and was skipped.")).to_be_visible()


def test_an_edit_crosses_plain_http_under_a_sub_path_and_the_server_holds_no_word(
    new_page, tmp_path
):
    public = f"http://{PLAIN_HOST}:{(port := free_port())}/games/"
    options = ["--port", str(port), "--public-url", public]
    options += ["--database", f"sqlite:///{tmp_path}/kept.db"]
    with server_process(*options, stderr=subprocess.STDOUT) as (server, _):
        laptop, phone = new_page(base_url=public), new_page(base_url=public)
        keep_deck(laptop, "Waterfowl", "heron", "Reiher")
        assert laptop.evaluate("[crypto.subtle, navigator.locks]") == [None, None]
        [cookie] = laptop.context.cookies()
        assert (cookie["path"], cookie["httpOnly"]) == ("/games/sync/key", True)
        phone.context.add_cookies([cookie])
        phone.goto("decks?edit=kept")
        laptop.goto("decks?edit=kept")
        laptop.get_by_role("textbox", name="Front 1").fill("cormorant")
        expect(phone.get_by_role("textbox", name="Front 1")).to_have_value("cormorant")
        laptop.goto("devices")
        laptop.get_by_text("What leaves this device").click()
        expect(laptop.get_by_text("This site uses plain HTTP")).to_be_visible()
        expect(laptop.get_by_text("is deleted 400 days after its last use")).to_be_visible()
        laptop.close()
        phone.close()
        stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
        server.terminate()
        held = stored + server.stdout.read().encode()
    assert b"copy_bodies" in held
    secrets = ["Waterfowl", "heron", "Reiher", "cormorant", "deck:origin", cookie["value"]]
    assert [secret for secret in secrets if secret.encode() in held] == []
