import pytest

from tilenook.core.errors import MalformedError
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


def test_a_deck_keeps_its_ids():
    assert read_deck(DECK) == DECK


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"pair_ids": ["x7"]}, "one id for each pair"),
        ({"pair_ids": ["x7", "x7"]}, "the same id"),
        ({"pair_ids": ["", "x 7"]}, "letters or digits"),
        ({"origin": ""}, "letters or digits"),
    ],
)
def test_damaged_ids_are_refused(change, cause):
    with pytest.raises(MalformedError, match=cause):
        read_deck(DECK | change)
