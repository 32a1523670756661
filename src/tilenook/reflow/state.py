"""The state of a Reflow game. Nothing in it is secret."""

from dataclasses import dataclass, field

from tilenook.reflow.messages import Deal, Hint, Level, Preview
from tilenook.reflow.ribbon import after_move, pop_runs


@dataclass(slots=True)
class State:
    level: Level
    asked_for: bytes | None
    assisted: bool
    deal: Deal | None = None
    # The ids of the blocks at the start, and after each move that has not been undone.
    line: list[list[int]] = field(default_factory=lambda: [[]])
    dead_from: int | None = None
    hint: Hint | None = None
    started_at: int | None = None
    ended_at: int | None = None

    @property
    def moves(self) -> int:
        return len(self.line) - 1

    @property
    def ribbon(self) -> bytes:
        letters = self.deal["ribbon"].encode() if self.deal else b""
        return bytes(letters[block] for block in self.line[-1])

    def preview(self, width: int) -> Preview:
        ribbon = self.ribbon
        left = after_move(ribbon, width)
        blocks = list(zip(self.line[-1], pop_runs(ribbon, width), strict=True))
        crumbled = set() if left is None else set(ribbon) - set(left)
        return {
            "width": width,
            "popping": [block for block, colour in blocks if not colour],
            "crumbling": [block for block, colour in blocks if colour in crumbled],
        }
