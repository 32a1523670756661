"""`tilenook mines`."""

import json
import secrets
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from typing import Annotated

import typer

from tilenook.cli.files import read_text
from tilenook.cli.options import AsJson
from tilenook.core.errors import TilenookError
from tilenook.core.search import finish
from tilenook.mines import ContradictionError, Position, analyse, new_board
from tilenook.mines.analyser.contradictions import find_fault
from tilenook.mines.bot import Start, bot_wins
from tilenook.mines.grid import Grid
from tilenook.mines.position_text import read_position
from tilenook.mines.sizes import check_size
from tilenook.mines.wire import Cell

app = typer.Typer(help="Minesweeper boards, positions and the bot.")

Width = Annotated[int, typer.Option(help="Columns, 1 to 1000.")]
Height = Annotated[int, typer.Option(help="Rows, 1 to 1000.")]
Mines = Annotated[int, typer.Option(help="The mines on the whole board.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same result.")]

_MOST_POSITION_BYTES = 10_000_000


@app.command()
def new(
    width: Width,
    height: Height,
    mines: Mines,
    no_guess: Annotated[bool, typer.Option("--no-guess", help="Solvable by logic.")] = False,
    hard: Annotated[
        bool, typer.Option("--hard", help="Solvable by logic, but not by two numbers at a time.")
    ] = False,
    first: Annotated[
        str | None, typer.Option(metavar="ROW,COL", help="From 0. The default is the middle.")
    ] = None,
    count: Annotated[int, typer.Option(min=1, help="How many boards.")] = 1,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Print boards: * is a mine and . is safe."""
    start, chance = _read_cell(first), Random(seed)
    for number in range(count):
        board = new_board(
            width, height, mines, first=start, no_guess=no_guess, hard=hard, chance=chance
        )
        if as_json:
            size = {"width": width, "height": height, "mines": mines}
            cells = {"first_click": board.first_click, "mine_positions": board.mine_positions}
            print(json.dumps(size | cells))
        else:
            print(f"\n{board}" if number else board)


@app.command()
def solve(
    file: Annotated[
        str, typer.Argument(help="Rows of 0 to 8, ? and F, or a .mine; - reads standard input.")
    ],
    mines: Annotated[
        int | None, typer.Option(help="The mines on the whole board, unless the file states them.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Say what is certain in a position, the odds, and what to open next."""
    text = read_text(file, _MOST_POSITION_BYTES)
    if mines is None and read_position(text).mines is None:
        raise TilenookError("The file does not state its number of mines, so give --mines.")
    position = Position.parse(text, mines)
    try:
        result = analyse(position)
    except ContradictionError as error:
        raise ContradictionError(finish(find_fault(position, error))["reason"]["text"]) from None
    if as_json:
        certain = {"safe": sorted(result.safe), "mines": sorted(result.mines)}
        rest = {name: getattr(result, name) for name in ("probability", "best", "exact", "reason")}
        print(json.dumps(certain | rest))
        return
    for marks, chances in zip(str(position).splitlines(), result.probability, strict=True):
        print("".join(f"{_shown(*cell):>5}" for cell in zip(marks, chances, strict=True)))
    print(f"\n{result.reason}")
    if not result.exact:
        print("Some of these chances are estimates.")


@app.command()
def bot(
    width: Width,
    height: Height,
    mines: Mines,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")],
    start: Annotated[Start, typer.Option(help="A safe corner, or an opening at 3,3.")] = "corner",
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Let the solver play, on all cores, and print its win rate."""
    # Imported here so that the other commands start quickly.
    from rich.console import Console
    from rich.progress import track

    check_size(width, height, mines)
    series = secrets.randbits(64) if seed is None else seed
    play = partial(bot_wins, Grid(width, height), mines, start)
    seeds = (f"{series}/{game}" for game in range(games))
    with ProcessPoolExecutor() as pool:
        results = pool.map(play, seeds, chunksize=1 + games // 500)
        wins = sum(track(results, "Playing", games, console=Console(file=sys.stderr)))
    low, high = _wilson_interval(wins, games)
    if as_json:
        rate = {"rate": wins / games, "interval": [low, high]}
        print(json.dumps({"games": games, "wins": wins} | rate))
    else:
        print(f"Won {wins} of {games}: {wins / games:.1%} (95% interval {low:.1%} to {high:.1%})")


def _read_cell(text: str | None) -> Cell | None:
    if text is None:
        return None
    try:
        row, col = map(int, text.split(","))
    except ValueError:
        raise TilenookError(f'--first takes ROW,COL, such as 3,3, not "{text[:20]}".') from None
    return row, col


def _shown(mark: str, chance: float | None) -> str:
    if chance is None:
        return mark
    return {0.0: "safe", 1.0: "mine"}.get(chance, f"{min(max(chance, 0.01), 0.99):.0%}")


def _wilson_interval(wins: int, games: int) -> tuple[float, float]:
    z = 1.96
    centre, reach = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
    return max((centre - reach) / (games + z * z), 0), min((centre + reach) / (games + z * z), 1)
