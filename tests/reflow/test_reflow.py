from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilenook.core import IllegalMoveError, Session, SetupError
from tilenook.core.search import finish
from tilenook.reflow import Reflow, solve
from tilenook.reflow.ribbon import WIDTHS, after_move
from tilenook.reflow.solver import can_be_cleared
from tilenook.reflow.wire import LEVELS

EXAMPLE = "CAABCACBCACABBBACABBCCBA"


def plain_move(ribbon, width):
    """The rule as it is worded, block by block."""
    grid = {divmod(place, width): colour for place, colour in enumerate(ribbon)}
    popped = set()
    for (row, col), (down, across) in product(grid, [(0, 1), (1, 0)]):
        run = [(row + step * down, col + step * across) for step in range(3)]
        if all(grid.get(cell) == grid[row, col] for cell in run):
            popped.update(run)
    left = [colour for cell, colour in grid.items() if cell not in popped]
    return "".join(colour for colour in left if left.count(colour) >= 3) if popped else None


def plain_par(ribbon):
    reached, moves = {ribbon}, 0
    while reached and "" not in reached:
        reached = {plain_move(one, width) for one in reached for width in WIDTHS} - {None}
        moves += 1
    return moves if reached else None


def dealt(seed=0, **setup):
    game = Session(Reflow(), setup, Random(seed))
    game.play_due(0)
    return game


def pop(game, *widths):
    return [game.play({"kind": "pop", "width": width}) for width in widths][-1]["view"]


def letters(view):
    return "".join("ABCD"[block["colour"]] for block in view["blocks"])


def test_the_worked_example():
    assert solve(EXAMPLE) == [8, 7, 3]
    game = dealt(ribbon=EXAMPLE)
    assert [letters(pop(game, w)) for w in (8, 7, 3)] == ["ABCACBCAABBCCBA", "BCCBCBBCCB", ""]
    assert game.view()["standing"]["status"] == "won"


@given(st.text("ABCZ", max_size=70), st.sampled_from(WIDTHS))
def test_a_move_follows_the_rule_as_worded(ribbon, width):
    left = after_move(ribbon.encode(), width)
    assert (left if left is None else left.decode()) == plain_move(ribbon, width)


@given(st.text("ABC", max_size=22))
def test_solutions_are_shortest_and_dead_ends_real(ribbon):
    widths = solve(ribbon)
    assert (widths if widths is None else len(widths)) == plain_par(ribbon)
    assert finish(can_be_cleared(ribbon.encode())) == (widths is not None)


@pytest.mark.parametrize("level", [*LEVELS, "first"])
def test_hints_clear_every_deal_in_par(level):
    for seed in range(3):
        game = dealt(seed, level=level)
        if level in LEVELS:
            ribbon = letters(game.view())
            assert {"blocks": len(ribbon), "colours": len(set(ribbon))} == LEVELS[level]
        while game.view()["blocks"]:
            standing = pop(game, game.play({"kind": "hint"})["fact"]["width"])["standing"]
        assert (standing["moves"], standing["assisted"]) == (standing["par"], True)


def test_a_width_that_pops_nothing_is_no_move():
    with pytest.raises(IllegalMoveError, match="Nothing pops at width 3"):
        pop(dealt(level="first"), 3)


def test_a_dead_end_is_named_until_it_is_undone():
    game = dealt(ribbon=EXAMPLE)
    doomed = pop(game, 6)
    assert plain_par(letters(doomed)) is None
    assert doomed["standing"]["dead_end"]
    with pytest.raises(IllegalMoveError, match="Undo"):
        game.play({"kind": "hint"})
    view = game.play({"kind": "undo", "to": 0})["view"]
    assert (letters(view), view["standing"]["dead_end"]) == (EXAMPLE, False)


@pytest.mark.parametrize("ribbon", ["", "AB1", "ÄÄÄ", "A" * 65, "ABCDEFGHI"])
def test_a_bad_ribbon_is_refused(ribbon):
    with pytest.raises(SetupError):
        dealt(ribbon=ribbon)


def test_an_unsolvable_ribbon_is_never_dealt():
    with pytest.raises(IllegalMoveError, match="cannot be cleared"):
        dealt(ribbon="ABC")
