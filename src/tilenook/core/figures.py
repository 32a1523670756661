"""Declares what a game's summary may hold, and the figures that more than one game has."""

from tilenook.core.wire import Better, Figure, Unit, Verdict
from tilenook.core.words import Message


def figure(
    name: str,
    unit: Unit,
    better: Better,
    label: Message,
    overall: Message | None,
    shared: bool = False,
) -> Figure:
    return Figure(
        id=name,
        unit=unit,
        better=better,
        label=label.words(),
        overall=overall.words() if overall else None,
        shared=shared,
    )


def verdict(name: str, label: Message, overall: Message) -> Verdict:
    return Verdict(id=name, label=label.words(), overall=overall.words())


MOVES = figure("moves", "moves", "lower", Message("Moves"), Message("Best moves"), shared=True)
