"""The state of a Reflow game. Nothing in it is secret."""

from dataclasses import dataclass, field

from tilenook.core.self_dealing import BaseState
from tilenook.reflow.ribbon import WIDTHS, after_move, pop_runs
from tilenook.reflow.wire import Deal, Hint, Level, Preview


@dataclass(slots=True)
class State(BaseState[Deal]):
    level: Level
    # The ribbon to deal, where it is not left to chance.
    asked_for: bytes | None
    # The ids of the blocks at the start, and after each move that has not been undone.
    history: list[list[int]] = field(default_factory=lambda: [[]])
    # How many moves had been made when the ribbon could no longer be cleared.
    dead_from: int | None = None
    hint: Hint | None = None

    @property
    def moves(self) -> int:
        return len(self.history) - 1

    @property
    def ribbon(self) -> bytes:
        letters = self.deal["ribbon"].encode() if self.deal else b""
        return bytes(letters[block] for block in self.history[-1])

    def preview(self, width: int) -> Preview:
        ribbon = self.ribbon
        left = after_move(ribbon, width)
        blocks = list(zip(self.history[-1], pop_runs(ribbon, width), strict=True))
        crumbled = set() if left is None else set(ribbon) - set(left)
        staying = [block for block, colour in blocks if colour and colour not in crumbled]
        after = [] if left is None else [pop_runs(left, following) for following in WIDTHS]
        return {
            "width": width,
            "popping": [block for block, colour in blocks if not colour],
            "crumbling": [block for block, colour in blocks if colour in crumbled],
            "next_popping": [
                [staying[at] for at, colour in enumerate(one) if not colour] for one in after
            ],
        }
