"""Options that several commands share."""

from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

Author = Annotated[
    str, typer.Option("--name", envvar="TILENOOK_NAME", help="The name on the Legolize pages.")
]

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="TILENOOK_DATABASE",
        metavar="URL",
        help="For rooms, classes and sync; SQLite by default.",
    ),
]
