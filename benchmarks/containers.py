"""Small files that stand for a great deal: each is read or refused within 10 s and 800 MB."""

import json
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import process_time

from benchmarks.report import report
from tests.decks.archives import (
    apkg,
    docx,
    formatted_down,
    long_strings,
    ods,
    repeated_cell,
    wide_row,
    xlsx,
)
from tilenook.decks import ListError, read_list

FILES: dict[str, Callable[[], bytes]] = {
    "xlsx, a row of 20 million cells": wide_row,
    "xlsx, long shared strings": long_strings,
    "xlsx, formatted to the last row": formatted_down,
    "xlsx, 2 million numbers": lambda: xlsx(f"<row>{'<c><v>1.5</v></c>' * 50}</row>" * 40_000),
    "ods, a cell repeated everywhere": repeated_cell,
    "ods, 5 million cells": lambda: ods(f"<table-row>{'<table-cell/>' * 5_000_000}</table-row>"),
    "docx, 5 million paragraphs": lambda: docx("<p/>" * 5_000_000),
    "docx, 500,000 lines of text": lambda: docx("<p><r><t>a - b</t></r></p>" * 500_000),
    "apkg, 190 MB of notes": lambda: apkg(["a" * 1_000_000 + "\tb"] * 190),
    "apkg, 19 MB of tags": lambda: apkg(["<b>a</b>" * 48 + "\tb"] * 50_000),
    "HTML, 250,000 cells": lambda: ("<table>" + f"<tr>{'<td>a</td>' * 5}" * 50_000).encode(),
    "Markdown, 50,000 bullets": lambda: b"- **dog**: der Hund\n" * 50_000,
    "Markdown, open brackets": lambda: b"# Words\n\n" + b"[a" * 125_000,
    "JSON, 50,000 different keys": lambda: json.dumps(
        [{"a": 1, n: 1} for n in range(50_000)]
    ).encode(),
}


def main() -> None:
    for name, make in FILES.items():
        # A process of its own, so that the peak of memory is this file's.
        command = [sys.executable, "-m", __name__]
        result = subprocess.run(command, input=make(), capture_output=True, check=True)
        seconds, megabytes, outcome = result.stdout.decode().strip().split(" ", 2)
        report(name, float(seconds), "s", most=10)
        report(f"  {outcome[:54]}", float(megabytes), "MB", most=800)


def _measure(data: bytes) -> None:
    start = process_time()
    try:
        outcome = f"{len(read_list(data)['pairs'])} pairs"
    except ListError as error:
        outcome = str(error)
    peak = float("nan")
    # Unlike getrusage, this does not count the parent's memory. Only Linux has it.
    with suppress(FileNotFoundError):
        peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1000
    print(process_time() - start, peak, outcome)


if __name__ == "__main__":
    _measure(sys.stdin.buffer.read())
