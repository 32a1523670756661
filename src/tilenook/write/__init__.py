"""Write, the game of recall."""

from tilenook.write.marking import mark
from tilenook.write.rules import Write

__all__ = ["Write", "mark"]
