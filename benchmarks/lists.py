"""Reading word lists: time against size, and beside the plain readers."""

import csv
from collections.abc import Callable
from functools import partial
from io import BytesIO, StringIO
from timeit import repeat

from openpyxl import Workbook, load_workbook

from benchmarks.report import report
from tilenook.decks import read_list


def _as_csv(rows: list[list[str]]) -> bytes:
    file = StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue().encode()


def _as_workbook(rows: list[list[str]]) -> bytes:
    book, file = Workbook(write_only=True), BytesIO()
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(file)
    return file.getvalue()


def _seconds(work: Callable[[], object]) -> float:
    return min(repeat(work, number=1, repeat=3))


def main() -> None:
    rows = [[str(n), f"word {n}", f"meaning, of {n}", "tag"] for n in range(50_000)]
    text, book = _as_csv(rows), _as_workbook(rows)
    for name, write, whole in [("CSV", _as_csv, text), ("xlsx", _as_workbook, book)]:
        full, tenth = (_seconds(partial(read_list, data)) for data in (whole, write(rows[:5000])))
        report(f"{name}, 50,000 rows", full, "s")
        report(f"{name}, over 5,000 rows", full / tenth, "×", most=12)
    report("baseline: csv.reader", _seconds(lambda: list(csv.reader(StringIO(text.decode())))), "s")
    sheet = load_workbook(BytesIO(book), read_only=True).worksheets[0]
    report("baseline: openpyxl's values", _seconds(lambda: list(sheet.values)), "s")
