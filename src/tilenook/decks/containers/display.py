"""Shows a workbook's number as its format does, in English."""

import math
import operator
import re
from datetime import datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tilenook.decks.containers.dates import DAY_ZERO, is_date, shown_date

_TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|General|AM/PM|A/P|上午/下午|E[+-]|y+|m+|d+|h+|s+|e+|g+|a{3,}|.',
    re.IGNORECASE | re.DOTALL,
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {"<": operator.lt, "<=": operator.le, "=": operator.eq}
_COMPARISONS |= {">": operator.gt, ">=": operator.ge, "<>": operator.ne}
_PLACES = ("0", "#", "?")
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)

# Excel shows its short date, and the East Asian and Thai ones, in the way of the reader's country.
# The file does not say which that is, so ours is the unambiguous one.
_BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    **dict.fromkeys([5, 6, 37, 38, 41, 42], "#,##0;(#,##0)"),
    **dict.fromkeys([7, 8, 39, 40, 43, 44], "#,##0.00;(#,##0.00)"),
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    48: "##0.0E+0",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    22: "yyyy-mm-dd h:mm",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    **dict.fromkeys([20, 32, 75], "h:mm"),
    **dict.fromkeys([21, 33, 76], "h:mm:ss"),
    **dict.fromkeys(
        [14, *range(27, 32), 34, 35, 36, *range(50, 59), *range(71, 75), 81], "yyyy-mm-dd"
    ),
}


class _Section(NamedTuple):
    """One of a format's parts between semicolons."""

    tokens: list[str]
    condition: tuple[str, float] | None
    date: bool


def built_in_format(number: int) -> str:
    return _BUILT_IN.get(number, "General")


def serial_of(iso: str) -> float:
    """Return Excel's number for a date or a time that a strict workbook has written out."""
    if iso[2:3] == ":":
        moment = datetime.combine(DAY_ZERO, time.fromisoformat(iso))
    else:
        moment = datetime.fromisoformat(iso)
    return (moment.replace(tzinfo=None) - DAY_ZERO) / timedelta(days=1)


def displayed(value: float, pattern: str, from_1904: bool = False) -> str:
    if not math.isfinite(value):
        return str(value)
    section, signed = _choose(_sections(pattern), value)
    if section.date:
        text = shown_date(value, section.tokens, from_1904, _literal)
        return _general(value) if text is None else text.strip()
    text = _number(abs(value), section.tokens).strip()
    # What is rounded to nothing has no sign.
    negative = signed and value < 0 and re.search("[1-9]", text)
    return f"-{text}" if negative else text


@lru_cache(maxsize=256)
def _sections(pattern: str) -> list[_Section]:
    parts: list[list[str]] = [[]]
    for token in _TOKEN.findall(pattern or "General"):
        if token == ";":
            parts.append([])
        else:
            parts[-1].append(token)
    sections = []
    for tokens in parts[:3]:
        if "@" not in tokens:
            test = next(filter(None, map(_CONDITION.fullmatch, tokens)), None)
            condition = (test[1], float(test[2])) if test else None
            sections.append(_Section(tokens, condition, is_date(tokens)))
    return sections


def _choose(sections: list[_Section], value: float) -> tuple[_Section, bool]:
    """Return the section for a value, and whether a minus sign must be put before it."""
    usual = {2: [(">=", 0.0)], 3: [(">", 0.0), ("<", 0.0)]}.get(len(sections), [])
    for at, section in enumerate(sections):
        condition = section.condition or (usual[at] if at < len(usual) else None)
        if condition is None:
            return section, at != 1 or sections[0].condition not in (None, (">=", 0), (">", 0))
        if _COMPARISONS[condition[0]](value, condition[1]):
            return section, not (condition[0] in ("<", "<=") and condition[1] <= 0)
    return _Section(["General"], None, False), True


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token[0] in "[_*":
        return ""
    return token[1:-1] if token[0] == '"' else token.removeprefix("\\")


def _general(value: float) -> str:
    """Excel has room for 11 characters. A long whole number is kept, as it may be a code."""
    size, sign = Decimal(f"{abs(value):.15g}"), "-" * (value < 0)
    if size == size.to_integral() and size < 10**15:
        return f"{sign}{size:.0f}"
    if size < 10**11 and (size >= Decimal("0.0001") or len(f"{size:f}") <= 11):
        decimals = max(9 - max(size.adjusted(), 0), 0)
        return sign + f"{_rounded(size, decimals).normalize():f}"
    return sign + _number(abs(value), [*"0.#####", "E+", *"00"]).replace(".E", "E")


def _rounded(size: Decimal, decimals: int) -> Decimal:
    return _ROUNDING.quantize(size, Decimal(1).scaleb(-decimals))


def _number(value: float, tokens: list[str]) -> str:
    if not any(token in _PLACES for token in tokens):
        return "".join(_general(value) if t.lower() == "general" else _literal(t) for t in tokens)
    # A sheet keeps 15 digits, which hides the binary noise in 0.1 + 0.2.
    size = Decimal(f"{value:.15g}").scaleb(2 * tokens.count("%"))
    shape = "".join(
        token if len(token) == 1 else "E" if token[0] in "Ee" else " " for token in tokens
    )
    if fraction := re.search(r"([0#?]+)/([1-9]\d*|[0#?]+)", shape):
        return _fraction(size, tokens, fraction)
    if (at := shape.find("E")) > 0 and tokens[at][1:] in ("+", "-"):
        return _scientific(size, tokens[:at], tokens[at], tokens[at + 1 :])
    # Each comma after the last digit divides by a thousand.
    commas = re.search(r"[0#?](,+)(?![0#?,])", shape)
    return _decimal(size.scaleb(-3 * len(commas[1])) if commas else size, tokens)


def _decimal(size: Decimal, tokens: list[str]) -> str:
    point = tokens.index(".") if "." in tokens else len(tokens)
    after = tokens[point + 1 :]
    places = sum(token in _PLACES for token in after)
    whole, _, decimals = f"{_rounded(size, places):f}".partition(".")
    digits = iter(decimals.rstrip("0"))
    parts = [
        next(digits, "0" * (token == "0")) if token in _PLACES else _literal(token)
        for token in after
        if token != ","
    ]
    return _whole(whole.lstrip("0"), tokens[:point]) + "." * (point < len(tokens)) + "".join(parts)


def _whole(digits: str, tokens: list[str]) -> str:
    """Fill the places from the right, as in 000-0000. The first takes all that are left."""
    places = [at for at, token in enumerate(tokens) if token in _PLACES]
    if not places:
        return "".join(map(_literal, tokens)) + digits
    grouped = "," in tokens[places[0] : places[-1]]
    parts, written = [], 0
    for at in reversed(range(len(tokens))):
        if tokens[at] in _PLACES:
            cut = 0 if at == places[0] else -1
            digits, taken = digits[:cut], digits[cut:] or "0" * (tokens[at] == "0")
            for digit in reversed(taken):
                parts.append(digit + "," * (grouped and written > 0 and written % 3 == 0))
                written += 1
        elif tokens[at] != ",":
            parts.append(_literal(tokens[at]))
    return "".join(reversed(parts))


def _scientific(size: Decimal, before: list[str], mark: str, after: list[str]) -> str:
    point = before.index(".") if "." in before else len(before)
    step = max(sum(token in _PLACES for token in before[:point]), 1)
    power = size.adjusted() // step * step if size else 0
    if _rounded(size.scaleb(-power), sum(t in _PLACES for t in before[point:])) >= 10**step:
        power += step
    sign = "-" if power < 0 else mark[1].strip("-")
    return _decimal(size.scaleb(-power), before) + mark[0] + sign + _whole(str(abs(power)), after)


def _fraction(size: Decimal, tokens: list[str], found: re.Match[str]) -> str:
    before, after = tokens[: found.start()], "".join(map(_literal, tokens[found.end() :]))
    if found[2][0] in _PLACES:
        top, bottom = Fraction(size).limit_denominator(10 ** len(found[2]) - 1).as_integer_ratio()
    else:
        bottom = int(found[2])
        top = int(_rounded(size * bottom, 0))
    if not any(token in _PLACES for token in before):
        return f"{_whole('', before)}{top}/{bottom}{after}"
    whole, top = divmod(top, bottom)
    if top == 0:
        return _whole(str(whole), before).rstrip() + after
    return f"{_whole(str(whole or ''), before)}{top}/{bottom}{after}"
