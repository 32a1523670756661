import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.strategies import damaged
from tilenook.core import MalformedError
from tilenook.core.shapes import all_conform, conform
from tilenook.mines.wire import Fact

FACTS = [
    {"move": {"kind": "open", "cell": [1, 2]}, "deal": {"mines": "", "start": [1, 2]}},
    {"move": {"kind": "flag", "cell": [0, 0], "on": True}},
    {"move": {"kind": "assist", "aid": "hint"}},
    {"move": {"kind": "open", "cell": [3, 4]}},
]


def complaint(value, shape, name):
    try:
        conform(value, shape, name)
    except MalformedError as error:
        return str(error)
    return None


@given(data=st.data())
def test_a_column_is_judged_as_its_values_are_one_by_one(data):
    facts = [damaged(data, fact) if data.draw(st.booleans()) else fact for fact in FACTS]
    complaints = [complaint(fact, Fact, f"list[{at}]") for at, fact in enumerate(facts)]
    assert all_conform(facts, Fact) == (not any(complaints))
    assert complaint(facts, list[Fact], "list") == next(filter(None, complaints), None)


@pytest.mark.parametrize(
    ("move", "fault"),
    [
        ({"kind": "open", "cell": [1, True]}, ".cell[1] must be a whole number"),
        ({"kind": "open", "cell": [1]}, ".cell must be a list of 2"),
        ({"kind": "flag", "cell": [1, 1]}, ' has no "on"'),
        ({"kind": "open", "cell": [1, 1], "on": True}, ' has an unknown field, "on"'),
        ({"kind": "assist", "aid": []}, '.aid must be "hint" or "odds" or "bot"'),
    ],
)
def test_the_fault_in_a_long_list_is_named(move, fault):
    facts = [*FACTS, {"move": move}, *FACTS]
    assert complaint(facts, list[Fact], "list") == f"The list[4].move{fault}."


@pytest.mark.parametrize(
    ("shape", "good", "bad", "fault"),
    [
        (float, 1, True, " must be a number"),
        (dict[str, float], {"a": 0.5}, {"a": "b"}, ".a must be a number"),
        (str | list[int] | None, [1], ["a"], " has none of the allowed forms"),
    ],
)
def test_numbers_mappings_and_mixed_unions(shape, good, bad, fault):
    assert complaint(good, shape, "value") is None
    assert complaint(bad, shape, "value") == f"The value{fault}."
