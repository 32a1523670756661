"""Reads an equation in Office Math or MathML. Word's file and its paste hold the same elements."""

import re
from dataclasses import dataclass, field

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
from tilenook.decks.limits import MOST_DEPTH, Budget, too_deep

# MathML's elements, as Office's with the names of their parts.
_MATHML = {
    "mfrac": "f num den",
    "mroot": "rad e deg",
    "msup": "ssup e sup",
    "mover": "limupp e lim",
    **dict.fromkeys(["msub", "munder"], "ssub e sub"),
    **dict.fromkeys(["msubsup", "munderover"], "ssubsup e sub sup"),
}
_TWO_DIMENSIONAL = {"m", "eqarr", "groupchr", "mtable", "mmultiscripts", "menclose"}
_UNSEEN = {"annotation", "annotation-xml", "mphantom", "del"}
_SETTINGS = {"chr", "begchr", "sepchr", "endchr", "type", "pos"}
# The signs for "times" and "of" that are not drawn, and the space of no width.
_INVISIBLE = str.maketrans({"\u2061": " ", "\u2062": "", "\u2063": "", "\u200b": ""})


@dataclass
class _Element:
    name: str
    given: dict[str, str]
    parts: list[tuple[str, Pieces]] = field(default_factory=list)


class Equation:
    """Is told of the elements in an equation, from its own start to its own end."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self.open: list[_Element] = []

    def start(self, name: str, given: dict[str, str]) -> None:
        if (name := name.lower()) in _SETTINGS and len(self.open) > 1:
            owners = (one for one in self.open[-2::-1] if one.name not in ("span", "i"))
            next(owners).given[name] = given.get("val", "")
        self.open.append(_Element(name, given))
        if len(self.open) > MOST_DEPTH:
            raise too_deep()

    def text(self, text: str) -> None:
        self.open[-1].parts.append(("", [Piece(text.translate(_INVISIBLE))]))

    def end(self) -> Pieces:
        """Return the equation once it is whole."""
        element = self.open.pop()
        pieces = _written(element)
        self._budget.visit(1 + len(pieces) // 4 + sum(len(piece.text) for piece in pieces) // 200)
        if not self.open:
            return pieces
        if element.name in ("span", "i", "b"):
            self.open[-1].parts += element.parts
        else:
            self.open[-1].parts.append((element.name, pieces))
        return []


def _written(element: _Element) -> Pieces:
    name, given, parts = element.name, element.given, element.parts
    children = [pieces for child, pieces in parts if child]
    named = dict(parts)
    if name in _MATHML:
        name, *names = _MATHML[name].split()
        named = dict(zip(names, children, strict=False))
    base, below, above = (named.get(part, []) for part in ("e", "sub", "sup"))
    everything = [piece for _, pieces in parts for piece in pieces]
    match name:
        case "f" if given.get("type") != "noBar" and not re.fullmatch(
            r"0[a-z]*", given.get("linethickness", "")
        ):
            return fraction(named.get("num", []), named.get("den", []))
        case "rad":
            return root(named.get("deg", []), base)
        case "msqrt":
            return root([], everything)
        case "ssup" | "ssub" | "ssubsup":
            return with_scripts(base, below, above)
        case "spre":
            return moved(above, "^") + moved(below, "_") + base
        case "limlow":
            return with_scripts(base, named.get("lim", []), [])
        case "nary":
            return [*with_scripts([Piece(given.get("chr", "∫"))], below, above), Piece(" "), *base]
        case "func":
            inside = joined(base)
            if not re.fullmatch(r"\([^()]*\)", inside):
                inside = f" {inside}" if inside.isalnum() else f"({inside})"
            return [*named.get("fname", []), Piece(inside)]
        case "d" | "mfenced":
            inside = given.get("sepchr", "|" if name == "d" else ",").join(
                joined(pieces) for child, pieces in parts if child not in ("", "dpr")
            )
            opening = given.get("begchr", given.get("open", "("))
            return [Piece(opening + inside + given.get("endchr", given.get("close", ")")))]
        case "acc" | "bar" | "limupp":
            accent = {
                "acc": given.get("chr", "^"),
                "bar": "¯" if given.get("pos") == "top" else "\u0332",
            }
            return accented(base, accent.get(name) or joined(named.get("lim", [])))
    if name == "f" or name in _TWO_DIMENSIONAL:
        return [Piece(LOST)]
    return [] if name in _UNSEEN else everything
