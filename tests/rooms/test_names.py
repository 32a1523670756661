"""A name is kept as its owner spells it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilenook.rooms.people.names import comparable, tidy_name
from tilenook.rooms.wire import LONGEST_NAME


@pytest.mark.parametrize(
    "name", ["Anne\xa0Marie", "山田\u3000太郎", "علی\u200cمحمد", "J.\u202fLi", "👩\u200d🔬"]
)
def test_spaces_and_joiners_stay(name):
    assert tidy_name(f" {name}\u3000\n") == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("Ada\tLi", "Ada Li"), ("A \xa0 B", "A B"), ("\u202eAda\0", "Ada"), ("\u200c \u200d", "")],
)
def test_what_cannot_be_read_goes(typed, kept):
    assert tidy_name(typed) == kept


def test_names_that_look_alike_compare_alike():
    alike = ["Zoé Li", "zoe\u0301\xa0li", "Zoé\u3000L\u200ci"]
    assert set(map(comparable, alike)) == {"zoé li"}
    assert comparable("Zoe Li") != comparable("Zoé Li")


@given(st.text())
def test_a_tidy_name_is_one_short_line_and_stays_as_it_is(typed):
    name = tidy_name(typed)
    assert len(name) <= LONGEST_NAME
    assert len(name.splitlines()) <= 1
    assert tidy_name(name) == name
