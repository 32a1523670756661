"""Whatever this module imports goes in the engine's last archive, fetched on first use."""

from tilenook.host.tools import TOOLS

__all__ = ["TOOLS"]
