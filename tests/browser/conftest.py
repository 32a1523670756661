import pytest
from playwright.sync_api import expect, sync_playwright

from tools.chromium import launch
from tools.serving import tilenook_server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def site():
    with tilenook_server() as address:
        yield address


@pytest.fixture
def new_page(browser, site):
    """Open blank pages. A test fails if one of them logs an error that it did not allow."""
    contexts, errors = [], []

    def open_page(size=(1280, 720), allow_errors=False, **options):
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(
            browser.new_context(
                **{"base_url": site, "viewport": viewport, "service_workers": "block", **options}
            )
        )
        page = contexts[-1].new_page()
        if not allow_errors:
            page.on("pageerror", errors.append)
            page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page((375, 700), has_touch=True, is_mobile=True, device_scale_factor=2)
