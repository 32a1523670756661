"""The preview of a word list, and the archives that the engine fetches to read one."""

import re
from base64 import b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.decks.test_decks import expect_pairs
from tests.browser.pages import axe_findings, button, drop, give, visit
from tests.decks.workbooks import workbook

COPY = """([text, html]) => navigator.clipboard.write([new ClipboardItem({
  "text/plain": new Blob([text], { type: "text/plain" }),
  "text/html": new Blob([html], { type: "text/html" }),
})])"""
DROP = """(target, [name, base64]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt())], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def paste(page, text, html):
    page.evaluate(COPY, [text, html])
    page.keyboard.press("ControlOrMeta+V")


def expect_faces(page, *faces):
    expect(page.locator(".pair-list td")).to_have_text(faces)


@pytest.mark.pyodide
def test_a_paste_fetches_only_the_tools_and_a_failed_download_is_retried(new_page):
    page = new_page(first_visit=True, allow_errors=True)
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))

    def late():
        names = [Path(url).name.rpartition("-")[0] for url in fetched if url.endswith(".zip")]
        return [name for name in names if name not in ("python", "coach")]

    visit(page, "decks")
    box = page.get_by_label("Paste a list")
    box.fill("\n".join(f"word {n} - Wörter {n}" for n in range(50)))
    expect_pairs(page, 50)
    assert late() == ["tools"]

    book = b64encode(workbook(Words=[["dog", "Hund"], ["cat", "Katze"]])).decode()
    page.context.route("**/engine/readers-*", lambda route: route.fulfill(body="damaged"), times=1)
    page.context.route("**/engine/readers-*", lambda route: route.abort(), times=1)
    box.evaluate(DROP, ["words.xlsx", book])
    for _ in range(2):
        expect(page.get_by_role("alert")).to_contain_text("could not be fetched")
        button(page, "Retry").click()
    expect_faces(page, "dog", "Hund", "cat", "Katze")
    assert late() == ["tools", "readers", "readers", "readers"]


def test_a_pasted_table_keeps_its_formulas_when_it_is_edited(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(page, "decks")
    box = page.get_by_label("Paste a list")
    box.focus()
    # Only the table says that this is 2 to the power of 3.
    text = "23\teight\r\nhalf\t0.5\r\n"
    table = "<table><tr><td>2<sup>3</sup><td>eight<tr><td>half<td>0.5</table>"
    paste(page, text, table)
    expect_faces(page, "2³", "eight", "half", "0.5")
    page.keyboard.press("Backspace")
    page.keyboard.type("0\n")
    expect_faces(page, "2³", "eight", "half", "0.50")
    paste(page, "dog\tHund\r\n", "<table><tr><td>dog<td>Hund</table>")
    expect_faces(page, "2³", "eight", "half", "0.50", "dog", "Hund")
    paste(page, text, table)
    expect_faces(page, "2³", "eight", "half", "0.50", "dog", "Hund", "2³", "eight", "half", "0.5")
    page.keyboard.type("area - ")
    paste(page, "m2", "<span>m<sup>2</sup></span>")
    expect(box).to_have_value(re.compile("\narea - m²$"))
    box.select_text()
    paste(page, text, table)
    expect_faces(page, "2³", "eight", "half", "0.5")
    box.select_text()
    paste(page, "41/2 - two\ndog - b", "<p>4<sup>1/2</sup> - two</p><p>dog - b</p>")
    expect_faces(page, "4^(1/2)", "two", "dog", "b")
    # An editor's colours, and a table that holds nothing, leave the text to be read.
    for word, html in [("cat", "<div><span>other</span></div>"), ("cow", "<table><td></table>")]:
        box.select_text()
        paste(page, f"{word} - a\ndog - b", html)
        expect_faces(page, word, "a", "dog", "b")


def test_the_preview_tells_of_one_column_and_keeps_many_notes_short(phone):
    visit(phone, "decks")
    phone.get_by_label("Paste a list").fill("dog\ncat\nbird")
    expect(phone.get_by_text("One column: both cards")).to_be_visible()
    rows = "".join(f"q{n},a{n}\nr{n},b{n}\ns{n},\n" for n in range(3000))
    give(phone, "gaps.csv", f"Front,Back\n{rows}".encode())
    expect_pairs(phone, 6000)
    expect(phone.get_by_text("One column: both cards")).to_be_hidden()
    notes = phone.get_by_role("region", name="Skipped or assumed")
    expect(notes).to_contain_text("header row")
    assert len(notes.inner_text()) < 600
    button(phone, "2,997 more notes like these").click()
    expect(button(phone, "2,797 more notes like these")).to_be_attached()
    assert axe_findings(phone) == []


def test_a_workbook_dropped_anywhere_gives_a_deck_for_each_sheet(phone):
    sheets = {f"Unit {n}": [[f"dog{n}", "Hund"], [f"cat{n}", "Katze"]] for n in range(1, 8)}
    visit(phone, "decks")
    expect(phone.get_by_label("Paste a list")).to_be_visible()
    phone.get_by_role("banner").evaluate(
        DROP, ["Year.xlsx", b64encode(workbook(**sheets)).decode()]
    )
    phone.get_by_role("switch", name="One deck for each part").click()
    expect_pairs(phone, 14)
    phone.get_by_role("checkbox", name="Unit 7").uncheck()
    assert axe_findings(phone) == []
    button(phone, "Save 6 decks").dblclick()
    names = phone.get_by_role("heading", level=3)
    expect(names).to_have_text([f"Year · Unit {n}" for n in range(1, 7)])
    expect(names.first).to_be_in_viewport()
    assert axe_findings(phone) == []
    phone.get_by_role("searchbox").fill("unit 5")
    expect(names).to_have_text(["Year · Unit 5"])
    names.get_by_role("link").click()
    expect_faces(phone, "dog5", "Hund", "cat5", "Katze")
    drop(phone.get_by_role("banner"), [["more.csv", "fox,Fuchs\nowl,Eule"]])
    expect_faces(phone, "fox", "Fuchs", "owl", "Eule")
    expect(button(phone, "Save and edit")).to_be_in_viewport()


def test_in_arabic_words_stand_under_their_headings(page):
    visit(page, "decks?lang=ar")
    page.locator("textarea").fill("dog\tكلب\ncat\tقطة")
    expect_faces(page, "dog", "كلب", "cat", "قطة")
    edges = page.locator(".pair-list :is(th, span)").evaluate_all("""(all) => all.map((cell) => {
      const text = new Range();
      text.selectNodeContents(cell);
      return Math.round(text.getBoundingClientRect().right);
    })""")
    assert edges == edges[:2] * 3
