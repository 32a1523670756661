"""`tilenook legolize`."""

from pathlib import Path
from typing import Annotated

import typer

from tilenook.cli.options import Author
from tilenook.site.bundle import write_bundle

app = typer.Typer(help="The Legolize layout steps.")


@app.command()
def bundle(
    name: Author,
    version: Annotated[int, typer.Option(min=1, help="Versions start at 1.")] = 1,
    as_zip: Annotated[bool, typer.Option("--zip", help="Write a .zip, not a .tgz.")] = False,
) -> None:
    """Pack the steps' source and pages, which open with no server, into the current folder."""
    print(write_bundle(Path(), name, version, as_zip))
