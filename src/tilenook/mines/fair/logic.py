"""How far a careful player gets on a board whose mines we know.

Knowing them saves all counting: a number frees its neighbours just when none of those that are
unknown is a mine. A deduction never depends on a cell that it leaves unknown, so unknown cells can
be changed afterwards without undoing any. Repair rests on that.
"""

from functools import cache


def deduce(mines: int, unknown: int, readable: int, stride: int, pairs: bool = True) -> int:
    """Return the cells that stay unknown. Only numbers on `readable` cells are used."""
    hidden_mines = unknown & mines
    hidden_safe = unknown ^ hidden_mines
    readable ^= readable & mines
    numbers = readable ^ (readable & hidden_safe)
    # `bits.spread` is written out: this loop is nearly all of the time that dealing takes.
    while True:
        near = hidden_mines | hidden_mines << 1 | hidden_mines >> 1
        wanting = numbers & (near | near << stride | near >> stride)
        near = numbers ^ wanting
        near |= near << 1 | near >> 1
        safe = hidden_safe & (near | near << stride | near >> stride)
        hidden_safe ^= safe
        numbers |= safe & readable
        near = hidden_safe | hidden_safe << 1 | hidden_safe >> 1
        roomy = numbers & (near | near << stride | near >> stride)
        near = numbers ^ roomy
        near |= near << 1 | near >> 1
        found = hidden_mines & (near | near << stride | near >> stride)
        if not (safe or found):
            if pairs:
                safe, found = _compare_numbers(roomy, hidden_mines, hidden_safe, stride)
            if not (safe or found):
                return hidden_mines | hidden_safe
            hidden_safe ^= safe
            numbers |= safe & readable
        hidden_mines ^= found


def _compare_numbers(numbers: int, mines: int, safe: int, stride: int) -> tuple[int, int]:
    """Find safe cells and mines by setting one number against another.

    That works just when all that the first alone touches is mines, and the second alone, safe.
    """
    # Moved up first, so that every offset is a shift in one direction.
    lift = 3 * stride + 3
    lifted_numbers, lifted_mines, lifted_safe = numbers << lift, mines << lift, safe << lift
    new_safe = new_mines = 0
    for group in _pairings(stride):
        for other, first_alone, second_alone in group:
            pairs = numbers & lifted_numbers >> other
            if not pairs:
                continue
            spoilt = 0
            for offset in first_alone:
                spoilt |= lifted_safe >> offset
            for offset in second_alone:
                spoilt |= lifted_mines >> offset
            if pairs := pairs ^ (pairs & spoilt):
                for offset in first_alone:
                    new_mines |= pairs << offset & lifted_mines
                for offset in second_alone:
                    new_safe |= pairs << offset & lifted_safe
        if new_safe or new_mines:
            break
    return new_safe >> lift, new_mines >> lift


@cache
def _pairings(stride: int) -> list[list[tuple[int, list[int], list[int]]]]:
    """List where a second number may lie and what each alone touches, the most fruitful first."""
    lift = 3 * stride + 3
    block = {row * stride + col for row in (-1, 0, 1) for col in (-1, 0, 1)}
    side_by_side = {1, -1, stride, -stride}
    further = {a + b for a in block for b in block} - side_by_side - {0}

    def pairing(other: int) -> tuple[int, list[int], list[int]]:
        second = {other + offset for offset in block}
        first_alone, second_alone = block - second - {0}, second - block - {other}
        return lift + other, [lift + o for o in first_alone], [lift + o for o in second_alone]

    return [[pairing(other) for other in group] for group in (side_by_side, further)]


def has_coin_toss(mines: int, cells: int, stride: int) -> bool:
    """Spot the commonest hopeless boards at once: two layouts that no number can tell apart."""
    safe = cells ^ mines
    for along, across in ((1, stride), (stride, 1)):
        # A mine beside a safe cell, with no safe cell in the three beyond either end.
        telling = safe | safe << across | safe >> across
        unlike = mines & safe >> along | safe & mines >> along
        if unlike & (telling << along | telling >> 2 * along) != unlike:
            return True
    # Two mines on a diagonal of a square, with no safe cell at its four outer corners.
    falling = mines & mines >> stride + 1 & safe >> 1 & safe >> stride
    rising = safe & safe >> stride + 1 & mines >> 1 & mines >> stride
    corners = safe << 1 | safe >> 2
    squares = falling | rising
    return squares & (corners << stride | corners >> 2 * stride) != squares
