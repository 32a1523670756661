"""Small files that stand for a great deal. benchmarks/containers.py has their time and memory."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.decks import archives
from tests.decks.archives import apkg, archive, docx, xlsx
from tilenook.decks import ListError, read_list
from tilenook.decks.containers.apkg import zstd
from tilenook.decks.containers.xlsx import _without_empty_end

PIECES, TEXT, DEEP = "cells and pieces of markup", "20,000,000 characters", "nested too deeply"
ENDLESS = """drop table notes; create view notes as
    with recursive n(id) as (select 1 union all select id + 1 from n)
    select id, 1 as mid, 'a' as flds from n"""
ATTRIBUTES = "<p>" + "=" * 25_000_000 + "</p>"

REFUSED = {
    "xlsx cells": (archives.wide_row, PIECES),
    "xlsx shared strings": (archives.long_strings, TEXT),
    "xlsx rows": (lambda: xlsx("<row><c><v>1</v></c></row>" * 60_000), "50,000"),
    "ods repeats": (archives.repeated_cell, PIECES),
    "docx markup": (lambda: docx(ATTRIBUTES), PIECES),
    "docx text": (lambda: docx(f"<p><r><t>{'a' * 21_000_000}</t></r></p>"), TEXT),
    "docx nesting": (lambda: docx("<tbl><tr><tc>" * 30), DEEP),
    "apkg text": (lambda: apkg(["a" * 1_000_000] * 21), TEXT),
    "apkg view": (lambda: apkg([], ENDLESS), "damaged"),
    "apkg zstd": (lambda: archive({"collection.anki21b": zstd.compress(bytes(10**7)) * 21}), "200"),
    "zip members": (lambda: b"PK\3\4" + b"PK\1\2" * 100_001, "100,000 files"),
    "zip size": (lambda: b"PK\3\4" + bytes(100_000_000), "100 MB"),
    "html tags": (lambda: "<table>" + "<td>" * 700_000, PIECES),
    "html spans": (lambda: f"<table><td rowspan=999>{'a' * 99_999}" + "<tr><td>" * 999, TEXT),
    "html nesting": (lambda: "<html>" + "<div>" * 600, DEEP),
    "markdown marks": (lambda: "# Words\n\n" + "[a" * 500_000, PIECES),
    "markdown nesting": (lambda: "# Words\n\n" + ">" * 100, DEEP),
    "json values": (lambda: "[[" + "1," * 1_100_000 + "1]]", PIECES),
    "json nesting": (lambda: '{"a":' * 100_000, DEEP + "|mistake"),
}


@pytest.mark.parametrize(("make", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_file_past_a_cap_is_refused_by_name(make, cause):
    with pytest.raises(ListError, match=cause):
        read_list(make())


def test_empty_rows_are_cut_whatever_prefix_the_program_writes():
    sheet = b"<x:worksheet><x:sheetData><x:row><x:v>1</x:v></x:row>%b</x:sheetData>"
    assert _without_empty_end(sheet % b"<x:row><x:c/></x:row>") == sheet % b""


def test_the_sounds_of_a_package_do_not_count_as_its_list():
    file = BytesIO(apkg(["dog\tHund", "cat\tKatze"]))
    with ZipFile(file, "a") as package:
        package.writestr("0", bytes(11_000_000))
    assert len(read_list(file.getvalue())["pairs"]) == 2


def test_a_short_list_that_is_formatted_to_the_last_row_is_read():
    assert len(read_list(archives.formatted_down())["pairs"]) == 20
