"""A solver that shares nothing with the real one: it tries layouts cell by cell."""

from collections import Counter
from fractions import Fraction
from math import comb

from hypothesis import strategies as st

from tests.mines.boards import neighbours


def numbers_of(width, height, mined):
    cells = [(row, col) for row in range(height) for col in range(width)]
    return {
        cell: sum(near in mined for near in neighbours(cell, width, height))
        for cell in cells
        if cell not in mined
    }


def as_text(width, height, shown):
    rows = ([str(shown.get((row, col), "?")) for col in range(width)] for row in range(height))
    return "\n".join(map("".join, rows))


def layouts(clues, cells, laid=frozenset()):
    """Yield every set of the cells that gives each clue, (its cells, its number), its number."""
    undecided = set(cells)
    if any(not 0 <= number - len(near & laid) <= len(near & undecided) for near, number in clues):
        return
    if not cells:
        yield laid
        return
    yield from layouts(clues, cells[1:], laid)
    yield from layouts(clues, cells[1:], laid | {cells[0]})


def clues_of(width, height, shown):
    return {
        cell: (set(neighbours(cell, width, height)) - shown.keys(), shown[cell]) for cell in shown
    }


def chances(width, height, shown, mines):
    """Return each covered cell's exact chance, or None if nothing fits."""
    clues = list(clues_of(width, height, shown).values())
    frontier = list(dict.fromkeys(cell for near, _ in clues for cell in sorted(near)))
    covered = {(row, col) for row in range(height) for col in range(width)} - shown.keys()
    free = covered - set(frontier)
    mined, total = Counter(), 0
    for laid in layouts(clues, frontier):
        if len(laid) <= mines and (ways := comb(len(free), mines - len(laid))):
            total += ways
            mined.update(dict.fromkeys(laid, ways))
            mined.update({cell: Fraction(ways * (mines - len(laid)), len(free)) for cell in free})
    return {cell: Fraction(mined[cell]) / total for cell in covered} if total else None


def clears_without_guessing(board):
    """Play a board, opening only cells that no fitting layout of a neighbourhood mines."""
    width, height = board.width, board.height
    numbers = numbers_of(width, height, set(board.mine_positions))
    shown, mines = {board.first_click: numbers[board.first_click]}, set()

    around = {cell: neighbours(cell, width, height) for cell in numbers}
    live, barren = set(shown), set()

    def clue(cell):
        near = frozenset(other for other in around[cell] if other not in shown)
        return near - mines, shown[cell] - len(near & mines)

    def settle(cells):
        clues = tuple(map(clue, cells))
        if clues in barren:
            return False
        barren.add(clues)
        unknown = sorted(set().union(*(near for near, _ in clues)))
        fitting = list(layouts(clues, unknown))
        safe, mined = set(unknown).difference(*fitting), set(unknown).intersection(*fitting)
        shown.update({cell: numbers[cell] for cell in safe})
        mines.update(mined)
        live.update(safe)
        return bool(safe or mined)

    while len(shown) < len(numbers) and len(mines) < board.mines:
        live.difference_update([cell for cell in live if not clue(cell)[0]])
        if any([settle([cell]) for cell in sorted(live)]):  # noqa: C419 - all of them, for speed
            continue
        steps = [(down, across) for down in range(3) for across in range(-2, 3)]
        pairs = [
            ((r, c), (r + down, c + across)) for r, c in sorted(live) for down, across in steps
        ]
        if not sum(settle(pair) for pair in pairs if pair[1] in live):
            return False
    return True


@st.composite
def positions(draw, most_side=6):
    """Draw (width, height, shown, mines) from a real layout, with any of its safe cells open."""
    width, height = draw(st.integers(1, most_side)), draw(st.integers(2, most_side - 1))
    rng = draw(st.randoms(use_true_random=True))
    density, openness = rng.uniform(0.1, 0.4), rng.uniform(0.2, 0.9)
    mined = {(r, c) for r in range(height) for c in range(width) if rng.random() < density}
    numbers = numbers_of(width, height, mined)
    shown = {cell: number for cell, number in numbers.items() if rng.random() < openness}
    return width, height, shown, len(mined)
