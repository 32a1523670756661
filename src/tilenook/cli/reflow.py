"""`tilenook reflow`."""

import json
from typing import Annotated

import typer

from tilenook.cli.files import read_text
from tilenook.cli.options import AsJson
from tilenook.reflow.ribbon import after_move, read_ribbon
from tilenook.reflow.solver import MOST_BLOCKS
from tilenook.reflow.solver import solve as solve_ribbon

app = typer.Typer(help="The Reflow puzzle.")


@app.command()
def solve(
    ribbon: Annotated[str, typer.Argument(help="A letter for each block; - reads standard input.")],
    as_json: AsJson = False,
) -> None:
    """Print a shortest solution: each width, and what it leaves."""
    if ribbon == "-":
        ribbon = read_text(ribbon, 1_000_000)
    widths = solve_ribbon(ribbon)
    if as_json:
        print(json.dumps({"widths": widths}))
    elif widths is None:
        print("This ribbon cannot be cleared.")
    else:
        print(f"Par {len(widths)}")
        left = read_ribbon(ribbon, MOST_BLOCKS)
        for width in widths:
            left = after_move(left, width) or b""
            print(f"Width {width} leaves {left.decode() or 'nothing'}")
