"""Shows a workbook's value as its number format does, in English."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|General|AM/PM|y+|m+|d+|h+|s+|[0#?][0#?,.]*(?:E[+-]0+)?|.',
    re.IGNORECASE | re.DOTALL,
)
_FRACTION = re.compile(r"([#0]+ )?[?#]+/([?#]+|[1-9]\d*)")
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
# Excel shows its built-in dates in the reader's own way, so ours is the unambiguous one.
_LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def displayed(value: object, number_format: str | None) -> str:
    pattern = (number_format or "General")[:255]
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, pattern)
    if isinstance(value, date | time | timedelta):
        return _moment(value, _LOCAL_DATES.get(pattern, pattern).split(";")[0])
    text = re.sub("_x([0-9A-F]{4})_", lambda code: chr(int(code[1], 16)), str(value))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token[0] in "[_*":
        return ""
    return token[1:-1] if token[0] == '"' else token.removeprefix("\\")


def _number(value: float, pattern: str) -> str:
    sections = pattern.split(";")
    section, sign = sections[0], "-" * (value < 0)
    if value < 0 and len(sections) > 1 and sections[1] != "@":
        section, sign = sections[1], ""
    elif value == 0 and len(sections) > 2:
        section = sections[2]
    if fraction := _FRACTION.fullmatch(section.replace("\\", "").strip()):
        return sign + _fraction(abs(value), bool(fraction[1]), fraction[2])
    tokens = _TOKEN.findall(section)
    # A sheet keeps 15 digits, which hides the binary noise in 0.1 + 0.2.
    size = Decimal(f"{abs(value):.15g}") * (100 if "%" in tokens else 1)
    masks = [token for token in tokens if token[0] in "0#?"]
    digits = _digits(size, "".join(masks)) if masks else ""
    parts = []
    for token in reversed(tokens):
        if token.lower() in ("general", "@"):
            parts.append(f"{size:.15g}".upper())
        elif token[0] in "0#?":
            # A mask in pieces, such as 000-0000, is filled from the right.
            masks.pop()
            cut = max(len(digits) - len(token), 0) if masks else 0
            digits, piece = digits[:cut], digits[cut:]
            parts.append(piece)
        else:
            parts.append(_literal(token))
    return sign + "".join(reversed(parts))


def _digits(size: Decimal, mask: str) -> str:
    mask, _, exponent = mask.upper().partition("E")
    size /= 1000 ** (len(mask) - len(mask.rstrip(",")))
    whole_mask, point, decimals_mask = mask.rstrip(",").partition(".")
    if exponent:
        return f"{float(size):.{len(decimals_mask)}E}"
    rounded = _ROUNDING.quantize(size, Decimal(1).scaleb(-len(decimals_mask)))
    whole, _, decimals = f"{rounded:f}".partition(".")
    whole = f"{int(whole):,}" if "," in whole_mask else whole
    whole = whole.lstrip("0").zfill(whole_mask.count("0"))
    return whole + point + decimals.rstrip("0").ljust(decimals_mask.count("0"), "0")


def _fraction(size: float, mixed: bool, denominator: str) -> str:
    whole = int(size) if mixed else 0
    if denominator.isdigit():
        top, bottom = round((size - whole) * int(denominator)), int(denominator)
    else:
        nearest = Fraction(size - whole).limit_denominator(10 ** len(denominator) - 1)
        top, bottom = nearest.as_integer_ratio()
    if mixed and top in (0, bottom):
        return str(whole + top // bottom)
    return f"{whole} {top}/{bottom}" if whole else f"{top}/{bottom}"


def _moment(value: date | time | timedelta, pattern: str) -> str:
    elapsed = value.total_seconds() if isinstance(value, timedelta) else 0
    if isinstance(value, timedelta):
        value = datetime.min + abs(value)
    elif isinstance(value, time):
        value = datetime.combine(date.min, value)
    elif not isinstance(value, datetime):
        value = datetime.combine(value, time.min)
    tokens = _TOKEN.findall("yyyy-mm-dd" if pattern == "General" else pattern)
    codes = [token.lower() for token in tokens]
    fields = [
        (at, code.strip("[")[0]) for at, code in enumerate(codes) if re.match(r"\[?[ymdhs]", code)
    ]
    # An "m" is minutes after hours, or before seconds.
    minutes = {
        at
        for number, (at, _) in enumerate(fields)
        if (number and fields[number - 1][1] == "h")
        or [k for _, k in fields[number + 1 : number + 2]] == ["s"]
    }
    hour = (value.hour - 1) % 12 + 1 if "am/pm" in codes else value.hour
    month, day = _MONTHS.split()[value.month - 1], _DAYS.split()[value.weekday()]
    words = {"mmm": month[:3], "mmmm": month, "mmmmm": month[0], "ddd": day[:3], "dddd": day}
    words |= {"yy": f"{value.year % 100:02}", "am/pm": "PM" if value.hour > 11 else "AM"}
    words |= {"[h]": f"{elapsed // 3600:.0f}", "[hh]": f"{elapsed // 3600:02.0f}"}
    words |= {"[m]": f"{elapsed // 60:.0f}", "[mm]": f"{elapsed // 60:02.0f}"}
    parts = []
    for at, (token, code) in enumerate(zip(tokens, codes, strict=True)):
        numbers = {"y": value.year, "d": value.day, "h": hour, "s": value.second}
        numbers["m"] = value.minute if at in minutes else value.month
        if code in words:
            parts.append(words[code])
        elif code[0] in numbers:
            parts.append(f"{numbers[code[0]]:0{min(len(code), 2)}}")
        elif code[0] == "0":
            parts.append(f"{value.microsecond:06}"[: len(code)])
        else:
            parts.append(_literal(token))
    return "".join(parts)
