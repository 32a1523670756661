"""Writes the simple TeX and chemistry in a text as plain text."""

import re
from collections.abc import Iterable
from html.entities import html5
from unicodedata import normalize

from tilenook.decks.formulas import (
    LOST,
    Piece,
    Pieces,
    accented,
    fraction,
    joined,
    moved,
    root,
    with_scripts,
)
from tilenook.decks.limits import Budget

# Dollars count only if they hug the formula, unlike those of "$5 or $10" and "$HOME/$USER".
TEX = re.compile(
    r"(?<![\\$A-Za-z0-9])\$(?![\s,;/])((?:[^$\\\n]|\\.){1,1000}+)(?<![\s,;/(-])\$(?![$A-Za-z0-9{(])"
    r"|\$\$([^$]{1,1000}+)\$\$"
    r"|\\\(((?:[^\\]|\\[^()]){1,1000}+)\\\)|\\\[((?:[^\\]|\\[^\[\]]){1,1000}+)\\\]"
    r"|\[(?:\$\$?|latex)\]((?:[^\[]|\[(?![/$]|latex)){1,1000}+)\[/(?:\$\$?|latex)\]"
    r"|(\\ce\{(?:[^{}]|\{[^{}]{0,99}+\}){1,1000}+\})"
)
_MOST_CHARACTERS = 500_000
_TOKEN = re.compile(r"\\[A-Za-z]++|\\.|\s++|.", re.DOTALL)
_CHEMISTRY = re.compile(r"\\ce *+\{((?:[^{}]|\{[^{}]*+\})*+)\}")
_CHEMISTRY_AS_TEX = {
    r"(?:->|<-|<=>)\[": LOST,
    "<=>": "⇌",
    "<->": "↔",
    "->": "→",
    "<-": "←",
    r"\^(\d*+[+-]|\d++)": r"^{\1}",
    r"(?<=[A-Za-z)\]])_?(\d++)": r"_{\1}",
    r"(?<=[A-Za-z)\]}])([+-])(?=$|[\s)]|\([a-z]+\))": r"^{\1}",
    r"\*": "·",
}
_FUNCTION = re.compile(
    r"(?:arc)?(?:sin|cos|tan|cot|sec|csc)h?|l[ng]|log|exp|lim|m(?:in|ax|od)|de[tg]|gcd|Pr"
)
_STYLE = re.compile(r"text(?:rm|bf|it)?|math(?:rm|bf|it|sf)|mbox|operatorname|boldsymbol|pu")
_SILENT = re.compile(r"left|right|[bB]igg?[lr]?|(?:display|text)style|limits|rm|it|bf|!")
_ACCENTS = {"bar": "¯", "overline": "¯", "hat": "^", "tilde": "~", "vec": "→", "dot": "˙"}
_ACCENTS |= {
    "ddot": "¨",
    "acute": "\u0301",
    "grave": "\u0300",
    "check": "\u030c",
    "breve": "\u0306",
}
# HTML names most signs as TeX does. These are the others.
_SIGNS = {"cdot": "·", "circ": "∘", "infty": "∞", "to": "→", "neq": "≠", "partial": "∂"}
_SIGNS |= {"ldots": "…", "cdots": "…", "dots": "…", "degree": "°", "neg": "¬", "lnot": "¬"}
_SIGNS |= {"land": "∧", "lor": "∨", "exists": "∃", "implies": "⇒", "|": "‖"}
_SIGNS |= dict.fromkeys([*",;: ", "quad", "qquad"], " ") | {sign: sign for sign in "%$&#_{}"}


def check_amount(texts: Iterable[str]) -> None:
    """Raise ListError if the texts hold more TeX than can be read quickly."""
    budget = Budget(_MOST_CHARACTERS)
    for text in texts:
        if "$" in text or "\\" in text:
            for found in TEX.finditer(text):
                budget.visit(len(found[0]))


def without_tex(text: str) -> str:
    return TEX.sub(written, text) if "$" in text or "\\" in text else text


def written(found: re.Match[str]) -> str:
    """Write a match of TEX."""
    source = found[found.lastindex or 0]
    if not any(map(str.isalnum, source)):
        return found[0]
    tokens = _TOKEN.findall(_CHEMISTRY.sub(_chemistry, source))[::-1]
    try:
        return " ".join(joined(_group(tokens, "")).split())
    except (IndexError, RecursionError):
        return LOST


def _chemistry(found: re.Match[str]) -> str:
    source = found[1]
    for pattern, tex in _CHEMISTRY_AS_TEX.items():
        source = re.sub(pattern, tex, source)
    return f"{{{source}}}"


def _group(tokens: list[str], end: str) -> Pieces:
    """Take tokens, which are stored last first. Raises IndexError if `end` never comes."""
    pieces: Pieces = []
    while (tokens or end) and (token := tokens.pop()) != end:
        pieces += _item(token, tokens)
    return pieces


def _argument(tokens: list[str]) -> Pieces:
    token = tokens.pop()
    return _item(tokens.pop() if token.isspace() else token, tokens, alone=True)


def _item(token: str, tokens: list[str], alone: bool = False) -> Pieces:
    if token == "{":
        inside = _group(tokens, "}")
        if alone or tokens[-1:] != ["^"]:
            return inside
        tokens.pop()
        return with_scripts(inside, [], _argument(tokens))
    if token in ("^", "_"):
        return moved(_argument(tokens), token)
    if not token.startswith("\\"):
        return [Piece({"~": " ", "$": "", "&": LOST, "}": LOST}.get(token, token))]
    name = token[1:]
    if name in ("frac", "dfrac", "tfrac"):
        return fraction(_argument(tokens), _argument(tokens))
    if name == "sqrt":
        degree = _group(tokens, "]")[1:] if tokens[-1] == "[" else []
        return root(degree, _argument(tokens))
    if name in _ACCENTS:
        return accented(_argument(tokens), _ACCENTS[name])
    if name == "not":
        return [Piece(normalize("NFC", joined(_argument(tokens)) + "\u0338"))]
    if name == "mathbb":
        return [Piece(html5.get(f"{joined(_argument(tokens))}opf;", LOST))]
    if _STYLE.fullmatch(name):
        return _argument(tokens)
    if _SILENT.fullmatch(name):
        if tokens[-1:] == ["."]:
            tokens.pop()
        return []
    if _FUNCTION.fullmatch(name):
        return [Piece(name if tokens[-1:] in (["("], ["^"], ["_"], ["\\left"]) else f"{name} ")]
    sign = _SIGNS.get(name) or html5.get(f"{name};", LOST)
    # The space in "\pi r" only ends the name.
    if sign.isalpha() and not alone and tokens[-1:] == [" "] and "".join(tokens[-2:-1]).isalnum():
        tokens.pop()
    return [Piece(sign)]
