"""Checks the size of a board."""

from typing import Literal, TypeGuard

from tilenook.core.errors import SetupError
from tilenook.core.words import Message
from tilenook.mines.wire import MAX_SIDE


def check_size(
    width: object, height: object, mines: object, source: Literal["setup", "file"] = "setup"
) -> None:
    """Raise SetupError, with the allowed range, unless these make a board.

    For a file, the message is worded to follow "This board cannot be read:".
    """
    if not _is_within(width, MAX_SIDE):
        raise SetupError(
            Message(
                "{source, select, "
                "file {width must be a whole number from 1 to {most}} "
                "other {Width must be a whole number from 1 to {most}.}}",
                source=source,
                most=MAX_SIDE,
            )
        )
    if not _is_within(height, MAX_SIDE):
        raise SetupError(
            Message(
                "{source, select, "
                "file {height must be a whole number from 1 to {most}} "
                "other {Height must be a whole number from 1 to {most}.}}",
                source=source,
                most=MAX_SIDE,
            )
        )
    if width * height == 1:
        raise SetupError(
            Message(
                "{source, select, "
                "file {a 1×1 board has no room for a mine: mines run from 1 to one fewer than the"
                " cells} "
                "other {A 1×1 board has no room for a mine: mines run from 1 to one fewer than "
                "the cells.}}",
                source=source,
            )
        )
    if not _is_within(mines, width * height - 1):
        raise SetupError(
            Message(
                "{source, select, "
                "file {mines on a {width}×{height} board must be a whole number from 1 to {most}}"
                " "
                "other {Mines on a {width}×{height} board must be a whole number from 1 to "
                "{most}.}}",
                source=source,
                width=width,
                height=height,
                most=width * height - 1,
            )
        )


def _is_within(value: object, most: int) -> TypeGuard[int]:
    return type(value) is int and 1 <= value <= most
