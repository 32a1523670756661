"""Reads a grid that is drawn as text, a character for each cell."""

from tilenook.core.errors import MalformedError
from tilenook.mines.grid import Grid
from tilenook.mines.messages import MAX_SIDE


def read_rows(text: str, allowed: str, legend: str) -> tuple[Grid, bytes]:
    """Return the grid and its characters. White space and empty lines do not count."""
    rows: list[str] = []
    drop_allowed = dict.fromkeys(map(ord, allowed))
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        if not (row := "".join(line.split())):
            continue
        if strange := row.translate(drop_allowed):
            raise MalformedError(f"Line {number} has {strange[0]!r}; the cells are {legend}.")
        if rows and len(row) != len(rows[0]):
            raise MalformedError(f"Line {number} has {len(row)} cells, not {len(rows[0])}.")
        rows.append(row)
        if max(len(row), len(rows)) > MAX_SIDE:
            raise MalformedError(f"A board has at most {MAX_SIDE} cells a side.")
    if not rows:
        raise MalformedError(f"There is no board here: it takes rows of {legend}.")
    return Grid(len(rows[0]), len(rows)), "".join(rows).encode()
