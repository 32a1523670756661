"""Checks the size of a board."""

from tilenook.core.errors import SetupError
from tilenook.mines.messages import MAX_SIDE


def check_size(width: object, height: object, mines: object) -> None:
    """Raise SetupError, with the allowed range, unless these make a board."""
    columns = _whole_number(width, MAX_SIDE, "Width")
    rows = _whole_number(height, MAX_SIDE, "Height")
    if columns * rows == 1:
        raise SetupError(
            "A 1×1 board has no room for a mine: mines run from 1 to one fewer than the cells."
        )
    _whole_number(mines, columns * rows - 1, f"Mines on a {columns}×{rows} board")


def _whole_number(value: object, most: int, subject: str) -> int:
    if type(value) is not int or not 1 <= value <= most:
        raise SetupError(f"{subject} must be a whole number from 1 to {most}.")
    return value
