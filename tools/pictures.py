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


def _do_homework(pupil: Page, misses: int) -> None:
    """Miss so many words once, and play rounds until the work is done."""
    pupil.get_by_role("link", name="Animals", exact=True).click()
    card = pupil.locator(".card:not([data-state=matched])")
    for front in list(_PAIRS)[1 : misses + 1]:
        card.filter(has_text=front).click()
        card.filter(has_text=_PAIRS["dog"]).click()
    for is_last in [False, True] if misses else [True]:
        expect(card.first).to_be_visible()
        for front, back in _PAIRS.items():
            if card.filter(has_text=front).count():
                card.filter(has_text=front).click()
                card.filter(has_text=back).click()
        if not is_last:
            _press(pupil, "Next round")
    expect(pupil.get_by_role("status", name="Result")).to_be_visible()


def _teaching(teacher: Page, pupil: Page) -> None:
    teacher.goto("decks")
    rows = (f"{at}. {front} - {back}" for at, (front, back) in enumerate(_PAIRS.items(), 1))
    teacher.get_by_role("textbox").fill("\n".join(["Animals", *rows]))
    teacher.get_by_label("Name", exact=True).fill("Animals")
    _take(teacher, "list")
    _press(teacher, "Save and edit")
    expect(teacher.get_by_role("button", name="Set as homework")).to_be_visible()

    teacher.goto("classes")
    _press(teacher, "New class")
    teacher.get_by_label("Class name").fill("7B German")
    teacher.get_by_label("Pupils").fill("\n".join(f"Pupil {letter}" for letter in "ABCDEFGH"))
    _press(teacher, "Create")
    link = teacher.get_by_role("textbox", name="Link").input_value()
    codes = teacher.locator(".codes .personal-code").all_inner_texts()
    _take(teacher, "register")
    _press(teacher, "Set homework")
    _take(teacher, "homework")
    _press(teacher, "Set")
    for code, misses in zip(codes, (0, 1, 3, 0, 2), strict=False):
        pupil.goto("about:blank")
        pupil.goto(f"{link}#{code}")
        _do_homework(pupil, misses)
    _take(teacher, "markbook")

    _press(teacher, "Play a lesson")
    _press(teacher, "Open the lesson")
    pupil.get_by_role("link", name="My homework").click()
    pupil.get_by_role("link", name="Join the lesson").click()
    _take(teacher, "class")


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
