"""Ways to drive and read any page."""

from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
# The tests' browser finds this name at 127.0.0.1, but treats it as any site on plain HTTP.
PLAIN_HOST = "school.test"

# Lets a test move the page's clock on, with `skipped += milliseconds`.
SKIPPABLE_TIME = """
  window.skipped = 0;
  const now = performance.now.bind(performance);
  performance.now = () => now() + skipped;
"""


def wait_for_engine(page):
    page.wait_for_function("() => performance.getEntriesByName('engine-ready').length")


def visit(page, address):
    page.goto(address)
    wait_for_engine(page)


def go(page, address):
    """Follow a link inside the app, which spares starting the engine again."""
    page.evaluate("(address) => history.pushState(null, '', `/${address}`)", address)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def menu(page):
    """Open the bar's menu."""
    button(page, "Menu").click()
    return page.get_by_role("dialog", name="Menu")


def expect_spoken(page, text):
    expect(page.locator("[aria-live] > p").last).to_have_text(text)


def next_frame(page):
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def page_scrolls(page):
    return page.evaluate(
        """() => document.documentElement.scrollWidth > innerWidth
              || document.documentElement.scrollHeight > innerHeight"""
    )


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def axe_findings(page, also=()):
    """`also` names rules that axe leaves out by default."""
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    # Describing every element that passes, and sending that here, costs more than the checks.
    found = page.evaluate(
        "async (options) => (await axe.run(options)).violations",
        {
            "resultTypes": ["violations"],
            "selectors": False,
            "rules": {rule: {"enabled": True} for rule in also},
        },
    )
    return [(rule["id"], [node["html"] for node in rule["nodes"]][:3]) for rule in found]


def give(page, name, data, kind="application/octet-stream"):
    files = [{"name": name, "mimeType": kind, "buffer": data}]
    page.locator("input[type=file]").first.set_input_files(files)


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_bytes()


def backup_of(page):
    """Export everything, and return to the page that was shown."""
    go(page, "devices")
    backup = downloaded(page, "Export everything")
    page.go_back()
    expect(button(page, "Export everything")).to_have_count(0)
    return backup


def drop(target, files):
    """Drop files, each a name and a text, on an element."""
    script = """(target, files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    target.evaluate(script, files)
