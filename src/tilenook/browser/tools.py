"""Whatever this module imports goes in the engine's second archive, fetched on first use."""

from tilenook.host.tools import TOOLS

__all__ = ["TOOLS"]
