"""Workbooks, documents and Anki packages, made from the least XML or SQL that each needs."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile


def archive(members: dict[str, str | bytes]) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return file.getvalue()


def xlsx(rows: str, strings: str = "", styles: str = "", book: str = "", after: str = "") -> bytes:
    parts = {"worksheet": "sheet.xml", "sharedStrings": "strings.xml", "styles": "styles.xml"}
    links = "".join(f'<Relationship Id="{k}" Type="x/{k}" Target="{v}"/>' for k, v in parts.items())
    sheets = '<sheets><sheet name="Words" r:id="worksheet"/></sheets>'
    return archive(
        {
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            "xl/workbook.xml": f'<workbook xmlns:r="r">{book}{sheets}</workbook>',
            "xl/sheet.xml": f"<worksheet><sheetData>{rows}</sheetData>{after}</worksheet>",
            "xl/strings.xml": f"<sst>{strings}</sst>",
            "xl/styles.xml": f"<styleSheet>{styles}</styleSheet>",
        }
    )


def ods(rows: str, styles: str = "") -> bytes:
    return archive({"content.xml": f'<body>{styles}<table name="Words">{rows}</table></body>'})


def docx(body: str, styles: str = "") -> bytes:
    parts = {"word/document.xml": body, "word/styles.xml": styles}
    return archive({name: f"<root>{xml}</root>" for name, xml in parts.items()})


def apkg(
    notes: Iterable[str],
    script: str = "",
    fields: str = "Front Back",
    cards: Iterable[tuple[str, str]] = (("{{Front}}", "{{FrontSide}}<hr id=answer>{{Back}}"),),
) -> bytes:
    """A note's fields are separated by tabs. `script` changes the database afterwards."""
    model = {
        "flds": [{"name": name} for name in fields.split()],
        "tmpls": [{"qfmt": question, "afmt": answer} for question, answer in cards],
    }
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(
            "create table col as select ? as models, '{}' as decks", [json.dumps({"1": model})]
        )
        database.execute("create table cards (nid, ord, did, odid)")
        database.execute("create table notes (id integer primary key, mid, flds)")
        rows = ([note.replace("\t", "\x1f")] for note in notes)
        database.executemany("insert into notes values (null, 1, ?)", rows)
        database.executescript(script)
        return archive({"collection.anki2": database.serialize()})


def wide_row(cells: int = 20_000_000) -> bytes:
    return xlsx(f"<row>{'<c/>' * cells}</row>")


def long_strings() -> bytes:
    row = '<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>'
    return xlsx(row * 40_000, "".join(f"<si><t>{letter * 32_000}</t></si>" for letter in "ab"))


def formatted_down(last: int = 1_048_576) -> bytes:
    cell = '<c t="inlineStr"><is><t>{}</t></is></c>'.format
    pairs = (f"<row>{cell(f'dog {n}')}{cell(f'Hund {n}')}</row>" for n in range(20))
    empty = (
        f'<row r="{n}"><c r="A{n}" s="1"/><c r="B{n}" s="1"/></row>' for n in range(21, last + 1)
    )
    return xlsx("".join([*pairs, *empty]))


def repeated_cell() -> bytes:
    cell = '<table-cell number-columns-repeated="16384"><p>word</p></table-cell>'
    return ods(f'<table-row number-rows-repeated="1048576">{cell}</table-row>')
