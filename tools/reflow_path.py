"""Finds the puzzles of Reflow's path. `python -m tools.reflow_path` prints them for wire.py."""

from collections.abc import Iterator
from random import Random
from string import ascii_uppercase

from tilenook.core.search import finish
from tilenook.reflow.choosing import count_paths, greed_clears
from tilenook.reflow.ribbon import RUN, WIDTHS, after_move, pop_runs
from tilenook.reflow.solver import solve
from tilenook.reflow.wire import Idea, Puzzle

# In the order in which the path brings them in.
IDEAS: tuple[Idea, ...] = ("row", "column", "crumble", "again", "setup", "cross")

# Each puzzle's blocks, colours, par and ideas.
_PLAN: list[tuple[int, int, int, list[Idea]]] = [
    (9, 3, 2, ["row"]),
    (12, 3, 2, ["row"]),
    (9, 3, 1, ["column"]),
    (12, 3, 2, ["column"]),
    (15, 3, 2, ["row", "column"]),
    (10, 3, 1, ["crumble"]),
    (13, 3, 2, ["crumble"]),
    (16, 4, 2, ["crumble"]),
    (18, 4, 3, ["column", "crumble"]),
    (12, 3, 2, ["again"]),
    (16, 3, 2, ["again"]),
    (18, 4, 3, ["again", "crumble"]),
    (14, 3, 2, ["setup"]),
    (17, 3, 2, ["setup"]),
    (20, 3, 3, ["setup", "crumble"]),
    (22, 3, 3, ["setup", "column"]),
    (20, 4, 3, ["setup", "again"]),
    (14, 3, 2, ["cross"]),
    (20, 4, 3, ["cross", "crumble"]),
    (24, 3, 3, ["cross", "setup"]),
    (22, 4, 3, ["setup", "crumble"]),
    (26, 3, 3, ["cross", "again"]),
    (24, 4, 3, ["setup", "column"]),
    (28, 3, 3, ["setup", "again"]),
    (28, 4, 3, ["setup", "cross"]),
    (32, 3, 3, ["setup", "crumble"]),
    (32, 4, 3, ["again", "setup", "cross"]),
    (30, 4, 4, ["setup", "again"]),
    (36, 4, 4, ["setup", "cross", "crumble"]),
    (40, 4, 4, ["setup", "again", "cross"]),
]


def _runs(ribbon: bytes, width: int, step: int) -> set[int]:
    """Give the places in runs along a row, with a step of 1, or else down a column."""
    lines = (range(at, at + RUN * step, step) for at in range(len(ribbon) - (RUN - 1) * step))
    return {
        at
        for line in lines
        if len({ribbon[at] for at in line}) == 1 and (step > 1 or line[0] % width <= width - RUN)
        for at in line
    }


def _ideas_of_move(ribbon: bytes, width: int) -> Iterator[Idea]:
    across, down = _runs(ribbon, width, 1), _runs(ribbon, width, width)
    popped, left = len(across | down), after_move(ribbon, width) or b""
    found: dict[Idea, object] = {
        "row": across,
        "column": down,
        "cross": across & down,
        "crumble": len(left) < len(ribbon) - popped,
        "setup": left and popped <= RUN + 1 < max(pop_runs(ribbon, one).count(0) for one in WIDTHS),
    }
    return (idea for idea in IDEAS if found.get(idea))


def ideas_of(ribbon: bytes, widths: list[int]) -> set[Idea]:
    ideas: set[Idea] = set()
    for at, width in enumerate(widths):
        ideas.update(_ideas_of_move(ribbon, width))
        if at and width == widths[at - 1]:
            ideas.add("again")
        ribbon = after_move(ribbon, width) or b""
    return ideas


def _suits(ribbon: bytes, par: int, wanted: list[Idea], known: set[Idea]) -> bool:
    """It has a choice to make, one line to par, and no idea that the path has yet to bring in."""
    first_moves = {after_move(ribbon, width) for width in WIDTHS} - {None}
    if len(first_moves) < min(2 + len(ribbon) // 12, 5) or finish(count_paths(ribbon, par)) != 1:
        return False
    ideas = ideas_of(ribbon, solve(ribbon.decode()) or [])
    return set(wanted) <= ideas <= known and not (
        "setup" in known and par > 2 and greed_clears(ribbon, par)
    )


def find_path() -> Iterator[Puzzle]:
    chance = Random(1)
    known: set[Idea] = set()
    for blocks, colours, par, ideas in _PLAN:
        known.update(ideas)
        while True:
            ribbon = "".join(chance.choices(ascii_uppercase[:colours], k=blocks))
            has_all = all(ribbon.count(one) >= RUN for one in ascii_uppercase[:colours])
            if has_all and _suits(ribbon.encode(), par, ideas, known):
                yield {"ribbon": ribbon, "ideas": ideas}
                break


if __name__ == "__main__":
    for puzzle in find_path():
        print(f"    {puzzle},".replace("'", '"'), flush=True)
