"""The commands that put the app in front of people: serve and export."""

import os
import webbrowser
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from tilenook.cli.options import Author, DatabaseUrl
from tilenook.rooms.limits import DISK_GIGABYTES, MEMORY_GIGABYTES
from tilenook.site.export import export_site
from tilenook.site.pages import DEFAULT_AUTHOR
from tilenook.sync.limits import GIGABYTES, KEPT_DAYS


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    database: DatabaseUrl = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The app's address behind a proxy.")
    ] = None,
    name: Author = DEFAULT_AUTHOR,
    keep_days: Annotated[
        int,
        typer.Option(
            min=1, max=3650, metavar="N", help="Delete classes and copies unused for this long."
        ),
    ] = KEPT_DAYS,
    browser: Annotated[bool, typer.Option(help="Open the app in a browser.")] = True,
    sync: Annotated[bool, typer.Option(help="Keep an encrypted copy of what people have.")] = True,
    sync_space: Annotated[
        float, typer.Option(min=0, max=1e6, metavar="GB", help="For all copies together.")
    ] = GIGABYTES,
    room_space: Annotated[
        float, typer.Option(min=0, max=1e6, metavar="GB", help="For rooms, classes and pictures.")
    ] = DISK_GIGABYTES,
    memory: Annotated[
        float, typer.Option(min=0.01, max=1e6, metavar="GB", help="For open rooms and uploads.")
    ] = MEMORY_GIGABYTES,
    words_only: Annotated[
        bool, typer.Option("--words-only", help="Leave out Minesweeper, Reflow and Legolize.")
    ] = False,
) -> None:
    """Serve the app and print its address.

    With TILENOOK_STAFF_PASSWORD set, making a class, homework or a room asks for it.
    """
    # Imported here so that the other commands start quickly.
    from tilenook.server.listening import listen
    from tilenook.server.network import advice_on, network_urls
    from tilenook.server.retention import keep_for
    from tilenook.server.running import run_server

    def announce(address: str, for_others: str | None) -> None:
        print(f"tilenook is at {address}", flush=True)
        if for_others:
            print(f"Others can reach it at {for_others}", flush=True)
        for line in () if public_url else advice_on(network_urls(listener)):
            print(line, flush=True)
        if browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(public_url or address,), daemon=True).start()

    keep_for(keep_days)
    with listen(host, port) as listener:
        run_server(
            listener,
            database,
            public_url,
            name,
            int(sync_space * 1e9) if sync else None,
            announce,
            room_bytes=int(room_space * 1e9),
            memory_bytes=int(memory * 1e9),
            words_only=words_only,
            # It is no option, since every user of a machine can read a command line.
            staff_password=os.environ.get("TILENOOK_STAFF_PASSWORD", ""),
        )


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="New, empty or an earlier export.")],
    name: Author = DEFAULT_AUTHOR,
    with_legolize: Annotated[
        bool, typer.Option("--with-legolize", help="Include the Legolize steps.")
    ] = False,
) -> None:
    """Write a static site that plays with no server, under any sub-path."""
    export_site(folder, author=name if with_legolize else None)
    print(f"Wrote the site to {folder}")
