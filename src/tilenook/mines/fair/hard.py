"""Builds a hard board, by moving one mine at a time where logic is stuck.

A move is kept unless it loses a hard place or leaves more unknown. No pattern is planted, so the
hard places are of whatever kind chance offers.
"""

from random import Random

from tilenook.core.errors import IllegalMoveError
from tilenook.core.search import Search
from tilenook.core.words import Message
from tilenook.mines.fair.bits import flood, members, scatter, spread
from tilenook.mines.fair.depth import Play, Player
from tilenook.mines.grid import Grid

MOST_CELLS = 20_000
_EXPERT, _INTERMEDIATE = 480, 256
# The hard places that a board needs, from so many cells.
_PLACES_FROM = ((_EXPERT, 3), (_INTERMEDIATE, 2), (0, 1))
# Beyond these shares of mines, the search on a large board takes long and nearly always fails.
_SPARSEST, _DENSEST = 0.1, 0.38
# Among this few cells, counting the mines is too easy to make a hard place.
_ENDGAME = 12
# Each hard place that is still missing needs one part in so many of the board.
_SHARE = 16
# After this many moves in vain, a mine may also go to, or come from, a cell that is already known.
_NEARBY = 10
# The search starts afresh for each of these, so that no dead end holds it. Each is the moves in
# vain before a new deal, while hard places are sought. A sparse board needs many.
_PATIENCES = (3, 3, 60, 8, 60, 3, 60, 8, 60, 60)
_PATIENCE_TO_FINISH = 60
# Below this share of mines, an even deal seldom stops logic at all.
_SPARSE = 0.15
_RIM_WIDTH, _RIM_DENSITY, _RIMS_COMPARED = 3, 0.3, 3
_GO_BACK_ONCE_IN = 30
_STEPS_PER_SEARCH = 1400


def lay_hard_mines(grid: Grid, count: int, start: int, chance: Random) -> Search[bytes]:
    """Like `lay_fair_mines`, for a board that needs more than two numbers at once."""
    if grid.cells > MOST_CELLS:
        raise IllegalMoveError(
            Message(
                "A hard board can have up to {most} cells, and {width}×{height} has more.",
                most=MOST_CELLS,
                width=grid.width,
                height=grid.height,
            ),
            "no-fair-board",
        )
    player = Player.starting(grid, count, start)
    wanted = next(places for cells, places in _PLACES_FROM if grid.cells >= cells)
    mines = yield from _build(player, count, wanted, chance)
    if mines is None:
        raise IllegalMoveError(
            Message(
                "No hard board was found with {count} mines in {width}×{height}; try another "
                "size, with a mine in about every fifth cell.",
                count=count,
                width=grid.width,
                height=grid.height,
            ),
            "no-fair-board",
        )
    return player.marks(mines)


def _build(player: Player, count: int, wanted: int, chance: Random) -> Search[int | None]:
    cells = player.grid.cells
    is_hopeless = cells >= _EXPERT and not _SPARSEST <= count / cells <= _DENSEST
    if is_hopeless or player.covered.bit_count() <= max(count, _ENDGAME):
        return None
    for patience in _PATIENCES:
        if mines := (yield from _search(player, count, wanted, patience, chance)):
            return mines
    return None


def _search(
    player: Player, count: int, wanted: int, patience: int, chance: Random
) -> Search[int | None]:
    play = yield from player.play(scatter(count, player.covered, chance))
    stale, progress = 0, 0.0
    for _ in range(_STEPS_PER_SEARCH + player.grid.cells // 8):
        missing = wanted - _hard_places(play, wanted, player.stride)
        if not missing and not play.left:
            return play.mines
        progress = max(progress, (wanted - missing) / (wanted + 1))
        yield progress
        stale += 1
        allowed = patience if missing else _PATIENCE_TO_FINISH
        if _is_cramped(player, play.left, missing) or stale > allowed:
            play, stale = (yield from player.play(_redeal(player, play, wanted, chance), play)), 0
            continue
        moved = _move_a_mine(player, play, stale > _NEARBY, chance)
        # Logic gets stuck where mines are thick, so unchecked moves would heap them up.
        if _clusters(player, moved) > _clusters(player, play.mines):
            continue
        tried = yield from player.play(moved, play)
        gained = missing - wanted + _hard_places(tried, wanted, player.stride)
        opened = play.left.bit_count() - tried.left.bit_count()
        is_no_worse = gained == 0 and opened >= 0 and not _is_cramped(player, tried.left, missing)
        if gained > 0 or is_no_worse:
            play = tried
            if gained or opened:
                stale = 0
    return None


def _is_cramped(player: Player, unknown: int, missing: int) -> bool:
    """Say whether too few cells are unknown to hold the hard places that are still missing."""
    return unknown.bit_count() < missing * (1 + player.grid.cells // _SHARE)


def _hard_places(play: Play, wanted: int, stride: int) -> int:
    """Count the standstills up to `wanted`, but no more than the separate places where they lie."""
    proved = [certain for unknown, certain in play.passed if unknown.bit_count() > _ENDGAME]
    around, places = spread(sum(proved), stride), 0
    while around and places < min(wanted, len(proved)):
        around ^= flood(around & -around, around, stride)
        places += 1
    return places


def _move_a_mine(player: Player, play: Play, anywhere: bool, chance: Random) -> int:
    """Swap a cell where logic is stuck with one of the other kind."""
    mines, left, stride = play.mines, play.left, player.stride
    cell = 1 << chance.choice(members(player.frontier(mines, left) or left))
    unlike = player.covered ^ mines if cell & mines else mines
    near = spread(spread(cell, stride), stride) & left
    others = chance.choice([near, left, unlike if anywhere else left]) & unlike
    return mines ^ cell ^ 1 << chance.choice(members(others or unlike))


def _redeal(player: Player, play: Play, wanted: int, chance: Random) -> int:
    """Deal again all that lay out of sight at the last standstill that leaves room enough.

    Now and then it goes further back, since that standstill may lead nowhere.
    """
    loose = player.covered
    for depth, (unknown, _) in reversed(list(enumerate(play.passed, 1))):
        hidden = unknown ^ player.frontier(play.mines, unknown)
        has_room = not _is_cramped(player, hidden, max(wanted - depth, 1))
        if has_room and chance.randrange(_GO_BACK_ONCE_IN):
            loose = hidden
            break
    lifted = play.mines & loose
    kept, count = play.mines ^ lifted, lifted.bit_count()
    cells = player.grid.cells
    is_sparse = cells >= _INTERMEDIATE and play.mines.bit_count() < _SPARSE * cells
    if is_sparse and _hard_places(play, wanted, player.stride) < wanted:
        deals = [kept | _hem_in(player, count, loose, chance) for _ in range(_RIMS_COMPARED)]
        return min(deals, key=lambda mines: _clusters(player, mines))
    return kept | scatter(count, loose, chance)


def _hem_in(player: Player, count: int, loose: int, chance: Random) -> int:
    """Scatter mines more thickly around what is in sight, where a sparse board would flood."""
    rim = player.cells ^ loose
    for _ in range(_RIM_WIDTH):
        rim = spread(rim, player.stride) & player.cells
    rim &= loose
    beyond = loose ^ rim
    near = min(round(_RIM_DENSITY * rim.bit_count()), 3 * count // 4)
    near = max(near, count - beyond.bit_count())
    return scatter(near, rim, chance) | scatter(count - near, beyond, chance)


def _clusters(player: Player, mines: int) -> int:
    """Count the 3×3 squares that hold seven mines or more."""
    one = two = three = 0
    for row in (mines << player.stride, mines, mines >> player.stride):
        for beside in (row << 1, row, row >> 1):
            gap = player.cells ^ (beside & player.cells)
            one, two, three = one | gap, two | one & gap, three | two & gap
    return (player.cells ^ three).bit_count()
