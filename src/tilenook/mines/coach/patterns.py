"""Gives a comparison of two numbers the name that players know it by."""

from itertools import product

from tilenook.mines.coach.frontier import Frontier, Inference
from tilenook.mines.grid import manhattan_distance
from tilenook.mines.solver.parts import Deduction
from tilenook.mines.solver.survey import Clue
from tilenook.mines.wire import Pattern

# What each number of the row still needs, once the known mines are taken off.
_ROWS: dict[Pattern, tuple[int, ...]] = {"1-2-1": (1, 2, 1), "1-2-2-1": (1, 2, 2, 1)}


def name_pattern(frontier: Frontier, deduction: Deduction) -> Inference:
    """A 1-2 that is the start of a longer pattern grows into it."""
    first, second = _closest_numbers(frontier, *deduction.clues)
    needs = tuple(clue.mines for clue in deduction.clues)
    pattern: Pattern = "pair"
    if abs(first - second) in (1, frontier.survey.stride):
        if not deduction.mines and _lie_on_both_sides(frontier, first, second):
            pattern = "hole"
        elif needs == (1, 1):
            pattern = "1-1"
        elif needs == (2, 1):
            if longer := _longer_pattern(frontier, second, first - second):
                return longer
            pattern = "1-2"
    return frontier.infer(pattern, [first, second], deduction.safe, deduction.mines)


def _closest_numbers(frontier: Frontier, *clues: Clue) -> tuple[int, int]:
    """Several numbers may say the same thing. Side by side, two are easiest to compare."""
    sources = (
        [one for one in frontier.numbers_at(clue.spots[0]) if frontier.clue_of(one) == clue]
        for clue in clues
    )

    def apart(pair: tuple[int, ...]) -> int:
        return manhattan_distance(*map(frontier.survey.cell_at, pair))

    first, second = min(product(*sources), key=apart)
    return first, second


def _lie_on_both_sides(frontier: Frontier, inner: int, outer: int) -> bool:
    """Say whether the first number's cells flank the second, as the walls of a hole do."""
    across = frontier.survey.stride if abs(inner - outer) == 1 else 1
    return {outer - across, outer + across}.issubset(frontier.clue_of(inner).spots)


def _longer_pattern(frontier: Frontier, start: int, step: int) -> Inference | None:
    for pattern, needs in _ROWS.items():
        numbers = sorted(start + step * place for place in range(len(needs)))
        if not all(map(frontier.is_number, numbers)):
            return None
        clues = list(map(frontier.clue_of, numbers))
        if tuple(clue.mines for clue in clues) != needs:
            continue
        # Each 2 must have just one cell beyond the reach of its 1, and both must touch both.
        beyond = [set(clues[two].spots) - set(clues[one].spots) for two, one in ((1, 0), (-2, -1))]
        mines = beyond[0] | beyond[1]
        if (
            all(len(spots) == 1 for spots in beyond)
            and all(len(mines.intersection(clue.spots)) == clue.mines for clue in clues)
            and (safe := {spot for clue in clues for spot in clue.spots} - mines)
        ):
            return frontier.infer(pattern, numbers, sorted(safe), sorted(mines))
    return None
