"""The sentences of a hint. People count rows and columns from 1."""

from collections.abc import Sequence
from typing import NamedTuple

from tilenook.core.words import Message
from tilenook.mines.wire import Cell

_MOST_CELLS_SPOKEN = 8


class Number(NamedTuple):
    """What an opened cell shows, and the letter that it is given on the board."""

    value: int
    label: str


def as_seen(cell: Cell, turned: bool) -> Cell:
    """Give a cell's row and column on the screen, where the board may be drawn turned."""
    return (cell[1], cell[0]) if turned else cell


def at(cell: Cell) -> dict[str, int]:
    return {"row": cell[0] + 1, "col": cell[1] + 1}


def percent(chance: float, exact: bool) -> Message:
    rounded = round(min(max(100 * chance, 0.1), 99.9), 1)
    if exact:
        return Message("{percent, number}%", percent=rounded)
    return Message("about {percent, number}%", percent=rounded)


def spelt(count: int) -> Message:
    return Message(
        "{count, plural, =0 {no} =1 {one} =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} "
        "=7 {seven} =8 {eight} other {{count}}}",
        count=count,
    )


def _labels(numbers: Sequence[Number]) -> list[str]:
    return [number.label for number in numbers]


def _place(cell: Cell) -> Message:
    return Message("row {row}, column {col}", **at(cell))


def place_of(number: Number, cell: Cell) -> Message:
    return Message(
        "{a} is the {number} at row {row}, column {col}.",
        a=number.label,
        number=number.value,
        **at(cell),
    )


def lit_from(first: Cell, last: Cell) -> Message:
    return Message(
        "The lit numbers run from {first} to {last}.", first=_place(first), last=_place(last)
    )


def cells_found(mines: list[Cell], safe: list[Cell], guess: Cell | None) -> list[Message]:
    """Say where a step's marks are, for someone who cannot see them."""
    found = []
    if mines:
        found.append(
            Message(
                "{more, plural, =0 {Mined: {cells}.} other {Mined: {cells}, with # more.}}",
                cells=list(map(_place, mines[:_MOST_CELLS_SPOKEN])),
                more=len(mines[_MOST_CELLS_SPOKEN:]),
            )
        )
    if safe:
        found.append(
            Message(
                "{more, plural, =0 {Safe: {cells}.} other {Safe: {cells}, with # more.}}",
                cells=list(map(_place, safe[:_MOST_CELLS_SPOKEN])),
                more=len(safe[_MOST_CELLS_SPOKEN:]),
            )
        )
    if guess:
        found.append(Message("Try row {row}, column {col}.", **at(guess)))
    return found


def start(dealt: bool) -> Message:
    if dealt:
        return Message("The cell with the ring is safe.")
    return Message("The first click is always safe.")


def start_at(cell: Cell) -> Message:
    return Message("Start at row {row}, column {col}.", **at(cell))


def look_at(labelled: Sequence[Number], count: int) -> Message:
    if labelled:
        return Message(
            "Look at the {count, plural, one {number} other {numbers}} marked {labels}.",
            count=count,
            labels=_labels(labelled),
        )
    return Message("Look at the {count, plural, other {# lit numbers}}.", count=count)


def all_neighbours_mined(labelled: Sequence[Number], count: int) -> Message:
    if count == 1:
        return Message(
            "The {number} at {a} has just "
            "{number, plural, one {one covered neighbour, so that is a mine} "
            "other {{spelt} covered neighbours, so they are mines}}.",
            number=labelled[0].value,
            a=labelled[0].label,
            spelt=spelt(labelled[0].value),
        )
    if labelled:
        return Message(
            "The numbers at {labels} each have only as many covered neighbours as they show, so "
            "those are all mines.",
            labels=_labels(labelled),
        )
    return Message(
        "Each lit number has only as many covered neighbours as it shows, so those are all mines."
    )


def all_mines_found(number: Number, safe: int) -> Message:
    if not number.value:
        return Message(
            "The cell at {a} touches no mine, so its neighbours are safe.", a=number.label
        )
    return Message(
        "The {number} at {a} already touches "
        "{number, plural, one {one mine} other {{spelt} mines}}, so its "
        "{safe, plural, one {other neighbour is} other {other neighbours are}} safe.",
        number=number.value,
        a=number.label,
        spelt=spelt(number.value),
        safe=safe,
    )


def subset(inner: Number, outer: Number, needs: int, safe: int) -> Message:
    return Message(
        "The {number} at {a} still needs {needs, plural, one {one mine} other {{spelt} mines}} in "
        "cells that {b} touches too, and {b} needs no more, so {b}’s "
        "{safe, plural, one {other neighbour is} other {other neighbours are}} safe.",
        number=inner.value,
        a=inner.label,
        b=outer.label,
        needs=needs,
        spelt=spelt(needs),
        safe=safe,
    )


def overlap(first: Number, second: Number, needs: int, mines: int, safe: int) -> Message:
    return Message(
        "The {number} at {a} still needs {needs} mines, but {b} allows just {allowed} where they "
        "overlap, so {a}’s "
        "{mines, plural, one {other cell is a mine} other {other cells are mines}}"
        "{safe, plural, =0 {.} one { and {b}’s other cell is safe.} "
        "other { and {b}’s others are safe.}}",
        number=first.value,
        a=first.label,
        b=second.label,
        needs=spelt(needs),
        allowed=spelt(needs - mines),
        mines=mines,
        safe=safe,
    )


def row_of_numbers(numbers: Sequence[Number]) -> Message:
    return Message(
        "{labels} still need {count, plural, =3 {1-2-1} other {1-2-2-1}}: a 2 shares only one "
        "mine with the 1 beside it, so its far cell is a mine, and that leaves the rest safe.",
        labels=_labels(numbers),
        count=len(numbers),
    )


def no_safe_cell(exact: bool) -> Message:
    if exact:
        return Message("No cell is certain to be safe.")
    return Message("No safe cell could be found.")


def coin_toss(number: Number) -> Message:
    return Message(
        "The {number} at {a} has one mine left in two equally likely cells, and the marked one is "
        "the best guess on the board.",
        number=number.value,
        a=number.label,
    )


def guess(risk: float, exact: bool) -> Message:
    return Message(
        "The best guess is the marked cell, with a risk of {risk}.", risk=percent(risk, exact)
    )


def guess_at(cell: Cell, risk: float, exact: bool) -> Message:
    return Message(
        "The best guess is row {row}, column {col}, with a risk of {risk}.",
        risk=percent(risk, exact),
        **at(cell),
    )
