"""Figures that more than one game has."""

from tilenook.core.wire import Figure
from tilenook.core.words import Message

MOVES = Figure(
    id="moves",
    unit="moves",
    better="lower",
    label=Message("Moves").words(),
    overall=Message("Best moves").words(),
    shared=True,
)
