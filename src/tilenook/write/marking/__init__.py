"""Reads a card into the forms that it accepts, and marks a typed answer against them."""

from tilenook.write.marking.keyboard import accented_letters, can_be_typed
from tilenook.write.marking.neighbours import look_alikes
from tilenook.write.marking.traits import find_traits
from tilenook.write.marking.verdicts import judge, mark

__all__ = ["accented_letters", "can_be_typed", "find_traits", "judge", "look_alikes", "mark"]
