"""Gathers the commands, and turns every refusal into one sentence on standard error."""

import sys
from io import TextIOWrapper
from typing import Annotated

import typer

from tilenook import __version__
from tilenook.cli import backups, deck, legolize, mines, mines_files, reflow, site
from tilenook.core.errors import TilenookError

# Any other option with no command before it belongs to `serve`.
_ROOT_OPTIONS = ("--help", "--version")

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(site.serve)
app.command()(backups.backup)
app.command()(backups.restore)
app.command()(site.export)
app.command()(deck.deck)
mines.app.command()(mines_files.inspect)
mines.app.command()(mines_files.convert)
app.add_typer(mines.app, name="mines")
app.add_typer(reflow.app, name="reflow")
app.add_typer(legolize.app, name="legolize")


@app.callback(invoke_without_command=True)
def root(
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Tile games in the browser. With no command, tilenook serves the app."""
    if version:
        print(f"tilenook {__version__}")
        raise typer.Exit


def main() -> None:
    arguments = sys.argv[1:]
    if isinstance(sys.stdout, TextIOWrapper):
        # A word list may hold letters that the locale's encoding lacks.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _ROOT_OPTIONS):
        arguments.insert(0, "serve")
    try:
        sys.exit(app(arguments, prog_name="tilenook", standalone_mode=False))
    except TilenookError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    except typer.TyperException as error:
        print(error.format_message(), file=sys.stderr)
        sys.exit(2)
