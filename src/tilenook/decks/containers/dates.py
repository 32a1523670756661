"""Shows a workbook's number as a date or a time."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta

DAY_ZERO = datetime(1899, 12, 30)

_FIELD = re.compile(r"y+|m+|d+|h+|s+|e+|g+|a{3,}|\[(?:h+|m+|s+)\]")
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_HALVES = ("am/pm", "a/p", "上午/下午")
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_ERAS = [
    (datetime(2019, 5, 1), "R", "令和"),
    (datetime(1989, 1, 8), "H", "平成"),
    (datetime(1926, 12, 25), "S", "昭和"),
    (datetime(1912, 7, 30), "T", "大正"),
    (datetime(1868, 1, 1), "M", "明治"),
]


def is_date(tokens: list[str]) -> bool:
    return any(_FIELD.fullmatch(token.lower()) for token in tokens)


def shown_date(
    days: float, tokens: list[str], from_1904: bool, literal: Callable[[str], str]
) -> str | None:
    """Return None for a number that is no date."""
    codes = [token.lower() for token in tokens]
    fields = [(at, code.strip("[")[0]) for at, code in enumerate(codes) if _FIELD.fullmatch(code)]
    elapsed = any(codes[at][0] == "[" for at, _ in fields)
    if abs(days) > 2_950_000 or days < -650_000:
        return None
    decimals = min(codes.count("0"), 3)
    seconds = round((abs(days) if elapsed else days) * 86400, decimals or (0 if elapsed else 3))
    # Excel counts a 29 February 1900, which never was.
    start = DAY_ZERO + timedelta(days=1462 if from_1904 else 0 < days < 60)
    moment = start + timedelta(seconds=seconds)
    words = _words(moment, codes)
    numbers = {"y": moment.year, "m": moment.month, "d": moment.day, "s": moment.second}
    numbers["h"] = (moment.hour - 1) % 12 + 1 if set(_HALVES) & set(codes) else moment.hour
    # An "m" is minutes after hours, or before seconds.
    kinds = ["", *(kind for _, kind in fields), ""]
    minutes = {at for n, (at, _) in enumerate(fields) if kinds[n] == "h" or kinds[n + 2] == "s"}
    fraction = iter(f"{moment.microsecond:06}")
    parts = ["-" * (elapsed and days < 0)]
    for at, (token, code) in enumerate(zip(tokens, codes, strict=True)):
        if code in _HALVES:
            parts.append((token if code == "a/p" else code.upper()).split("/")[moment.hour > 11])
        elif code in words:
            parts.append(words[code])
        elif code[0] == "[" and _FIELD.fullmatch(code):
            parts.append(f"{int(seconds // _SECONDS[code[1]]):0{len(code) - 2}}")
        elif code[0] in numbers and _FIELD.fullmatch(code):
            number = moment.minute if code[0] == "m" and at in minutes else numbers[code[0]]
            parts.append(f"{number:0{min(len(code), 2)}}")
        else:
            parts.append(next(fraction, "0") if code == "0" else literal(token))
    return "".join(parts)


def _words(moment: datetime, codes: list[str]) -> dict[str, str]:
    month, day = _MONTHS.split()[moment.month - 1], _DAYS.split()[moment.weekday()]
    words = {"mmm": month[:3], "mmmm": month, "mmmmm": month[0], "ddd": day[:3], "dddd": day}
    words |= dict.fromkeys(["y", "yy"], f"{moment.year % 100:02}")
    # The language of East Asian weekdays and eras is in a tag such as [$-411].
    language = next((code for code in codes if code.startswith("[$-")), "")
    year, letter, era = moment.year, "", ""
    if re.search("804|404|zh", language):
        short = "一二三四五六日"[moment.weekday()]
        words |= {"aaa": short, "aaaa": f"星期{short}"}
        year -= 1911 if re.search("404|tw", language) else 0
    elif re.search("412|ko", language):
        short = "월화수목금토일"[moment.weekday()]
        words |= {"aaa": short, "aaaa": f"{short}요일"}
    else:
        short = "月火水木金土日"[moment.weekday()]
        words |= {"aaa": short, "aaaa": f"{short}曜日"}
        if re.search("411|ja", language) or any(code in ("g", "gg", "ggg") for code in codes):
            began, letter, era = next((one for one in _ERAS if moment >= one[0]), _ERAS[-1])
            year -= began.year - 1
    return words | {"g": letter, "gg": era[:1], "ggg": era, "e": str(year), "ee": f"{year:02}"}
