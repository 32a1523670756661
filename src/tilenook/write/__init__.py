"""Write, the game of recall."""

from tilenook.write.marking import mark

__all__ = ["mark"]
