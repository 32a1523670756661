import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import PLAIN_HOST
from tests.browser.profiles import Profiles
from tools.chromium import launch
from tools.serving import tilenook_server

expect.set_options(timeout=20_000)
MEDIA = ("color_scheme", "reduced_motion", "forced_colors")
THRIFTY = (
    # A test's page is too short-lived to repay the work of V8's optimising compilers.
    "--js-flags=--liftoff-only --max-opt=1 --single-threaded"
    " --no-flush-bytecode --min-semi-space-size=32",
    # A profile's pages share one process, and what it has compiled.
    "--process-per-site",
    "--in-process-gpu",
    "--disable-gpu",
    "--disable-software-rasterizer",
    # This replaces Playwright's own list, from which the first line comes.
    "--disable-features=AvoidUnnecessaryBeforeUnloadCheckSync,HttpsUpgrades,PaintHolding,"
    "RenderDocument,ScriptStreaming,SpareRendererForSitePerProcess",
)
HUNG_UP = re.compile(r"net::ERR_(CONNECTION_|EMPTY_RESPONSE)|closed before receiving a handshake")
LOOPBACK = ("--no-proxy-server", f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, *THRIFTY, *LOOPBACK, bare=True)


@pytest.fixture(scope="session")
def site():
    with tilenook_server() as address:
        yield address


@pytest.fixture(scope="session")
def profiles(browser, site):
    return Profiles(browser, site)


@pytest.fixture
def new_page(profiles, site, request):
    """Open blank pages. A test fails if one of them logs an error that it did not allow."""
    errors = []
    pyodide = request.node.get_closest_marker("pyodide") is not None
    profiles.engine.reset()

    def note(line):
        # A test's own server stops before its pages do, and they may call it in between.
        is_late = HUNG_UP.search(line.text) and not line.page.url.startswith(site)
        if line.type == "error" and not is_late:
            errors.append(line.text)

    def open_page(size=(1280, 720), allow_errors=False, **options):
        media = {name: options.pop(name, None) for name in MEDIA}
        page = profiles.take(pyodide, **options).new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(**media)
        if not allow_errors:
            page.on("pageerror", errors.append)
            page.on("console", note)
        return page

    yield open_page
    profiles.give_back()
    assert errors + profiles.engine.bugs == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page((375, 700), has_touch=True, is_mobile=True, device_scale_factor=2)
