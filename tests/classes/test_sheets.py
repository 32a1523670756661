"""The markbook's files, read back by another library than the one that wrote them."""

import csv
from base64 import b64decode
from datetime import UTC, datetime
from io import BytesIO

import pytest
from openpyxl import load_workbook

from tilenook.classes.sheets import markbook_file
from tilenook.core.errors import MalformedError


def moment(*parts):
    return int(datetime(*parts, tzinfo=UTC).timestamp() * 1000)


def pupil(number, name, removed=False):
    return {"id": number, "name": name, "code": "K7MP-2X9R", "removed": removed}


def work(room, title, closes_at):
    about = {"room": room, "title": title, "game": "write", "mode": "write", "words": 20}
    return {**about, "set_at": moment(2026, 9, 1, 8), "closes_at": closes_at, "takes_late": True}


def mark(room, number, right, **changes):
    figures = {"right": right, "answered": 20, "out_of": 20, "time_ms": 42_315, "late": False}
    at = moment(2026, 9, 2, 15, 30)
    return {"room": room, "pupil": number, "done": True, "at": at, **figures, **changes}


# Both close at the end of a day in Berlin, one in summer time and one in winter.
WORK = [
    work("a", "14/20", moment(2026, 9, 7, 21, 59, 59)),
    work("b", "Tiere", moment(2026, 12, 7, 22, 59, 59)),
]
PUPILS = [pupil(1, "Ana"), pupil(2, "Ben"), pupil(3, "Cem", removed=True)]
MARKS = [
    mark("a", 1, 14),
    mark("b", 1, 5, late=True),
    mark("b", 2, 3, done=False, answered=4),
    mark("a", 3, 20),
]


def workbook(pupils=PUPILS, pieces=WORK, **choice):
    choice = {"format": "xlsx", "zone": "Europe/Berlin", **choice}
    return load_workbook(BytesIO(b64decode(markbook_file(pupils, pieces, MARKS, choice))))


def test_the_table_holds_marks_as_numbers_and_leaves_out_the_removed():
    table = workbook()["Markbook"]
    assert list(table.values) == [
        ("Name", "Average (%)", "14/20", "Tiere"),
        ("Set on", None, datetime(2026, 9, 1), datetime(2026, 9, 1)),
        ("Out of", None, 20, 20),
        ("Ana", 47.5, 14, 5),
        ("Ben", None, "Not started", "unfinished"),
    ]
    assert (table["C4"].number_format, table["D4"].number_format) == ("General", '0" (late)"')


def test_the_list_has_dates_by_the_teachers_clock_in_summer_and_in_winter():
    _, ana, _, late, _ = workbook()["Results"].values
    days = datetime(2026, 9, 1), datetime(2026, 9, 7)
    figures = 14, 20, 70, 20, 42, datetime(2026, 9, 2, 17, 30)
    assert ana == ("Ana", "14/20", "Write", *days, "finished", *figures)
    assert late[4:6] == (datetime(2026, 12, 7), "late")


@pytest.mark.parametrize(
    "text",
    ["=1+1", "{=A1}", "+49", "007", "1/2", "TRUE", "https://a.example", "<r>&</r>", "森\u3000ゆき"],
)
def test_a_name_or_a_title_stays_text(text):
    book = workbook([pupil(1, text)], [work("a", text, None)])
    cells = [book["Markbook"]["A4"], book["Markbook"]["C1"], book["Results"]["A2"]]
    assert [(cell.value, cell.data_type, cell.hyperlink) for cell in cells] == [
        (text, "s", None)
    ] * 3


def test_the_words_are_the_teachers_even_where_a_sheet_cannot_be_so_named():
    words = {"markbook": "Noten: 1/2", "results": "noten  1 2", "not_started": "Nicht begonnen"}
    book = workbook(words=words)
    assert book.sheetnames == ["Noten  1 2", "Sheet2"]
    assert book.worksheets[0]["C5"].value == "Nicht begonnen"


def test_a_class_without_pupils_or_work_has_only_headings():
    assert [sheet.max_row for sheet in workbook([], [])] == [3, 1]


def test_the_csv_has_no_decimal_point_no_formula_and_no_code():
    text = markbook_file([pupil(1, "=Ana"), pupil(2, "Ben")], WORK[1:], MARKS, {})
    about = ["Tiere", "Write", "2026-09-01", "2026-12-07"]
    assert list(csv.reader(text[1:].splitlines()))[1:] == [
        ["'=Ana", *about, "late", "5", "20", "25", "20", "42", "2026-09-02 15:30"],
        ["Ben", *about, "unfinished", "3", "20", "", "4", "42", "2026-09-02 15:30"],
    ]


@pytest.mark.parametrize("zone", ["", "Europe", "Mars/Olympus", "../UTC", "a" * 5000])
def test_an_unknown_time_zone_is_refused(zone):
    with pytest.raises(MalformedError, match="time zone"):
        workbook(zone=zone)
