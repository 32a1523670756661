"""The commands that copy a server's database, and bring it back."""

from pathlib import Path
from typing import Annotated

import typer

from tilenook.cli.options import DatabaseUrl

_CONTENTS = "rooms: {0.rooms}, classes: {0.classes}, synced copies: {0.copies}"

File = Annotated[Path, typer.Argument(metavar="FILE")]


def backup(file: File, database: DatabaseUrl = None) -> None:
    """Copy all that a server keeps into one file. The server may be running."""
    # Imported here so that the other commands start quickly.
    from tilenook.database import backups

    print(f"Wrote {file} ({_CONTENTS.format(backups.back_up(database, file))})")


def restore(file: File, database: DatabaseUrl = None) -> None:
    """Put a backup into an empty database, SQLite or PostgreSQL."""
    from tilenook.database import backups

    print(f"Restored {file} ({_CONTENTS.format(backups.restore(database, file))})")
