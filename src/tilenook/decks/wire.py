"""The settings and the results of reading a list."""

from typing import Literal, NotRequired, TypedDict

from tilenook.core.words import Message, Words

MOST_BYTES = 10_000_000
# Pictures and sounds make these large, and are never unpacked.
ARCHIVE_ENDINGS = (".apkg", ".colpkg", ".docx", ".ods", ".xlsx")
MOST_ARCHIVE_BYTES = 100_000_000
MOST_UNPACKED_BYTES = 200_000_000
MOST_COLUMNS = 100

# The separators that can be asked for by name.
SEPARATORS = {
    "\t": Message("tab"),
    ";": Message("semicolon"),
    "|": Message("bar"),
    " - ": Message("hyphen"),
    " – ": Message("dash"),
    " — ": Message("long dash"),
    "=": Message("equals sign"),
    ",": Message("comma"),
    ":": Message("colon"),
}

ENCODINGS = {
    "utf-8": Message("UTF-8"),
    "utf-16": Message("UTF-16"),
    "cp1252": Message("Western (Windows-1252)"),
    "mac-roman": Message("Western (Mac)"),
    "cp850": Message("Western (DOS)"),
    "cp1250": Message("Central European (Windows-1250)"),
    "iso8859-2": Message("Central European (ISO 8859-2)"),
    "cp1254": Message("Turkish (Windows-1254)"),
    "cp1257": Message("Baltic (Windows-1257)"),
    "cp1251": Message("Cyrillic (Windows-1251)"),
    "koi8-r": Message("Cyrillic (KOI8-R)"),
    "cp1253": Message("Greek (Windows-1253)"),
    "cp1255": Message("Hebrew (Windows-1255)"),
    "cp1256": Message("Arabic (Windows-1256)"),
    "cp874": Message("Thai (Windows-874)"),
    "cp932": Message("Japanese (Shift JIS)"),
    "euc_jp": Message("Japanese (EUC)"),
    "cp949": Message("Korean (Windows-949)"),
    "gb18030": Message("Simplified Chinese (GB 18030)"),
    "big5": Message("Traditional Chinese (Big5)"),
}


class Settings(TypedDict, total=False):
    """What is left out is guessed. Columns count from 1; four or more are tables side by side."""

    columns: list[int]
    separator: str
    row_separator: str
    encoding: str
    header: bool
    sheet: str
    # How text is marked up. A page says "html" of what it takes from the clipboard's text/html.
    format: Literal["text", "markdown", "json", "html"]


class OtherReading(TypedDict):
    """A close second reading, with its first pairs. Asking for its `settings` gives all of it."""

    label: str
    settings: Settings
    pairs: list[tuple[str, str]]


class ShownOtherReading(TypedDict):
    label: Words
    settings: Settings
    pairs: list[tuple[str, str]]


class Reading(TypedDict):
    """Every usable row in order, what was skipped or assumed, and the settings that were used."""

    pairs: list[tuple[str, str]]
    notes: list[str]
    settings: Settings
    column_names: list[str]
    sheets: list[str]
    languages: tuple[str, str]
    other: NotRequired[OtherReading]


class Part(TypedDict):
    """A unit, a sheet or an Anki deck. Only a sheet is read by itself, and so has its own notes."""

    name: str
    pairs: list[tuple[str, str]]
    languages: tuple[str, str]
    notes: NotRequired[list[Words]]


class ShownReading(TypedDict):
    """A Reading as a page gets it, with its text ready to translate."""

    pairs: list[tuple[str, str]]
    notes: list[Words]
    settings: Settings
    column_names: list[Words]
    sheets: list[str]
    languages: tuple[str, str]
    other: NotRequired[ShownOtherReading]
