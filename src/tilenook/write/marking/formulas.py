"""Numbers and formulas, whose signs and brackets all count."""

import re
from unicodedata import normalize

from tilenook.write.marking.languages import (
    DECIMAL_COMMA,
    DECIMAL_POINT_REGIONS,
    base_language,
    words,
)

FUNCTIONS = words("sin cos tan cot sec csc sinh cosh tanh arcsin arccos arctan log ln exp lim sqrt")
_ELEMENT = (
    "A[cglmrstu]|B[aehikr]?|C[adeflmnorsu]?|D[bsy]|E[rsu]|F[elmr]?|G[ade]|H[efgos]?|I[nr]?|Kr?"
    "|L[airuv]|M[cdgnot]|N[abdehiop]?|O[gs]?|P[abdmortu]?|R[abefghnu]|S[bcegimnr]?|T[abcehilms]"
    "|U|V|W|Xe|Yb?|Z[nr]"
)
_CHEMICAL = re.compile(rf"[\d(\[]*(?:{_ELEMENT})(?:{_ELEMENT}|[\d()\[\]^+-])*")
# Three letters make a word, or one of a script that mathematics does not use.
_WORD = re.compile(r"[^\W\d_]{3,}|[^\W\d_\x00-\u04ff]")
_SYMBOLIC = re.compile(r"[\d+*<>√∫∑]|^-?[a-zA-Z](?:!|'*\(.*\)| ?- ?[a-z])$|^-[x-z]$|^\|.+\|$")
_EQUATION = re.compile(r"[\w)] ?(?:[=^×÷≤≥≠]|\*(?= ?[\w(]))")

_RAISED = re.compile("[⁰¹²³⁴-⁾ⁿⁱˣʸᵃᵇᵏᵐᵗ]+")
_LOWERED_BASE = re.compile(r"(?<=[0-9])(?=[₀-₉])")
_BEFORE_FRACTION = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
_SIGNS = str.maketrans(
    {"×": "*", "·": "*", "⋅": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "→": "->"}
    | {"√": "sqrt", "π": "pi", "±": "+/-", "′": "'", "{": "(", "}": ")"}
)
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=\d) ?x ?(?=\d)", "*"),
        (r"(?<=\d)(?:, ?| )(?=\d)", ","),
        (r" |\.$", ""),
        (r"\*\*", "^"),
        (r"(\^|sqrt)\((-?\d+|-?[^\W\d]|\d*[+-])\)(?!\d)", r"\1\2"),
        # An index, an ion's charge and a square metre are often typed on the line.
        (r"(?<=[^\W\d])_|\^(?=\d?[+-]$)(?<=[^\d]\^)|\^(?=[+-]$)", ""),
        (r"(?:(?<=m)|(?<=/s))\^(?=[23]\b)", ""),
    )
]


def is_chemical(text: str) -> bool:
    return _CHEMICAL.fullmatch(text) is not None


def has_words(text: str) -> bool:
    return any(word not in FUNCTIONS and not is_chemical(word) for word in _WORD.findall(text))


def is_formula(text: str) -> bool:
    return bool(_EQUATION.search(text) or (_SYMBOLIC.search(text) and not has_words(text)))


def on_the_line(text: str) -> str:
    """Write powers and mixed numbers so that Unicode's folding cannot turn 2³ into 23."""

    def power(found: re.Match[str]) -> str:
        raised = normalize("NFKC", found[0])
        return f"^({raised})" if re.search(r".[+−].", raised) else f"^{raised}"

    return _RAISED.sub(power, _BEFORE_FRACTION.sub(" ", _LOWERED_BASE.sub("_", text)))


def plain_numbers(text: str, tag: str) -> str:
    """Write each number with a decimal point, and with nothing between its thousands."""
    has_comma = base_language(tag) in DECIMAL_COMMA and tag.lower() not in DECIMAL_POINT_REGIONS
    between = "[. '٬]" if has_comma else "[, '٬]"
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text).replace("٫", ".")
    text = re.sub(
        rf"(?<![\d.,])[1-9]\d{{0,2}}(?:(?:,\d\d)+(?=,))?(?:{between}\d{{3}})+(?![\d/])",
        lambda number: re.sub(r"\D", "", number[0]),
        text,
    )
    if has_comma:
        text = re.sub(r"(?<![\d,])(\d+),(\d+)(?!,?\d)", r"\1.\2", text)
    return re.sub(r"(?<![\w.)])(?=\.\d)", "0", text)


def formula_key(text: str) -> str:
    """One spelling for all the ways to type a formula."""
    text = text.translate(_SIGNS)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text
