"""`tilenook mines inspect` and `convert`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from tilenook.cli.files import read_input
from tilenook.cli.options import AsJson
from tilenook.core.errors import TilenookError
from tilenook.core.wire import MOST_FILE_BYTES
from tilenook.mines.formats.exchange import read_game, write_game
from tilenook.mines.formats.playing import performance_of
from tilenook.mines.study import measure

Source = Annotated[str, typer.Argument(help="A board or a replay; - reads standard input.")]
Sources = Annotated[list[str], typer.Argument(help="Boards or replays; - reads standard input.")]


def inspect(files: Sources, as_json: AsJson = False) -> None:
    """Print each board's size, mines and 3BV, and each replay's time, result and speed."""
    failed = False
    for file in files:
        try:
            record = read_game(read_input(file, MOST_FILE_BYTES))
            figures = measure(record)
        except (TilenookError, OSError) as error:
            cause = f"{error.strerror}." if isinstance(error, OSError) else error
            print(f"{file}: {cause}", file=sys.stderr)
            failed = True
            continue
        shown = [f"{name}: {value}" for name, value in figures.items() if name != "mine_positions"]
        if as_json:
            print(json.dumps({"file": file, **figures}))
        elif len(files) == 1:
            print(performance_of(record).board, "", *shown, sep="\n")
        else:
            print(f"file: {file}", *shown, sep=", ")
    if failed:
        raise typer.Exit(1)


def convert(
    source: Source,
    target: Annotated[Path, typer.Argument(help="Ends in .mbf, .txt, .rawvf, .evf or .json.")],
) -> None:
    """Write a board or a replay in the format of the target's extension."""
    data, notes = write_game(read_game(read_input(source, MOST_FILE_BYTES)), target.suffix)
    target.write_bytes(data)
    for note in notes:
        print(note, file=sys.stderr)
