"""The state of a Minesweeper game, and what one fact changes in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from tilenook.mines.grid import Box, Grid
from tilenook.mines.layout import Layout
from tilenook.mines.wire import Aid, Deal, Move, Share, Status


@dataclass(slots=True)
class State:
    """Changed in place: copying a million cells for each move would be too slow."""

    grid: Grid
    mines: int
    no_guess: bool
    hard: bool
    flag_limit: bool
    win_by_flags: bool
    # Public. A byte for each cell: its count, or Look.COVERED, FLAGGED or EXPLODED.
    shown: bytearray
    safe_left: int
    status: Status = "ready"
    flags: int = 0
    # `clicks` includes those that did nothing, and `moves_made` counts the others by their kind.
    clicks: int = 0
    moves_made: Counter[str] = field(default_factory=Counter)
    lives: int = 1
    win_by_explosion: bool = False
    race: bool = False
    penalty_ms: int = 0
    mines_hit: int = 0
    # On a shared board: whose each flag is, as a view has it, and what each seat has done.
    owners: bytearray | None = None
    shares: dict[int, Share] = field(default_factory=dict)
    superman: bool = False
    aids: list[Aid] = field(default_factory=list)
    # The deal's safe cell is shown with a ring, until the first cell is opened.
    start_marked: bool = False
    # What `shown` was before the losing move, for the coach.
    before_loss: bytes | None = None
    last_move: Move | None = None
    started_at: int | None = None
    ended_at: int | None = None
    # Secret.
    deal: Deal | None = None
    layout: Layout | None = None
    flagged_mines: int = 0

    @property
    def over(self) -> bool:
        return self.status in ("won", "lost")

    @property
    def outlived_a_mine(self) -> bool:
        return self.mines_hit > 0 and (self.lives > 0 or self.win_by_explosion)

    @property
    def assisted(self) -> bool:
        # A team, or a player who outlived a mine, is not to be compared with one alone.
        return bool(self.aids) or self.owners is not None or self.outlived_a_mine

    @property
    def time_added(self) -> int:
        return self.penalty_ms * self.mines_hit


@dataclass(slots=True)
class Change:
    move: Move
    opened: int
    floods: Sequence[Box]
    by: int | None = None
