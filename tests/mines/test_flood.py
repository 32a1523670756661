"""Floods that are large and winding enough to be made by rows of bits."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from tilenook.mines.flood import flood
from tilenook.mines.grid import Grid
from tilenook.mines.layout import Layout
from tilenook.mines.wire import Look


def simple_flood(shown, layout, index):
    opened, waiting = [], [index]
    while waiting:
        cell = waiting.pop()
        if shown[cell] == Look.COVERED:
            shown[cell] = layout.counts[cell]
            opened.append(cell)
            waiting += [] if shown[cell] else layout.grid.around(cell)
    return opened


def check_every_flood(shown, layout, starts):
    expected = shown.copy()
    for index in starts:
        if shown[index] == Look.COVERED and layout.counts[index] == 0:
            opened = simple_flood(expected, layout, index)
            count, box = flood(shown, layout, index)
            assert (count, shown) == (len(opened), expected)
            assert set(opened) <= set(layout.grid.indices(box))


@given(
    width=st.sampled_from([1, 2, 29, 30, 31, 64, 90]),
    height=st.sampled_from([1, 2, 45, 90]),
    mined=st.sampled_from([0, 0.02, 0.06, 0.09]),
    flagged=st.sampled_from([0, 0.05, 0.5]),
    seed=st.integers(0, 10**6),
)
def test_each_flood_of_a_board_equals_a_simple_one(width, height, mined, flagged, seed):
    chance, grid = Random(seed), Grid(width, height)
    cells = range(grid.cells)
    layout = Layout(grid, bytes(chance.random() < mined for _ in cells))
    shown = bytearray(Look.FLAGGED if chance.random() < flagged else Look.COVERED for _ in cells)
    check_every_flood(shown, layout, chance.sample(cells, len(cells)))


def test_a_flood_follows_a_passage_that_winds_up_and_down():
    grid = Grid(61, 20)
    shown = bytearray([Look.COVERED]) * grid.cells
    for wall, col in enumerate(range(1, grid.width, 2)):
        for row in range(wall % 2, grid.height - 1 + wall % 2):
            shown[grid.index_of((row, col))] = Look.FLAGGED
    check_every_flood(shown, Layout(grid, bytes(grid.cells)), [grid.index_of((10, 30))])
    assert Look.COVERED not in shown
