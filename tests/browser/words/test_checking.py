"""The check itself, and how a catalogue is fetched."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button
from tests.browser.pseudo import fault_in, wait_for, watch


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("⟦Ńēŵ ĝàḿē⟧", None),
        ("⟦Çàŕď 3, ⟦çàţ⟧.⟧ ⟦Ńō ḿàţçĥ.⟧", None),
        ("⟦Ďēçķś⟧ · tilenook", None),
        ("Аня 12", None),
        ("New game", "bypasses the catalogue"),
        ("⟦Çàŕď 3, cat⟧", "bypasses the catalogue"),
        ("1.23 s", "bypasses the catalogue"),
        ("⟦Ŷōũ ŵōń⟧ ⟦ĩń 3 ḿōṽēś.⟧", "is glued from pieces"),
        ("⟦Ƥàŕ⟧ 3", "is glued from pieces"),
        ("Аня ⟦ĵōĩńēď.⟧", "is glued from pieces"),
    ],
)
def test_the_judging_of_a_text(text, fault):
    assert fault_in(text) == fault


def test_planted_faults_are_found_even_if_they_go_at_once(page, texts):
    watch(page, texts)
    page.goto("legolize/1")
    wait_for(page, "Three blocks")
    page.evaluate("""async () => {
      const planted = document.body.appendChild(document.createElement("div"));
      planted.innerHTML = '<img alt="Alt"><p aria-label="Label">Text</p><p><b>⟦Ŵē⟧</b> ⟦ŵōń.⟧</p>';
      await new Promise((resume) => setTimeout(resume));
      planted.remove();
    }""")
    assert set(filter(fault_in, texts)) == {"Alt", "Label", "Text", "⟦Ŵē⟧ ⟦ŵōń.⟧"}


def test_a_catalogue_is_fetched_only_when_asked_for_and_english_is_the_fallback(new_page):
    page = new_page(allow_errors=True)
    fetched = []
    page.on("request", lambda request: "/locales/" in request.url and fetched.append(request.url))
    for query, tag, count in [("", "en", 0), ("?lang=xx", "en", 0), ("?lang=pseudo", "en-XA", 1)]:
        page.goto(f"legolize/3{query}")
        expect(page.get_by_role("main")).to_be_visible()
        assert page.evaluate("({ lang, dir } = document.documentElement, [lang, dir])") == [
            tag,
            "ltr",
        ]
        assert len(fetched) == count
    page.route("**/locales/*", lambda route: route.abort())
    page.reload()
    expect(button(page, "Shuffle")).to_be_visible()
