from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mines.boards import neighbours
from tests.mines.brute import clears_without_guessing, numbers_of
from tilenook.core import IllegalMoveError, Session
from tilenook.mines import Minesweeper, new_board
from tilenook.mines.fair import bits, logic, repair
from tilenook.mines.layout import Layout
from tilenook.mines.metrics import measure


@pytest.mark.parametrize(
    ("width", "height", "mines", "boards"),
    [
        (9, 9, 10, 20),
        (16, 16, 40, 5),
        (30, 16, 99, 5),
        (30, 16, 170, 2),
        (9, 9, 35, 10),
        (9, 9, 72, 3),
        (3, 3, 8, 3),
        (60, 1, 1, 5),
        (1, 60, 1, 5),
        (100, 4, 70, 2),
        (60, 20, 260, 1),
    ],
)
def test_logic_alone_clears_the_board_from_any_first_click(width, height, mines, boards):
    rng = Random(2)
    for _ in range(boards):
        first = rng.randrange(height), rng.randrange(width)
        board = new_board(width, height, mines, first=first, no_guess=True, chance=rng)
        assert (board.mines, board.first_click) == (mines, first)
        assert clears_without_guessing(board)


def test_dense_boards_have_about_as_many_clusters_as_ordinary_ones():
    def clusters(no_guess):
        boards = [new_board(30, 16, 170, no_guess=no_guess, chance=Random(n)) for n in range(40)]
        return sum(n >= 7 for board in boards for n in Layout(board.grid, board.marks).counts)

    assert 0.6 < clusters(no_guess=True) / clusters(no_guess=False) < 1.5


@pytest.mark.parametrize("seed", range(6))
def test_many_small_windows_join_up(monkeypatch, seed):
    monkeypatch.setattr(repair, "CORE_SIDE", 14)
    board = new_board(40, 28, 300, first=(seed * 5, seed * 7), no_guess=True, chance=Random(seed))
    assert board.mines == 300
    assert clears_without_guessing(board)


def test_the_checker_refuses_ordinary_boards_and_agrees_on_coin_tosses():
    rng = Random(3)
    boards = [new_board(9, 9, 18, chance=rng) for _ in range(60)]
    cells = bits.rectangle(0, 0, 9, 9, 10)
    hopeless = [
        board
        for board in boards
        if logic.has_coin_toss(sum(1 << 10 * r + c for r, c in board.mine_positions), cells, 10)
    ]
    assert len(hopeless) > 5
    assert not any(map(clears_without_guessing, hopeless))


def test_scattering_favours_no_choice():
    rng = Random(4)
    counts = Counter(bits.scatter(2, 0b1101101, rng) for _ in range(5000))
    assert len(counts) == 10
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 28


def test_an_impossible_board_is_refused_and_never_faked():
    game = Session(Minesweeper(), {"width": 2, "height": 2, "mines": 1, "no_guess": True})
    with pytest.raises(IllegalMoveError, match="fewer mines") as refusal:
        game.play({"kind": "open", "cell": (0, 0)})
    assert (refusal.value.code, game.record()["entries"]) == ("no-fair-board", [])


def regions(cells, width, height):
    cells, count = set(cells), 0
    while cells:
        queue, count = [cells.pop()], count + 1
        for cell in queue:
            queue += [near for near in neighbours(cell, width, height) if near in cells]
            cells.difference_update(queue)
    return count


@given(st.integers(2, 14), st.integers(1, 14), st.floats(0, 0.4), st.randoms())
def test_measures_follow_their_definitions(width, height, density, rng):
    mines = 1 + int(density * (width * height - 2))
    board = new_board(width, height, mines, chance=Random(rng.random()))
    numbers = numbers_of(width, height, set(board.mine_positions))
    empty = {cell for cell, number in numbers.items() if number == 0}
    lone = [c for c in numbers.keys() - empty if empty.isdisjoint(neighbours(c, width, height))]
    openings = regions(empty, width, height)
    expected = (openings + len(lone), openings, regions(lone, width, height))
    assert measure(Layout(board.grid, board.marks)) == expected
