"""Reflow: wrap a ribbon of blocks so that they line up and pop."""

from tilenook.reflow.rules import Reflow
from tilenook.reflow.solver import solve

__all__ = ["Reflow", "solve"]
