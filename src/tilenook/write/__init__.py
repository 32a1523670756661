"""Write, the game of recall.

The marker is slow to import, and every game's first move would wait for it. So the rules import
it inside their functions, and this module when `mark` is first asked for.
"""

from typing import TYPE_CHECKING

from tilenook.write.rules import Write

__all__ = ["Write", "mark"]

if TYPE_CHECKING:
    from tilenook.write.marking import mark
else:

    def __getattr__(name: str) -> object:
        if name != "mark":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from tilenook.write.marking import mark

        return mark
