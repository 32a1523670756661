"""A markbook as a file. A mark and what it is out of are two numbers, so 14/20 is never a date."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from tilenook.classes.wire import Mark, Pupil, Work
from tilenook.rooms.results.spreadsheets import Cell, Noted, Reader, Sheet
from tilenook.rooms.wire import SheetChoice

_HEADINGS = (
    "name",
    "title",
    "kind",
    "set_on",
    "closing_date",
    "result",
    "mark",
    "out_of",
    "percent",
    "answered",
    "seconds",
    "date",
)

_Rows = Sequence[tuple[Pupil, Sequence[Mark | None]]]


def markbook_file(
    pupils: Iterable[Pupil], work: Sequence[Work], marks: Iterable[Mark], choice: SheetChoice
) -> str:
    """A workbook has the table of pupils by work, and then the list that is all of a CSV."""
    reader = Reader(choice)
    found = {(mark["pupil"], mark["room"]): mark for mark in marks}
    rows = [
        (pupil, [found.get((pupil["id"], piece["room"])) for piece in work])
        for pupil in pupils
        if not pupil["removed"]
    ]
    return reader.file(_table(reader, work, rows), _list(reader, work, rows))


def _table(reader: Reader, work: Sequence[Work], rows: _Rows) -> Sheet:
    def shown(mark: Mark | None) -> Cell:
        if mark is None or not mark["done"]:
            return _result(reader, mark)
        return Noted(mark["right"], reader.word("late")) if mark["late"] else mark["right"]

    word = reader.word
    headings: list[list[Cell]] = [
        [word("name"), word("average"), *(piece["title"] for piece in work)],
        [word("set_on"), None, *(reader.day(piece["set_at"]) for piece in work)],
        [word("out_of"), None, *(piece["words"] for piece in work)],
    ]
    lines = [[pupil["name"], _average(marks), *map(shown, marks)] for pupil, marks in rows]
    return Sheet(word("markbook"), [*headings, *lines], len(headings), heading_columns=1)


def _list(reader: Reader, work: Sequence[Work], rows: _Rows) -> Sheet:
    lines: list[Sequence[Cell]] = [[reader.word(key) for key in _HEADINGS]]
    for column, piece in enumerate(work):
        dates = reader.day(piece["set_at"]), reader.day(piece["closes_at"])
        about = piece["title"], reader.word(piece["mode"]), *dates
        for pupil, marks in rows:
            mark = marks[column]
            figures = _figures(reader, mark) if mark else (None, piece["words"], *[None] * 4)
            lines.append((pupil["name"], *about, _result(reader, mark), *figures))
    return Sheet(reader.word("results"), lines, heading_columns=1)


def _figures(reader: Reader, mark: Mark) -> tuple[Cell, ...]:
    percent = int(_percent(mark) + 0.5) if mark["done"] else None
    # Whole numbers, since a spreadsheet with a decimal comma reads 42.315 in a CSV as 42315.
    effort = mark["answered"], round(mark["time_ms"] / 1000), reader.moment(mark["at"])
    return mark["right"], mark["out_of"], percent, *effort


def _result(reader: Reader, mark: Mark | None) -> str:
    if mark is None:
        return reader.word("not_started")
    return reader.word("unfinished" if not mark["done"] else "late" if mark["late"] else "finished")


def _percent(mark: Mark) -> float:
    return 100 * mark["right"] / max(mark["out_of"], 1)


def _average(marks: Iterable[Mark | None]) -> float | None:
    """Each finished piece of work counts the same."""
    percents = [_percent(mark) for mark in marks if mark and mark["done"]]
    return round(fmean(percents), 1) if percents else None
