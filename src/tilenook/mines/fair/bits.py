"""Bit boards with a spare column, so that a shift never wraps from one row into the next.

A cell's bit is `row * stride + col`, where the stride is the width plus one. `a ^ (a & b)` stands
for `a & ~b` throughout, since negative big integers are slow.
"""

from random import Random

# Up to this many binary digits in a bit's index, random draws soon hit any choice that is left.
_QUICK_DIGITS = 10


def stack(rows: list[int], stride: int) -> int:
    board = 0
    for row in reversed(rows):
        board = board << stride | row
    return board


def unstack(board: int, stride: int, height: int) -> list[int]:
    row = (1 << stride - 1) - 1
    return [board >> shift & row for shift in range(0, height * stride, stride)]


def rectangle(top: int, left: int, bottom: int, right: int, stride: int) -> int:
    first_column = ((1 << (bottom - top) * stride) - 1) // ((1 << stride) - 1)
    return first_column * ((1 << right) - (1 << left)) << top * stride


def members(board: int) -> list[int]:
    """List the bits that are set, lowest first."""
    digits = f"{board:b}"[::-1]
    found, index = [], digits.find("1")
    while index >= 0:
        found.append(index)
        index = digits.find("1", index + 1)
    return found


def spread(board: int, stride: int) -> int:
    """Add every neighbour. The result spills off the board, so mask it."""
    board |= board << 1 | board >> 1
    return board | board << stride | board >> stride


def flood(start: int, within: int, stride: int) -> int:
    """Grow `start` through the neighbouring cells of `within`, as far as it will go."""
    before = 0
    while start != before:
        # A carry runs along a row in one step.
        start, before = spread(start | (within + start ^ within) & within, stride) & within, start
    return start


def scatter(count: int, cells: int, chance: Random) -> int:
    """Choose `count` of the cells, every choice being equally likely."""
    if not cells:
        return 0
    # AND with noise takes a bit's chance p to p/2, and OR to (1 + p)/2, so this gives density/64.
    density, size = min(64 * count // cells.bit_count(), 63), cells.bit_length()
    chosen = 0
    for digit in range(6):
        noise = chance.getrandbits(size)
        chosen = chosen | noise if density >> digit & 1 else chosen & noise
    chosen &= cells
    return adjust(chosen, count - chosen.bit_count(), cells, chance)


def adjust(mines: int, change: int, cells: int, chance: Random) -> int:
    """Add `change` mines among the cells at random, or remove some, as far as there is room."""
    choices = cells & mines if change < 0 else cells ^ (cells & mines)
    left, digits = min(abs(change), choices.bit_count()), choices.bit_length().bit_length()
    if digits > _QUICK_DIGITS and 2 * left > choices.bit_count():
        # The last few choices take thousands of draws each, so pick those to leave alone.
        return mines ^ choices ^ adjust(0, choices.bit_count() - left, choices, chance)
    while left:
        bit = choices & 1 << chance.getrandbits(digits)
        if bit:
            choices ^= bit
            mines ^= bit
            left -= 1
    return mines
