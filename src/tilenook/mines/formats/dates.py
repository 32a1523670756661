"""Finds when a replay says that it was played. Records hold no date, so the readers skip it."""

import re

from tilenook.core.text import plain_text
from tilenook.mines.formats.mvf import DATA_STARTS
from tilenook.mines.formats.reader import Bytes, FormatError

_CLOCK = r"(\d\d?):(\d\d?):(\d\d?)"
_DAY_FIRST = re.compile(rf"(\d\d?)\.(\d\d?)\.(\d{{4}})[. ]{_CLOCK}")
_YEAR_FIRST = re.compile(
    rf"(\d{{4}})[-/](\d\d?)[-/](\d\d?)[T ]{_CLOCK}(?:\.\d+)?(Z|[-+]\d\d:\d\d)?"
)
_RAWVF_STAMP = re.compile(r"^[ \t]*timestamp[ \t]*:(.{0,60})", re.I | re.M)
_AVF_START = re.compile(rb"\[[0-3]\|(?:W\d{1,3}H\d{1,3}M\d{1,5}\|)?([\d.:]{1,40})\|")


def date_of(data: bytes) -> int | str | None:
    """Give milliseconds since 1970, or ISO 8601 text, which has a zone only if the file has.

    The date may be nonsense, such as month 13: the calendar is left to the caller.
    """
    try:
        if data.startswith(b"*rmv"):
            return _rmv_date(Bytes(data, 4))
        if data.startswith(b"\x11\x4d") and data[27:28] in DATA_STARTS:
            file = Bytes(data, DATA_STARTS[data[27:28]])
            month, day, year = file.number(), file.number(), file.number(2)
            return _iso(year, month, day, *file.take(3))
        if stamp := _RAWVF_STAMP.search(plain_text(data)[:5000]):
            return _from_text(stamp[1].strip())
        if start := _AVF_START.search(data):
            return _from_text(start[1].decode())
        # What is left is EVF, whose first byte is its version.
        if data[:1] == b"\4":
            return Bytes(data, 18).number(8) // 1000 or None
        if data[:1] < b"\4":
            file = Bytes(data, 15 if data[:1] == b"\3" else 14)
            *_, started = (file.text() for _ in range(5))
            return _from_text(started.decode("latin-1"))
    except FormatError:
        pass
    return None


def _rmv_date(file: Bytes) -> int | None:
    """The date starts the board's section, which is the fourth in version 1 and the third in 2."""
    is_version_1 = file.number(2) == 1
    file.take(4 if is_version_1 else 6)
    before = sum(file.number(2) for _ in range(3 if is_version_1 else 2))
    file.take((12 if is_version_1 else 14) + before)
    return 1000 * file.number(4) or None


def _from_text(text: str) -> int | str | None:
    if match := _DAY_FIRST.match(text):
        day, month, year, *clock = map(int, match.groups())
        return _iso(year, month, day, *clock)
    if match := _YEAR_FIRST.match(text):
        return _iso(*map(int, match.groups()[:6])) + (match[7] or "")
    if re.fullmatch("[1-9][0-9]{8,15}", text):
        # Seconds, milliseconds or microseconds, which their sizes tell apart.
        count = int(text)
        return count * 1000 if count < 10**11 else count if count < 10**14 else count // 1000
    return None


def _iso(*parts: int) -> str:
    return "{:04}-{:02}-{:02}T{:02}:{:02}:{:02}".format(*parts)
