"""The layout steps, judged by where the blocks really are."""

import os
import shutil
from itertools import groupby

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, next_frame
from tests.cli.commands import complaint, tilenook
from tools.serving import static_server, tilenook_server

READ_BLOCKS = """() => [...document.querySelectorAll("[data-block]")].map((block) => {
  const { x, y, width, height } = block.getBoundingClientRect();
  const special = block.classList.contains("special");
  return { letter: block.dataset.block, x, y, width, height, special };
})"""

# An observer made after the page's own is told after it, and still before the paint.
READ_BEFORE_PAINT = f"""(width) => new Promise((resolve) => {{
  document.body.style.width = width + "px";
  new ResizeObserver(() => resolve(({READ_BLOCKS})())).observe(document.querySelector(".wall"));
}})"""


def blocks_at(page, width):
    page.locator("[data-block]").first.wait_for()
    page.set_viewport_size({"width": width, "height": 800})
    next_frame(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    return page.evaluate(READ_BLOCKS)


def lines(blocks):
    placed = sorted(blocks, key=lambda block: (block["y"], block["x"]))
    return [list(line) for _, line in groupby(placed, lambda block: block["y"])]


def picture(blocks):
    return " ".join("".join(block["letter"] for block in line) for line in lines(blocks))


def check_marks(blocks):
    for line in lines(blocks):
        for _, alike in groupby(line, lambda block: block["letter"]):
            marks = [block["special"] for block in alike]
            assert marks == [len(marks) >= 3] * len(marks)


def test_step_one(page):
    page.goto("legolize/1")
    layouts = {1200: "ABC", 600: "ABC", 599: "AC B", 400: "AC B", 399: "C A B", 200: "C A B"}
    for width, layout in layouts.items():
        a, b, _ = blocks = blocks_at(page, width)
        assert picture(blocks) == layout
        assert {block["width"] for block in blocks} == {200}
        assert (a["x"] == b["x"]) == (width < 600)


def test_step_two(page):
    page.goto("legolize/2")
    for width, layout in {1200: "A BCD", 600: "A BCD", 599: "A C D B", 200: "A C D B"}.items():
        blocks = blocks_at(page, width)
        assert [block["letter"] for block in blocks] == list("ABCD")
        assert picture(blocks) == layout
        assert [block["width"] for block in blocks] == [600 if width >= 600 else 200, 200, 200, 200]


def test_room_is_what_is_left_of_the_window(page):
    page.goto("legolize/1")
    page.evaluate("document.body.style.marginRight = '15px'")
    assert picture(blocks_at(page, 610)) == "AC B"


def test_step_three_over_a_sweep_of_widths(page):
    page.goto("legolize/3")
    letters = [block["letter"] for block in blocks_at(page, 800)]
    assert len(letters) >= 64
    expect(page.locator("[data-block]").first).to_have_css("float", "left")
    for width in [200, *(64 * count + slack for count in range(4, 22) for slack in (-1, 0))]:
        blocks = blocks_at(page, width)
        assert [block["letter"] for block in blocks] == letters
        assert {(block["width"], block["height"]) for block in blocks} == {(64, 64)}
        assert len(lines(blocks)[0]) == width // 64
        check_marks(blocks)


@pytest.mark.parametrize("zoom", [1, 0.67, 1.1, 1.33])
def test_marks_are_right_before_the_paint_at_any_zoom(page, zoom):
    page.goto("legolize/3")
    page.locator("[data-block]").first.wait_for()
    page.evaluate(f"document.documentElement.style.zoom = {zoom}")
    for width in range(200, 900, 53):
        blocks = page.evaluate(READ_BEFORE_PAINT, width)
        assert len(lines(blocks)[0]) == width // 64
        check_marks(blocks)


@pytest.mark.parametrize("zoom", [1, 0.67, 1.1, 1.33])
def test_the_sections_of_a_long_wall_join_without_a_seam(page, zoom):
    page.goto("legolize/3")
    page.get_by_label("Count").fill("1300")
    expect(page.locator("[data-block]")).to_have_count(1300)
    page.evaluate(f"document.documentElement.style.zoom = {zoom}")
    for per_line in (3, 7, 10, 13):
        page.evaluate(f"document.body.style.width = '{64 * per_line + 9}px'")
        next_frame(page)
        blocks = page.evaluate(READ_BLOCKS)
        left, top, side = (blocks[0][key] for key in ("x", "y", "width"))
        for block in blocks:
            block["x"], block["y"] = ((block[a] - b) / side for a, b in (("x", left), ("y", top)))
        places = [part for at in range(1300) for part in divmod(at, per_line)]
        assert [block[key] for block in blocks for key in "yx"] == pytest.approx(places, abs=0.01)
        check_marks([{**block, "y": round(block["y"])} for block in blocks])


def test_a_typed_sequence_and_the_controls(page):
    page.goto("legolize/3?blocks=ABBBAABA")
    assert not any(block["special"] for block in blocks_at(page, 255))
    assert [block["special"] for block in blocks_at(page, 256)] == [0, 1, 1, 1, 0, 0, 0, 0]
    page.get_by_label("Sequence").fill("abcdefghijklmnopqrstuvwxyzzz")
    blocks_at(page, 1920)
    colours = "(all) => all.map((block) => getComputedStyle(block).backgroundColor)"
    assert len(set(page.locator("[data-block]").evaluate_all(colours))) == 26
    page.get_by_label("Classes").fill("5")
    page.get_by_label("Count").fill("10000")
    blocks = blocks_at(page, 700)
    assert (len(blocks), {block["letter"] for block in blocks}) == (10_000, set("ABCDE"))
    check_marks(blocks)
    page.get_by_label("Count").fill("10001")
    expect(page.get_by_role("status")).to_contain_text("from 64 to 10000")
    expect(page.locator("[data-block]")).to_have_count(10_000)


def walk_the_tabs(page, name):
    for step, count in [(2, 4), (3, 120)]:
        page.get_by_role("link", name=f"Step {step}").click()
        expect(page.locator("[data-block]")).to_have_count(count)
        expect(page.get_by_role("heading").first).to_have_text(name)
        expect(page).to_have_title(f"{name} · Legolize, step {step}")
    page.go_back()
    expect(page.locator("[data-block]")).to_have_count(4)
    page.go_forward()
    expect(page.locator("[data-block]")).to_have_count(120)


@pytest.mark.pyodide
def test_the_tabs_never_start_the_engine_and_the_name_can_be_edited(page):
    page.goto("legolize/1")
    walk_the_tabs(page, "Tilenook Authors")
    assert page.workers == []
    button(page, "Edit the name").click()
    page.get_by_label("Full name").fill("<b>Ada</b>")
    page.keyboard.press("Enter")
    page.goto("legolize/1")
    walk_the_tabs(page, "<b>Ada</b>")


def test_a_screen_reader_arrives_at_the_steps_and_is_told_the_runs(page):
    page.goto("")
    page.get_by_role("link", name="Legolize").press("Enter")
    expect(page.get_by_role("main", name="Step 1")).to_be_focused()
    page.goto("legolize/3?blocks=ABBBCC")
    expect(page.get_by_role("mark")).to_have_text(["B"] * 3)


def test_the_server_takes_the_name_from_the_environment(page):
    name = 'A "B" <C> & \\1'
    with tilenook_server(env={**os.environ, "TILENOOK_NAME": name}) as address:
        page.goto(f"{address}legolize/1")
        walk_the_tabs(page, name)


@pytest.mark.parametrize(("flags", "suffix"), [([], "tgz"), (["--zip"], "zip")])
def test_a_bundle_opens_from_its_folder(page, tmp_path, flags, suffix):
    command = ["legolize", "bundle", "--name", "Ada Lovelace", "--version", 2, *flags]
    archive = tilenook(*command, cwd=tmp_path).stdout.strip()
    assert archive == f"legolize-Ada-Lovelace-v2.{suffix}"
    assert "already exists" in complaint(*command, cwd=tmp_path)
    shutil.unpack_archive(tmp_path / archive, tmp_path)
    folder = tmp_path / "legolize-Ada-Lovelace-v2"
    assert (folder / "source/src/games/legolize/legolize.ts").is_file()
    page.goto((folder / "index.html").as_uri())
    walk_the_tabs(page, "Ada Lovelace")
    page.get_by_label("Sequence").fill("AAAB")
    page.reload()
    expect(page.locator(".special")).to_have_count(3)


@pytest.mark.parametrize("options", [["--name", " "], ["--name", "../"], ["--version", "0"]])
def test_a_bad_bundle_writes_nothing(tmp_path, options):
    assert complaint("legolize", "bundle", "--name", "Ada", *options, cwd=tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_an_export_leaves_the_steps_and_the_name_out(page, tmp_path):
    assert tilenook("export", tmp_path, "--name", "Ada Lovelace").returncode == 0
    text = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert [word for word in (b"Lovelace", b"data-block", b"step-one") if word in text] == []
    assert not (tmp_path / "legolize").exists()
    with static_server(tmp_path) as address:
        page.goto(address)
        expect(page.get_by_role("link", name="Reflow")).to_be_visible()
        expect(page.get_by_role("link", name="Legolize")).to_have_count(0)
        page.close()
