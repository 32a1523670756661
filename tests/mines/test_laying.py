from collections import Counter
from random import Random

import pytest

from tilenook.mines.grid import Grid
from tilenook.mines.laying import lay_mines


@pytest.mark.parametrize("count", [1, 200_000, 500_000, 990_000, 999_999])
def test_the_largest_board_gets_exactly_its_mines(count):
    mines = lay_mines(Grid(1000, 1000), count, 500_500, Random(1))
    assert (len(mines), mines.count(1), mines[500_500]) == (10**6, count, 0)


@pytest.mark.parametrize("count", [2, 4])
def test_every_layout_is_equally_likely(count):
    chance = Random(2)
    layouts = Counter(lay_mines(Grid(8, 1), count, 0, chance) for _ in range(3000))
    assert len(layouts) == 15
    # 36.1 is the 99.9th percentile of chi-squared with 14 degrees of freedom.
    assert sum((seen - 200) ** 2 / 200 for seen in layouts.values()) < 36.1


def test_bulk_marking_favours_no_cell():
    chance = Random(3)
    boards = [lay_mines(Grid(20, 10), 60, 0, chance) for _ in range(2000)]
    totals = [sum(column) for column in zip(*boards, strict=True)]
    assert [index for index, total in enumerate(totals) if not total] == [0, 1, 20, 21]
    assert all(abs(total - 2000 * 60 / 196) < 90 for total in totals if total)
