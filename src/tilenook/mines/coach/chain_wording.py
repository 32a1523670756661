"""The sentences of a supposition, of the count and of a cell's chances. `x` is a cell's letter."""

from collections.abc import Sequence

from tilenook.core.words import Message
from tilenook.mines.coach.wording import Number, at, percent, spelt
from tilenook.mines.wire import Cell


def place_of(letter: str, cell: Cell) -> Message:
    return Message("{x} is the cell at row {row}, column {col}.", x=letter, **at(cell))


def suppose(letter: str, mine: bool) -> Message:
    if mine:
        return Message("Suppose that {x} were a mine.", x=letter)
    return Message("Suppose that {x} were safe.", x=letter)


def so(letter: str, mine: bool, outer: str | None) -> Message:
    """End a supposition. It may lie inside one about the cell `outer`."""
    if outer and mine:
        return Message("So with {y} as supposed, {x} would be a mine.", x=letter, y=outer)
    if outer:
        return Message("So with {y} as supposed, {x} would be safe.", x=letter, y=outer)
    if mine:
        return Message("So {x} cannot be safe: it is a mine.", x=letter)
    return Message("So {x} cannot be a mine: it is safe.", x=letter)


def no_other_room(number: Number) -> Message:
    return Message(
        "Without its safe neighbours, the {number} at {a} has only just enough cells left, so "
        "they are mined.",
        number=number.value,
        a=number.label,
    )


def then_alone(number: Number, mined: bool) -> Message:
    if mined:
        return Message(
            "Then the {number} at {a} would have only just enough cells left, so they would be "
            "mined.",
            number=number.value,
            a=number.label,
        )
    return Message(
        "Then the {number} at {a} would be satisfied, so its other neighbours would be safe.",
        number=number.value,
        a=number.label,
    )


def then_compared(first: Number, second: Number, needs: int, mines: int, safe: int) -> Message:
    if not mines:
        return Message(
            "Then {a} and {b} would each need {needs} more, and {b} touches all of {a}’s cells, so "
            "{b}’s others would be safe.",
            a=first.label,
            b=second.label,
            needs=spelt(needs),
        )
    return Message(
        "Then {a} would need {needs} more, but {b} allows just {allowed} where they overlap, so "
        "{a}’s other cells would be mined{safe, plural, =0 {.} other { and {b}’s safe.}}",
        a=first.label,
        b=second.label,
        needs=spelt(needs),
        allowed=spelt(needs - mines),
        safe=safe,
    )


def fails_alone(number: Number, too_many: bool) -> Message:
    if too_many:
        return Message(
            "But then the {number} at {a} would touch too many mines.",
            number=number.value,
            a=number.label,
        )
    return Message(
        "But then the {number} at {a} would have too few cells left for its mines.",
        number=number.value,
        a=number.label,
    )


def fails_compared(first: Number, second: Number, needs: int, allowed: int) -> Message:
    return Message(
        "But then {a} would need {needs} more, while {b} allows just {allowed} where they overlap, "
        "and {a} has too few other cells.",
        a=first.label,
        b=second.label,
        needs=spelt(needs),
        allowed=spelt(allowed),
    )


def count_fails(left: int, needed: int) -> Message:
    if left < 0:
        return Message("But then there would be more mines than the board has.")
    if needed > left:
        return Message(
            "But then the lit numbers, with no cell in common, would need {needed} more, with "
            "only {left} left to find.",
            needed=needed,
            left=left,
        )
    return Message(
        "But then, with {left} left to find and the lit numbers taking {needed}, too few other "
        "cells would remain for the rest.",
        needed=needed,
        left=left,
    )


def count_settles(left: int, needed: int) -> Message:
    if not left:
        return Message("That accounts for every mine, so all the other cells are safe.")
    if needed == left:
        return Message(
            "With no cell in common, the lit numbers need {left, plural, one {the one mine that is}"
            " other {all # mines that are}} left, so the cells that they do not touch are safe.",
            left=left,
        )
    if not needed:
        return Message("There are as many mines left as cells, so those are all mines.")
    return Message(
        "With no cell in common, the lit numbers take {needed} of the {left} mines that are left, "
        "and the rest just fill the other cells.",
        needed=needed,
        left=left,
    )


def too_tangled(letter: str, mine: bool) -> Message:
    if mine:
        return Message(
            "No short chain shows it, but every way to lay the mines has one on {x}.", x=letter
        )
    return Message("No short chain shows it, but no way to lay the mines has one on {x}.", x=letter)


def chances(letter: str, numbers: Sequence[int], risk: float, exact: bool) -> Message:
    if numbers:
        return Message(
            "The numbers do not settle {x}: of all the ways to lay the mines that fit them, {risk} "
            "have one there.",
            x=letter,
            risk=percent(risk, exact),
        )
    return Message(
        "{x} touches no number, so it shares the mines that the numbers leave over, with a risk of "
        "{risk}.",
        x=letter,
        risk=percent(risk, exact),
    )
