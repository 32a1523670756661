"""Takes the manual's screenshots. Run `python -m tools.pictures` after `make build`."""

from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from tools.chromium import launch
from tools.serving import tilenook_server

_FOLDER = Path(__file__).parents[1] / "docs/pictures"
_PAIRS = {
    "dog": "der Hund",
    "cat": "die Katze",
    "horse": "das Pferd",
    "bird": "der Vogel",
    "mouse": "die Maus",
    "fox": "der Fuchs",
}


def _take(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_timeout(1000)
    page.screenshot(path=_FOLDER / f"{name}.png")


def _press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def _games(page: Page) -> None:
    page.goto("")
    page.wait_for_function("() => performance.getEntriesByName('engine-ready').length")
    _take(page, "home")
    page.goto("mines?width=30&height=16&mines=99&noguess=1")
    page.locator('[aria-rowindex="8"] [aria-colindex="15"]').click()
    _press(page, "Hint")
    _press(page, "Explain")
    _take(page, "mines")


def _teaching(teacher: Page, pupil: Page) -> None:
    def join(number: int) -> None:
        pupil.evaluate("localStorage.clear()")
        pupil.goto(teacher.get_by_role("textbox", name="Link").input_value())
        pupil.get_by_role("textbox", name="Your name").fill(f"Pupil {number}")
        _press(pupil, "Join")
        expect(pupil.get_by_role("textbox", name="Your name")).to_be_hidden()

    teacher.goto("decks")
    rows = (f"{at}. {front} - {back}" for at, (front, back) in enumerate(_PAIRS.items(), 1))
    teacher.get_by_role("textbox").fill("\n".join(["Animals", *rows]))
    teacher.get_by_label("Name", exact=True).fill("Animals")
    _take(teacher, "list")
    _press(teacher, "Save and edit")
    _press(teacher, "Play with a class")
    pupil.goto("stats")
    join(1)
    _take(teacher, "class")

    teacher.go_back()
    _press(teacher, "Set as homework")
    for number in (1, 2, 3):
        join(number)
        misses = ["horse", "der Hund"] * (number - 1)
        for text in [*misses, *(face for pair in _PAIRS.items() for face in pair)]:
            pupil.locator(".card").filter(has_text=text).click()
        pupil.wait_for_timeout(500)
    _take(teacher, "homework")


def main() -> None:
    with sync_playwright() as playwright, tilenook_server() as site:
        browser = launch(playwright, bare=True)
        player, teacher, pupil = (
            browser.new_page(base_url=site, viewport={"width": 1280, "height": 800})
            for _ in range(3)
        )
        _games(player)
        _teaching(teacher, pupil)


if __name__ == "__main__":
    main()
