"""`tilenook mines inspect` and `convert`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from tilenook.cli.files import read_input
from tilenook.cli.options import AsJson
from tilenook.mines.formats.exchange import read_game, write_game
from tilenook.mines.formats.playing import performance_of
from tilenook.mines.layout import Layout
from tilenook.mines.messages import MOST_FILE_BYTES
from tilenook.mines.metrics import measure

Source = Annotated[str, typer.Argument(help="A board or a replay; - reads standard input.")]


def inspect(file: Source, as_json: AsJson = False) -> None:
    """Print a board's size, mines and 3BV, and a replay's time and result."""
    played = performance_of(read_game(read_input(file, MOST_FILE_BYTES)))
    board = played.board
    size = {"width": board.width, "height": board.height, "mines": board.mines}
    measures = measure(Layout(board.grid, board.marks))._asdict()
    ending = {"time_s": played.time_ms / 1000, "won": played.won or played.won_by_flags}
    facts = {**size, **measures, **(ending if played.events else {})}
    if as_json:
        print(json.dumps({**facts, "mine_positions": board.mine_positions}))
    else:
        print(board, "", *(f"{name}: {value}" for name, value in facts.items()), sep="\n")


def convert(
    source: Source,
    target: Annotated[Path, typer.Argument(help="Ends in .mbf, .txt, .rawvf, .evf or .json.")],
) -> None:
    """Write a board or a replay in the format of the target's extension."""
    data, notes = write_game(read_game(read_input(source, MOST_FILE_BYTES)), target.suffix)
    target.write_bytes(data)
    for note in notes:
        print(note, file=sys.stderr)
