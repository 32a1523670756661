"""A teacher's register, her colleagues, and setting homework for her classes."""

import re

from playwright.sync_api import expect

from tests.browser.pages import axe_findings, backup_of, button, give, go
from tests.browser.revision import NEW, give_deck


def new_class(page, name, pupils):
    go(page, "classes")
    button(page, "New class").click()
    page.get_by_role("textbox", name="Class name").fill(name)
    page.get_by_role("textbox", name="Pupils").fill(pupils)
    button(page, "Create").dblclick()
    return page.get_by_role("textbox", name="Link").input_value()


def rows_of(page, table):
    return page.get_by_role("table", name=table).locator("tbody").get_by_role("row")


def starting(*names):
    return [re.compile(f"^{name}") for name in names]


def test_a_register_is_pasted_printed_and_kept_in_order(page):
    page.goto("stats")
    new_class(page, "7B", "Surname\tFirst name\nDiaz\tAna\nWu\tBo\nEze\tCy")
    codes = rows_of(page, "Codes")
    expect(codes).to_have_text(starting("Ana Diaz", "Bo Wu", "Cy Eze"))
    expect(rows_of(page, "Markbook")).to_have_count(3)
    assert axe_findings(page) == []

    old_code = codes.first.get_by_role("cell").nth(1).inner_text()
    button(page, "Edit Ana Diaz").click()
    button(page, "New code").dblclick()
    page.get_by_role("dialog", name="a new code?").get_by_text("New code", exact=True).click()
    expect(page.get_by_role("status", name="Code")).not_to_have_text(old_code)
    assert axe_findings(page) == []
    page.get_by_role("textbox", name="Name").fill("Anna Diaz")
    page.keyboard.press("Enter")

    for _ in range(2):
        button(page, "Edit Bo Wu").click()
        button(page, "Remove").dblclick()
        expect(codes).to_have_text(starting("Anna Diaz", "Cy Eze"))
        button(page, "Undo").click()
    button(page, "Add pupils").click()
    page.get_by_role("textbox", name="Pupils").fill("Bo Wu\nCyril Eze")
    button(page, "Add").click()
    button(page, "Edit Cyril Eze").click()
    button(page, "Join two rows").click()
    page.get_by_label("The row that stays").select_option(label="Cy Eze")
    button(page, "Join the rows").click()
    expect(codes).to_have_text(starting("Anna Diaz", "Bo Wu", "Cy Eze"))

    button(page, "Edit Cy Eze").click()
    button(page, "Remove").click()
    page.get_by_text("Removed (1)").click()
    button(page, "Delete Cy Eze for good").click()
    button(page, "Delete").click()
    expect(page.get_by_role("main")).not_to_contain_text("Cy Eze")
    page.get_by_role("link", name="Print slips").click()
    page.emulate_media(media="print")
    expect(page.get_by_role("img", name="QR code")).to_have_count(2)
    expect(page.get_by_role("button")).to_have_count(0)


def test_keys_reach_a_backup_and_a_colleague_and_can_be_ended(page, new_page):
    page.goto("stats")
    link = new_class(page, "7B", "Ana\nBo")
    button(page, "Settings").click()
    page.get_by_label("Colleague’s name").fill("Cover")
    button(page, "Invite").dblclick()
    invitation = page.get_by_role("textbox", name="Link for Cover").input_value()
    assert axe_findings(page) == []
    other = new_page()
    other.goto(invitation)
    expect(rows_of(other, "Codes")).to_have_count(2)
    expect(other).to_have_url(link)

    # Trying the link herself leaves her the maker, and archiving the class keeps its key.
    page.goto("classes")
    button(page, "Archive 7B").click()
    page.goto(invitation)
    button(page, "Settings").click()
    button(page, "Remove Cover").click()
    button(page, "Take it away").click()
    expect(other.get_by_text("You no longer have this class.")).to_be_visible()

    backup = backup_of(page)
    go(other, "stats")
    give(other, "backup.json", backup)
    go(other, link.split("/", 3)[3])
    button(other, "Settings").click()
    button(other, "Delete the class").click()
    button(other, "Delete").click()
    expect(page.get_by_text("This class has been deleted.")).to_be_visible()
    go(page, "classes")
    expect(page.get_by_text("Paste your pupils’ names once")).to_be_visible()


def test_a_test_is_set_once_for_each_class_though_an_answer_is_lost(new_page):
    page, sent = new_page(allow_errors=True), []
    page.goto("stats")
    give_deck(page, "Pets", [(f"q{row}", f"a{row}", NEW) for row in range(9)], learnt=0)
    expect(page.get_by_text("1 deck")).to_be_visible()
    for name in ("7A", "7B"):
        new_class(page, name, "Ana")

    def lose_the_second_answer(route):
        sent.append(route.request.post_data_json)
        answer = route.fetch()
        route.abort() if len(sent) == 2 else route.fulfill(response=answer)

    page.route("**/work", lose_the_second_answer)
    go(page, "decks?deck=kept")
    button(page, "Set as homework").dblclick()
    for name in ("7A", "7B"):
        page.get_by_role("checkbox", name=name).check()
    page.get_by_role("radio", name="Test").check()
    page.get_by_label("Number of words").fill("4")
    page.get_by_label("Closing date").press_sequentially("0115")
    button(page, "Set").click()
    assert sent == []
    page.get_by_label("Closing date").fill("2999-01-15")
    assert axe_findings(page) == []
    button(page, "Set").dblclick()
    expect(page.get_by_role("alert")).to_contain_text("Not set for 7B")
    button(page, "Set").click()
    page.get_by_role("link", name="7B").click()
    expect(rows_of(page, "Markbook").get_by_text("Not started")).to_have_count(1)
    assert [work["setup"]["pairs"] for work in sent] == [4, 4, 4]
    assert sent[1] == sent[2]
