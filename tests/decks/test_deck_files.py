import pytest

from tilenook.deck.files import read_deck

DECK = {
    "format": "tilenook-deck",
    "version": 2,
    "name": "Tiere",
    "languages": ["de", "en"],
    "sided": False,
    "pairs": [[{"text": "Hund"}, {"text": "dog"}], [{"text": "Katze"}, {"text": "cat"}]],
    "origin": "ab12",
    "revised": 5,
    "pair_ids": ["", "x7"],
}


@pytest.mark.parametrize(
    "ids",
    [
        {},
        {"origin": "class:9f-17"},
        {"origin": "class:Tiere 7b"},
        {"pair_ids": ["x7", "x7", "x 7"]},
    ],
)
def test_a_deck_keeps_its_ids_whatever_they_are(ids):
    assert read_deck(DECK | ids) == DECK | ids
