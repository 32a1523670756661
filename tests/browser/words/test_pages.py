"""The words of every route, of devices and of notices."""

import pytest
from playwright.sync_api import expect

from tests.browser import test_access
from tests.browser.minefield import cell
from tests.browser.pages import go
from tests.browser.pseudo import accented, close_dialog, control, field, press, wait_for
from tilenook.site.pages import ROUTES

# The dialog of languages names each one in itself.
OPENERS = [name for name in test_access.OPENERS if name != "Language"]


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


@pytest.mark.pyodide
def test_notices_about_storage_and_the_engine(pseudo_page):
    page = pseudo_page(allow_errors=True)
    page.add_init_script("indexedDB.open = () => { throw new Error(); }; delete window.WebAssembly")
    page.route("**/play", lambda route: route.abort())
    page.goto("mines?width=0")
    cell(page, 0, 0).click()
    expect(control(page, "Storage", "status")).to_contain_text(accented("blocking"))
