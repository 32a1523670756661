"""Memory, the pairs game."""

from tilenook.memory.expectation import par
from tilenook.memory.rules import Memory

__all__ = ["Memory", "par"]
