"""The units, sheets and Anki decks of a list, for each of which the page offers a deck."""

import json
from base64 import b64encode

import pytest

from tests.decks.archives import apkg
from tests.decks.workbooks import workbook
from tilenook.referee.tools import TOOLS

ROWS = [["dog", "Hund"], ["cat", "Katze"], ["bread", "Brot"], ["milk", "Milch"]]
PETS, FOOD = [tuple(row) for row in ROWS[:2]], [tuple(row) for row in ROWS[2:]]


def read(source, **settings):
    given = {"text": source} if isinstance(source, str) else {"base64": b64encode(source).decode()}
    return TOOLS["read-list"]({**given, "settings": settings})["parts"]


def parts(source, **settings):
    return {part["name"]: part["pairs"] for part in read(source, **settings)}


def with_column(heading, cells):
    rows = [[*row, cell] for row, cell in zip(ROWS, cells.split(","), strict=True)]
    return [["English", "German", heading], *rows]


@pytest.mark.parametrize(
    ("heading", "cells", "names"),
    [
        ("Unit", "1,1,2,2", ["Unit 1", "Unit 2"]),
        ("Thema", "Pets,,Food,", ["Pets", "Food"]),
        ("", "Lektion 9,,Lektion 10,", ["Lektion 9", "Lektion 10"]),
        ("Bereich", "Pets,Pets,Food,Food", ["Pets", "Food"]),
        ("Unit", ",,2,2", ["", "Unit 2"]),
        ("Unit", "1,1,1,1", []),
        ("Unit", "1,2,3,4", []),
        ("", "noun,noun,verb,verb", []),
        ("Notes", "easy,easy,hard,hard", []),
    ],
)
def test_a_column_of_units_parts_a_list(heading, cells, names):
    found = parts(workbook(Year=with_column(heading, cells)))
    assert found == dict(zip(names, [PETS, FOOD], strict=False))


def test_a_units_rows_need_not_be_together():
    found = parts(workbook(Year=with_column("Unit", "1,2,1,2")))
    assert found == {"Unit 1": [PETS[0], FOOD[0]], "Unit 2": [PETS[1], FOOD[1]]}


@pytest.mark.parametrize("mark", ["", "## "])
def test_headings_between_the_rows_part_a_list(mark):
    text = f"{mark}Unit 1\ndog - Hund\ncat - Katze\n\n{mark}Unit 2\nbread - Brot\nmilk - Milch"
    assert parts(text) == {"Unit 1": PETS, "Unit 2": FOOD}


def test_each_sheet_is_a_part_with_its_own_notes():
    book = workbook(About=[["Learn these"]], Pets=ROWS[:2], Food=[*ROWS[2:], ["egg"]], Blank=[])
    assert parts(book) == {"About": [], "Pets": PETS, "Food": FOOD, "Blank": []}
    about, pets, food, blank = (" ".join(n["text"] for n in one["notes"]) for one in read(book))
    assert ("one column" in about, pets, "egg" in food, "empty" in blank) == (True, "", True, True)
    assert parts(book, columns=[2, 1])["Food"] == [pair[::-1] for pair in FOOD]


def test_a_sheet_that_is_chosen_is_parted_by_its_units():
    book = workbook(Year=with_column("Unit", "1,1,2,2"), More=ROWS)
    assert list(parts(book)) == ["Year", "More"]
    assert list(parts(book, sheet="Year")) == ["Unit 1", "Unit 2"]


@pytest.mark.parametrize(
    ("decks", "names"),
    [(["Year::Pets", "Year::Food"], ["Pets", "Food"]), (["A", "A::B"], ["A", "A · B"])],
)
def test_each_anki_deck_is_a_part(decks, names):
    known = json.dumps({at: {"name": name} for at, name in enumerate(decks, 1)})
    cards = "(1, 0, 1, 0), (2, 0, 1, 0), (3, 0, 2, 0), (4, 0, 2, 0)"
    script = f"update col set decks = '{known}'; insert into cards values {cards}"
    assert parts(apkg(map("\t".join, ROWS), script)) == dict(zip(names, [PETS, FOOD], strict=True))
