"""The coach's sentences. People count rows and columns from 1."""

from collections.abc import Sequence
from typing import NamedTuple

from tilenook.core.words import Message
from tilenook.mines.messages import Cell


class Number(NamedTuple):
    """An opened cell and the number that it shows."""

    value: int
    cell: Cell


def as_seen(cell: Cell, turned: bool) -> Cell:
    """Give a cell's row and column on the screen, where the board may be drawn turned."""
    return (cell[1], cell[0]) if turned else cell


def _at(cell: Cell) -> dict[str, int]:
    return {"row": cell[0] + 1, "col": cell[1] + 1}


def _naming(number: Number, second: Number | None = None) -> dict[str, int]:
    values = {"number": number.value, **_at(number.cell)}
    if second is not None:
        values |= {f"{name}2": value for name, value in _naming(second).items()}
    return values


def _spelt(count: int) -> Message:
    return Message(
        "{count, plural, =0 {no} =1 {one} =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} "
        "=7 {seven} =8 {eight} other {{count}}}",
        count=count,
    )


def _percent(chance: float, exact: bool) -> Message:
    percent = round(min(max(100 * chance, 0.1), 99.9), 1)
    if exact:
        return Message("{percent, number}%", percent=percent)
    return Message("about {percent, number}%", percent=percent)


def start_at(cell: Cell) -> Message:
    return Message("Start at row {row}, column {col}.", **_at(cell))


def open_cell(cell: Cell) -> Message:
    return Message("Open row {row}, column {col}.", **_at(cell))


def look_at(numbers: list[Number]) -> Message:
    if len(numbers) == 1:
        return Message("Look at the {number} at row {row}, column {col}.", **_naming(*numbers))
    if len(numbers) == 2:
        return Message(
            "Look at the {number} at row {row}, column {col} and the {number2} at row {row2}, "
            "column {col2}.",
            **_naming(*numbers),
        )
    return Message(
        "Look at the {count} lit numbers, from the {number} at row {row}, column {col}.",
        count=len(numbers),
        **_naming(min(numbers, key=lambda number: number.cell)),
    )


def all_mines_found(number: Number, mines: int, safe: int) -> Message:
    if not mines:
        return Message(
            "The {number} at row {row}, column {col} touches no mine, so its neighbours are safe.",
            **_naming(number),
        )
    return Message(
        "The {number} at row {row}, column {col} already touches "
        "{mines, plural, one {one mine} other {{spelt} mines}}, so its "
        "{safe, plural, one {other neighbour is} other {other neighbours are}} safe.",
        mines=mines,
        spelt=_spelt(mines),
        safe=safe,
        **_naming(number),
    )


def all_neighbours_mined(number: Number) -> Message:
    return Message(
        "The {number} at row {row}, column {col} has just "
        "{number, plural, one {one covered neighbour, so that is a mine} "
        "other {{spelt} covered neighbours, so they are mines}}.",
        spelt=_spelt(number.value),
        **_naming(number),
    )


def subset(inner: Number, outer: Number, wanted: int, safe: int) -> Message:
    return Message(
        "The {number} at row {row}, column {col} still needs "
        "{wanted, plural, one {one mine} other {{spelt} mines}}, among cells that all touch the "
        "{number2} at row {row2}, column {col2}. That is all that the second needs, so its "
        "{safe, plural, one {other neighbour is} other {other neighbours are}} safe.",
        wanted=wanted,
        spelt=_spelt(wanted),
        safe=safe,
        **_naming(inner, outer),
    )


def overlap(first: Number, second: Number, wanted: int, mines: int, safe: int) -> Message:
    return Message(
        "The {number} at row {row}, column {col} still needs "
        "{wanted, plural, one {one mine} other {{wanted_spelt} mines}}, and the {number2} at row "
        "{row2}, column {col2} allows at most "
        "{allowed, plural, one {one mine} other {{allowed_spelt} mines}} in the cells that they "
        "share. So the first’s "
        "{mines, plural, one {other neighbour is a mine} other {other neighbours are mines}}"
        "{safe, plural, =0 {.} one {, and the second’s other neighbour is safe.} "
        "other {, and the second’s other neighbours are safe.}}",
        wanted=wanted,
        wanted_spelt=_spelt(wanted),
        allowed=wanted - mines,
        allowed_spelt=_spelt(wanted - mines),
        mines=mines,
        safe=safe,
        **_naming(first, second),
    )


def by_mine_count(cell: Cell, left: int, all_needed: bool) -> Message:
    if not left:
        return Message(
            "Every mine is accounted for, so row {row}, column {col} is safe, like all the rest.",
            **_at(cell),
        )
    if all_needed:
        return Message(
            "The numbers need all that is left, "
            "{left, plural, one {one mine} other {{spelt} mines}}, beside them. "
            "So row {row}, column {col} is safe, like every cell that touches no number.",
            left=left,
            spelt=_spelt(left),
            **_at(cell),
        )
    return Message(
        "With {left, plural, one {one mine} other {{spelt} mines}} left to find, no way of "
        "satisfying the numbers that adds up has a mine at row {row}, column {col}. So it is safe.",
        left=left,
        spelt=_spelt(left),
        **_at(cell),
    )


def by_cases(cell: Cell, numbers: int) -> Message:
    return Message(
        "Suppose that row {row}, column {col} is a mine. However the other mines lie, one of the "
        "{numbers, plural, one {one lit number} other {{spelt} lit numbers}} comes out wrong. "
        "So it is safe.",
        numbers=numbers,
        spelt=_spelt(numbers),
        **_at(cell),
    )


def guess(cell: Cell, risk: float, exact: bool) -> Message:
    return Message(
        "The best guess is row {row}, column {col}, with a risk of {risk}.",
        risk=_percent(risk, exact),
        **_at(cell),
    )


def missed_safe_cell(risk: float, exact: bool, safe: Cell) -> Message:
    if risk == 1:
        return Message(
            "A mistake: that cell was certain to be a mine, and row {row}, column {col} was safe.",
            **_at(safe),
        )
    return Message(
        "A mistake: that cell had a risk of {risk}, and row {row}, column {col} was safe.",
        risk=_percent(risk, exact),
        **_at(safe),
    )


def forced_guess(risk: float, exact: bool) -> Message:
    if risk == 1:
        return Message(
            "A forced guess: no cell was safe, and that cell was certain to be a mine, no more "
            "than the best guess."
        )
    return Message(
        "A forced guess: no cell was safe, and that cell had a risk of {risk}, no more than the "
        "best guess.",
        risk=_percent(risk, exact),
    )


def missed_better_guess(risk: float, exact: bool, better: Cell, better_risk: float) -> Message:
    if risk == 1:
        return Message(
            "A mistake: that cell was certain to be a mine, while row {row}, column {col} had "
            "{better_risk}.",
            better_risk=_percent(better_risk, exact),
            **_at(better),
        )
    return Message(
        "A worse guess than needed: that cell had a risk of {risk}, while row {row}, column {col} "
        "had {better_risk}.",
        risk=_percent(risk, exact),
        better_risk=_percent(better_risk, exact),
        **_at(better),
    )


def chord_on_wrong_flags(flags: Sequence[Cell], verdict: str) -> Message:
    return Message(
        "{verdict, select, forced {A forced guess} worse {A worse guess than needed} "
        "other {A mistake}}: the flag at row {row}, column {col} was wrong"
        "{others, plural, =0 {} one {, like one more} other {, like # more}}, so the chord opened "
        "a mine.",
        verdict=verdict,
        others=len(flags) - 1,
        **_at(flags[0]),
    )
