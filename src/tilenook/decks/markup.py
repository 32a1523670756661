"""What the readers share in turning marked-up text into plain text."""

import re

_RAISED_AND_LOWERED = {
    "super": str.maketrans("0123456789+-−=()ni ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ "),
    "sub": str.maketrans("0123456789+-−=()nx ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ "),
}
_LONG_REFERENCE = re.compile(r"&#(?=\d{9})")


def scripted(text: str, script: str) -> str:
    """Write a "super" or "sub" script in Unicode's own characters, or 10² would become 102.

    The text stays as it is unless there is such a character for all of it.
    """
    table = _RAISED_AND_LOWERED.get(script)
    if table is None or not all(ord(character) in table for character in text):
        return text
    return text.translate(table)


def escape_long_references(html: str) -> str:
    """Make text of "&#" before a long number, since `html.unescape` raises on a huge one."""
    return _LONG_REFERENCE.sub("&amp;#", html)
