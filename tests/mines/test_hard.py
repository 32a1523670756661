from itertools import combinations
from random import Random

import pytest

from tests.mines.boards import neighbours
from tests.mines.brute import layouts, numbers_of
from tilenook.core import IllegalMoveError, Session
from tilenook.core.search import finish
from tilenook.mines import Minesweeper, new_board
from tilenook.mines.fair.bits import members, scatter
from tilenook.mines.fair.depth import Player
from tilenook.mines.fair.hard import _clusters
from tilenook.mines.formats.playing import performance_of
from tilenook.mines.grid import Grid
from tilenook.mines.layout import Layout
from tilenook.referee.tools import daily


def certain(clues):
    """Find the cells that are safe, and mines, in every layout that fits the clues."""
    cells = sorted(set().union(*(near for near, _ in clues)))
    fitting = list(layouts(clues, cells))
    return set(cells).difference(*fitting), set(cells).intersection(*fitting)


def can_fit(clues):
    """Say whether some layout fits, by trying both values of a cell of the shortest clue."""
    if any(not 0 <= number <= len(near) for near, number in clues):
        return False
    clues = sorted((clue for clue in clues if clue[0]), key=lambda clue: len(clue[0]))
    if len(clues) < 2:
        return True
    near, _ = next((clue for clue in clues if clue[1] in (0, len(clue[0]))), clues[0])
    cell = min(near)
    return any(
        can_fit([(near - {cell}, n - mine * (cell in near)) for near, n in clues])
        for mine in (0, 1)
    )


def brute_depth(board, pairs=True):
    """Follow the definition with nothing of the real solver. None if it takes a guess."""
    size = board.width, board.height
    mined = set(board.mine_positions)
    numbers = numbers_of(*size, mined)
    around = {cell: frozenset(neighbours(cell, *size)) for cell in numbers}
    unknown, depth = (numbers.keys() | mined) - {board.first_click}, 0
    while unknown & mined and unknown - mined:
        sides = {around[cell] & unknown for cell in numbers.keys() - unknown} - {frozenset()}
        clues = [(near, len(near & mined)) for near in sides]
        found = set().union(*(near for near, number in clues if number in (0, len(near))))
        if pairs and not found:
            overlapping = (two for two in combinations(clues, 2) if two[0][0] & two[1][0])
            found = set().union(*(cells for two in overlapping for cells in certain(two)))
        if not found:
            clues.append((frozenset(unknown), len(unknown & mined)))
            # The cells beside no number are all alike, so one stands for them.
            beside = set().union(*sides)
            groups = [{cell} for cell in beside] + [unknown - beside] * (unknown != beside)
            for group in groups:
                if not can_fit([*clues, (frozenset([min(group)]), int(min(group) not in mined))]):
                    found |= group
            if found <= mined:
                return None
            depth += 1
        unknown -= found
    return depth


@pytest.mark.parametrize(
    ("size", "least", "boards"),
    [
        ((9, 9, 10), 1, 8),
        ((16, 16, 32), 2, 1),
        ((6, 6, 8), 1, 5),
        ((16, 16, 40), 2, 2),
        ((30, 20, 130), 3, 1),
    ],
)
def test_a_hard_board_needs_deep_steps_and_no_guess(size, least, boards):
    rng = Random(1)
    for _ in range(boards):
        first = rng.randrange(size[1]), rng.randrange(size[0])
        board = new_board(*size, first=first, hard=True, chance=rng)
        assert board.mines == size[2]
        assert numbers_of(*size[:2], set(board.mine_positions))[first] == 0
        assert brute_depth(board) == board.depth() >= least


def test_depth_follows_its_definition_on_ordinary_boards():
    boards = [new_board(8, 7, 11, chance=Random(seed)) for seed in range(60)]
    depths = [board.depth() for board in boards]
    assert depths == list(map(brute_depth, boards))
    assert {None, 0, 1} <= set(depths)


def test_a_resumed_play_is_the_same_as_a_fresh_one():
    rng = Random(2)
    player = Player.starting(Grid(9, 9), 18, 40)
    for _ in range(150):
        before = finish(player.play(scatter(18, player.covered, rng)))
        mine = rng.choice(members(before.mines))
        mines = before.mines ^ 1 << mine ^ 1 << rng.choice(members(player.covered ^ before.mines))
        assert finish(player.play(mines, before)) == finish(player.play(mines))


def test_clusters_are_counted_as_the_numbers_count_them():
    board = new_board(12, 9, 60, chance=Random(1))
    player = Player.starting(board.grid, 60, 0)
    expected = sum(count >= 7 for count in Layout(board.grid, board.marks).counts)
    assert _clusters(player, player.bits(board.marks)) == expected > 0


def test_the_largest_promised_board_is_hard():
    assert new_board(100, 100, 2000, hard=True, chance=Random(1)).depth() >= 3


@pytest.mark.parametrize(
    "size", [(3, 3, 1), (9, 9, 72), (20, 1, 4), (30, 16, 2), (300, 300, 18_000)]
)
def test_a_size_without_a_hard_board_is_refused_by_name(size):
    with pytest.raises(IllegalMoveError, match="hard board.*{}×{}".format(*size)) as refusal:
        new_board(*size, hard=True, chance=Random(1))
    assert refusal.value.code == "no-fair-board"


def test_a_race_is_hard_and_a_retry_keeps_its_level():
    rules = Minesweeper()
    setup = finish(rules.deal({"width": 9, "height": 9, "mines": 10, "hard": True}, Random(1)))
    assert performance_of(Session(rules, setup).record()).board.depth() >= 1
    assert rules.level(rules.same_deal(rules.start(setup))) == "beginner+hard"


@pytest.mark.parametrize("day", range(1, 8))
def test_the_daily_needs_two_numbers_several_times_and_is_hard_on_saturday(day):
    record = finish(daily({"game": "mines", "date": f"2027-02-0{day}"}))
    board = performance_of(record).board
    assert brute_depth(board, pairs=False) >= 3
    assert (board.depth() >= 2) == record["setup"].get("hard", False) == (day == 6)
