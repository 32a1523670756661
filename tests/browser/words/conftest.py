"""These tests play through the app in the pseudo-language: every word must be in the catalogue."""

import pytest

from tests.browser.pages import next_frame
from tests.browser.pseudo import fault_in, watch


@pytest.fixture
def texts():
    return set()


@pytest.fixture
def pseudo_page(new_page, texts):
    """Open pages in the pseudo-language. A test fails on any faulty text that one has shown."""
    pages = []

    def open_page(**options):
        pages.append(new_page(reduced_motion="reduce", **options))
        watch(pages[-1], texts)
        return pages[-1]

    yield open_page
    for page in pages:
        next_frame(page)
    assert any("⟦" in text for text in texts)
    faults = [f"{text!r} {fault}" for text in sorted(texts) if (fault := fault_in(text))]
    assert not faults, "\n".join(faults)
