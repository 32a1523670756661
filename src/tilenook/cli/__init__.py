"""The `tilenook` command."""

from tilenook.cli.app import main

__all__ = ["main"]
