import pytest

from tilenook.core.stable import StableRandom


@pytest.mark.parametrize(
    ("method", "arguments", "values"),
    [
        ("randrange", [3], {0, 1, 2}),
        ("randrange", [3, 6], {3, 4, 5}),
        ("randrange", [10, 0, -4], {10, 6, 2}),
        ("randint", [1, 3], {1, 2, 3}),
        ("choice", ["abc"], {"a", "b", "c"}),
    ],
)
def test_each_draw_gives_the_values_that_it_would_in_random(method, arguments, values):
    draw = getattr(StableRandom("draws"), method)
    assert {draw(*arguments) for _ in range(60)} == values
