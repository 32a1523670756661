"""The coach's sentences about a click that lost."""

from collections.abc import Sequence

from tilenook.core.words import Message
from tilenook.mines.coach.wording import at, percent
from tilenook.mines.wire import Cell


def missed_safe_cell(risk: float, exact: bool, safe: Cell) -> Message:
    if risk == 1:
        return Message(
            "A mistake: that cell was certain to be a mine, and row {row}, column {col} was safe.",
            **at(safe),
        )
    return Message(
        "A mistake: that cell had a risk of {risk}, and row {row}, column {col} was safe.",
        risk=percent(risk, exact),
        **at(safe),
    )


def missed_start(start: Cell) -> Message:
    return Message("A mistake: the ringed cell at row {row}, column {col} was safe.", **at(start))


def forced_guess(risk: float, exact: bool) -> Message:
    return Message(
        "A forced guess: no cell was safe, and that cell had a risk of {risk}, no more than the "
        "best guess.",
        risk=percent(risk, exact),
    )


def missed_better_guess(risk: float, exact: bool, better: Cell, better_risk: float) -> Message:
    if risk == 1:
        return Message(
            "A mistake: that cell was certain to be a mine, while row {row}, column {col} had "
            "{better_risk}.",
            better_risk=percent(better_risk, exact),
            **at(better),
        )
    return Message(
        "A worse guess than needed: that cell had a risk of {risk}, while row {row}, column {col} "
        "had {better_risk}.",
        risk=percent(risk, exact),
        better_risk=percent(better_risk, exact),
        **at(better),
    )


def chord_on_wrong_flags(flags: Sequence[Cell], verdict: str) -> Message:
    return Message(
        "{verdict, select, forced {A forced guess} worse {A worse guess than needed} "
        "other {A mistake}}: the flag at row {row}, column {col} was wrong"
        "{others, plural, =0 {} one {, like one more} other {, like # more}}, so the chord opened "
        "a mine.",
        verdict=verdict,
        others=len(flags) - 1,
        **at(flags[0]),
    )
