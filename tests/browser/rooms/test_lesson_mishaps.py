"""What goes wrong in a lesson, as the teacher and her pupils meet it."""

import re

from playwright.sync_api import expect

from tests.browser.decks.test_decks import match
from tests.browser.pages import axe_findings, button, page_scrolls
from tests.browser.rooms.test_classroom import save_picture_deck
from tests.browser.rooms.test_rooms import join, make_room


def digits_of(host):
    code = host.get_by_role("status", name="Room code")
    expect(code).to_have_text(re.compile(r"^\d{6}$"))
    return code.inner_text()


def finds_a_room(page, digits):
    return page.request.post("codes", data={"digits": digits}).ok


def test_a_lesson_goes_from_match_to_write_and_a_removal_is_undone(page, new_page):
    save_picture_deck(page, 3)
    button(page, "Play with a class").click()
    link = page.get_by_role("textbox", name="Link").input_value()
    ana, bo = (join(new_page, link, name, size=(360, 640)) for name in ("Ana", "Bo"))
    expect(page.get_by_text("2 pupils")).to_be_visible()
    button(page, "Start").click()
    expect(bo.locator(".card img")).to_have_count(3)
    expect(bo.locator(".countdown")).to_have_count(0)
    match(bo, "q1", "a2")
    for pupil, words in [(ana, "You won."), (bo, "You finished in place 2.")]:
        for row in range(3):
            match(pupil, f"q{row}", f"a{row}")
        expect(pupil.locator(".result")).to_have_text(words)
    expect(page.get_by_role("region", name="Missed most").locator("img")).to_have_count(2)
    assert not page_scrolls(page)

    button(page, "Pupils and settings").click()
    button(page, "Remove Bo").dblclick()
    expect(page.locator(".projector")).not_to_contain_text("Bo")
    expect(button(page, "Let back in: Bo")).to_be_focused()
    assert axe_findings(page) == []
    button(bo, "Join as someone else").click()
    bo.get_by_label("Your name").fill("Cy")
    button(bo, "Join").click()
    expect(button(page, "Remove Cy")).to_be_visible()
    button(page, "Let back in: Bo").click()
    expect(page.locator(".projector")).to_contain_text("Bo")

    button(page, "Write").click()
    expect(button(page, "Write")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    button(page, "Missed words").click()
    expect(ana.get_by_role("textbox", name="Your answer")).to_be_visible()


def test_the_banner_for_a_lost_line_fits_a_phone(new_page):
    phone, lines = new_page((320, 640)), []
    phone.route_web_socket(
        "**/rooms/*", lambda line: lines.append(line) or line.connect_to_server()
    )
    link = make_room(phone, "mines", "Together")
    button(phone, "Start").click()
    expect(phone.get_by_role("grid")).to_be_visible()
    phone.goto(f"{link}?lang=pt")
    expect(phone.get_by_role("grid")).to_be_visible()
    phone.route_web_socket("**/rooms/*", lambda line: line.close())
    lines[-1].close()
    banner = phone.locator(".connection")
    expect(banner).to_contain_text("Reconectando")
    assert banner.evaluate("it => it.scrollWidth <= it.clientWidth && it.offsetWidth <= innerWidth")


def test_the_six_digits_outlive_a_second_tab_a_step_back_and_the_start(page):
    link = make_room(page, "mines", "Together")
    digits = digits_of(page)
    second = page.context.new_page()
    second.goto(link)
    assert digits_of(second) == digits
    second.get_by_role("link", name="tilenook").first.click()
    second.close()
    page.go_back()
    assert finds_a_room(page, digits)
    page.go_forward()
    assert digits_of(page) == digits
    button(page, "Start").click()
    expect(page.get_by_role("grid", name="Minefield")).to_be_visible()
    assert finds_a_room(page, digits)
