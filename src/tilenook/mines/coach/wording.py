"""The coach's sentences. People count rows and columns from 1."""

from tilenook.mines.messages import Cell

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def some(count: int, noun: str) -> str:
    """Say "no mines", "one mine", "12 mines"."""
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {noun}{'s' * (count != 1)}"


def percent(chance: float, exact: bool = True) -> str:
    return f"{'' if exact else 'about '}{min(max(100 * chance, 0.1), 99.9):.1f}%".replace(
        ".0%", "%"
    )


def _others(count: int, one: str, many: str) -> str:
    return f"other neighbour is {one}" if count == 1 else f"other neighbours are {many}"


def satisfied(number: str, mines: int, safe: int) -> str:
    if not mines:
        return f"The {number} touches no mine, so its neighbours are safe."
    rest = _others(safe, "safe", "safe")
    return f"The {number} already touches {some(mines, 'mine')}, so its {rest}."


def crowded(number: str, covered: int) -> str:
    verdict = "that is a mine" if covered == 1 else "they are mines"
    return f"The {number} has just {some(covered, 'covered neighbour')}, so {verdict}."


def contained(inner: str, outer: str, wanted: int, safe: int) -> str:
    return (
        f"The {inner} still needs {some(wanted, 'mine')}, among cells that all touch the {outer}. "
        f"That is all that the second needs, so its {_others(safe, 'safe', 'safe')}."
    )


def outweighed(first: str, second: str, wanted: int, mines: int, safe: int) -> str:
    allowed = some(wanted - mines, "mine")
    text = (
        f"The {first} still needs {some(wanted, 'mine')}, and the {second} allows at most "
        f"{allowed} in the cells that they share. "
        f"So the first’s {_others(mines, 'a mine', 'mines')}"
    )
    return f"{text}, and the second’s {_others(safe, 'safe', 'safe')}." if safe else f"{text}."


def counted_out(cell: Cell, left: int, all_needed: bool) -> str:
    if not left:
        return f"Every mine is accounted for, so {place(cell)} is safe, like all the rest."
    if all_needed:
        return (
            f"The numbers need all that is left, {some(left, 'mine')}, beside them. "
            f"So {place(cell)} is safe, like every cell that touches no number."
        )
    return (
        f"With {some(left, 'mine')} left to find, no way of satisfying the numbers that adds up "
        f"has a mine at {place(cell)}. So it is safe."
    )


def by_cases(cell: Cell, numbers: int) -> str:
    return (
        f"Suppose that {place(cell)} is a mine. However the other mines lie, one of the "
        f"{some(numbers, 'lit number')} comes out wrong. So it is safe."
    )


def guess(cell: Cell, risk: float, exact: bool) -> str:
    return f"The best guess is {place(cell)}, with a risk of {percent(risk, exact)}."
