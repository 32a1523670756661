"""`tilenook deck`."""

import json
import shlex
import sys
from typing import Annotated, cast

import typer

from tilenook.cli.files import read_input
from tilenook.cli.options import AsJson
from tilenook.core.json_input import parse_json
from tilenook.deck.files import is_deck_file, read_deck
from tilenook.decks import ListError, read_list
from tilenook.decks.wire import MOST_ARCHIVE_BYTES, Settings


def deck(
    file: Annotated[str, typer.Argument(help="A list or a document; - reads standard input.")],
    columns: Annotated[str | None, typer.Option(help="The pair, from 1: 1,3.")] = None,
    separator: Annotated[str | None, typer.Option(help="Between faces: any text, or tab.")] = None,
    row_separator: Annotated[str | None, typer.Option(help="Between rows.")] = None,
    encoding: Annotated[str | None, typer.Option(help="Such as cp1252.")] = None,
    header: Annotated[bool | None, typer.Option(help="The first row names the columns.")] = None,
    sheet: Annotated[str | None, typer.Option(help="A workbook's sheet.")] = None,
    text_format: Annotated[
        str | None, typer.Option("--format", help="text, markdown, json or html.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Read a word list into pairs. What is not named is guessed, and noted."""
    data = read_input(file, MOST_ARCHIVE_BYTES)
    options = {
        "columns": _read_columns(columns),
        "separator": separator,
        "row_separator": row_separator,
        "encoding": encoding,
        "header": header,
        "sheet": sheet,
        "format": text_format,
    }
    notes: list[str] = []
    if is_deck_file(data):
        pairs = [(a["text"], b["text"]) for a, b in read_deck(parse_json(data, "deck"))["pairs"]]
    else:
        asked = {name: value for name, value in options.items() if value is not None}
        reading = read_list(data, **cast(Settings, asked))
        pairs, notes = reading["pairs"], reading["notes"]
        if other := reading.get("other"):
            flags = _flags(other["settings"])
            notes.append(f"Another reading is close: {other['label']} For that one, use {flags}")
    if not pairs:
        raise ListError("No row of the list has text in both of the columns that were read.")
    if as_json:
        print(json.dumps({"pairs": pairs, "notes": notes}))
        return
    for pair in pairs:
        print(*(" ".join(face.split()) for face in pair), sep="\t")
    for note in notes:
        print(note, file=sys.stderr)


def _flags(settings: Settings) -> str:
    flags = []
    for name, value in settings.items():
        flag = name.replace("_", "-")
        if isinstance(value, bool):
            flags.append(f"--{flag}" if value else f"--no-{flag}")
        else:
            text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
            text = {"\t": "tab", "\n": "newline"}.get(text, text)
            flags.append(f"--{flag} {shlex.quote(text)}")
    return " ".join(flags)


def _read_columns(text: str | None) -> list[int] | None:
    try:
        return None if text is None else [int(part) for part in text.split(",")]
    except ValueError:
        raise ListError("--columns takes one or two numbers, such as 1,3.") from None
