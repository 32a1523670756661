from datetime import date, datetime, time, timedelta
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.decks.workbooks import workbook
from tilenook.decks import ListError, read_list
from tilenook.decks.containers.display import displayed

PHONE = "[<=9999999]###\\-####;\\(###\\)\\ ###\\-####"
SHOWN = [
    (7, "General", "7"),
    (100.0, "General", "100"),
    (0.1 + 0.2, "General", "0.3"),
    (7, "000", "007"),
    (2.675, "0.00", "2.68"),
    (0.256, "0.0%", "25.6%"),
    (1234567.5, "#,##0.00", "1,234,567.50"),
    (-5, "0;(0)", "(5)"),
    (3.5, '0.00\\ "kg"', "3.50 kg"),
    (3.5, "[$€-407]#,##0.00", "€3.50"),
    (5551234, "000\\-0000", "555-1234"),
    (1.75, "# ?/?", "1 3/4"),
    (12345, "0.00E+00", "1.23E+04"),
    (True, "General", "TRUE"),
    (date(2024, 3, 7), "dd.mm.yyyy", "07.03.2024"),
    (date(2024, 3, 7), "mm-dd-yy", "2024-03-07"),
    (date(2024, 3, 7), "dddd, d mmmm yy", "Thursday, 7 March 24"),
    (datetime(2024, 3, 7, 14, 5), "d-mmm h:mm AM/PM", "7-Mar 2:05 PM"),
    (time(9, 30), "hh:mm", "09:30"),
    (timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
    (0.999, "[mm]:ss", "1438:34"),
    (1 / 3, "General", "0.333333333"),
    (1.5e15, "General", "1.5E+15"),
    (5551234, PHONE, "555-1234"),
    (2125551234, PHONE, "(212) 555-1234"),
    (time(14, 5), "h:mm A/P", "2:05 P"),
    (date(2024, 3, 7), '[$-411]ggge"年"m"月"d"日"', "令和6年3月7日"),
]


def test_values_are_read_as_the_sheet_shows_them():
    rows = [
        [f"item {number}", (value, pattern)] for number, (value, pattern, _) in enumerate(SHOWN)
    ]
    pairs = read_list(workbook(Values=rows))["pairs"]
    assert [back for _, back in pairs] == [text for _, _, text in SHOWN]


def test_the_sheet_with_the_table_is_found_and_another_can_be_named():
    table = [["Animals"], [], [None, "English", "German"], [None, "dog", "Hund"], [None, "cat"]]
    data = workbook(Cover=[["Read me"]], Empty=[], Words=table)
    reading = read_list(data)
    assert (reading["pairs"], reading["languages"]) == ([("dog", "Hund")], ("en", "de"))
    assert "Line 5 was skipped" in reading["notes"][-1]
    assert read_list(data, sheet="Cover")["pairs"] == [("Read me", "Read me")]


@pytest.mark.parametrize(
    ("member", "megabytes", "cause"),
    [("content.xml", 201, "200 MB"), ("ppt/a.xml", 0, "PowerPoint"), ("a", 0, "zip archive")],
)
def test_other_archives_are_named(member, megabytes, cause):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(member, bytes(megabytes * 1_000_000))
    with pytest.raises(ListError, match=cause):
        read_list(file.getvalue())


SMALL = workbook(Words=[["a", "b"], ["c", 4]])


@given(st.integers(4, len(SMALL)), st.binary(max_size=3))
def test_a_damaged_workbook_is_read_whole_or_refused(place, noise):
    try:
        pairs = read_list(SMALL[:place] + noise + SMALL[place + len(noise) + 1 :])["pairs"]
    except ListError:
        return
    assert pairs == [("a", "b"), ("c", "4")]


@given(
    st.floats() | st.floats(0, 50_000),
    st.text('0#?,.%;"\\[]$Eymdhs/ _*@', max_size=8),
)
def test_any_number_format_shows_something(value, pattern):
    assert isinstance(displayed(value, pattern), str)
