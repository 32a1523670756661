"""What the readers share in turning marked-up text into plain text."""

import re
from html import unescape

from tilenook.decks.formulas import DEEPEST, LOST, Piece, joined

SCRIPTS = dict.fromkeys(["sup", "super", "superscript"], "^") | {"sub": "_", "subscript": "_"}
# What these fonts draw for each code. Word turns a typed --> or :) into a letter of Wingdings.
_SYMBOL = (
    " !∀#∃%&∋()*+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
    "‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"
    "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…\0\0↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓⋄〈\0\0\0∑\0\0\0\0\0\0\0\0\0\0\0〉∫"
)
_FONTS = {
    "symbol": dict(zip([*range(32, 127), *range(160, 243)], _SYMBOL, strict=True)),
    "wingdings": dict(zip("àèßçóJLüû".encode("latin-1"), "→→←←↔☺☹✓✗", strict=True)),
}
_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*+)([^<>]*+)>")
_LOOK = re.compile(
    r"vertical-align:\s*(super|sub)|(?:font-family:|face=)(?:&quot;|\W)*(\w+)(?! \w)\b"
)
_RUBY_TEXT = re.compile(r"<(r[tp])\b[^<>]*+>[^<]*+(?:</\1>)?", re.IGNORECASE)
_LONG_REFERENCE = re.compile(r"&#(?=\d{9})")


def in_font(text: str, font: str) -> str:
    """Return what `font` draws: a "p" in Symbol is π. Word may store the codes from U+F000 on."""
    if (signs := _FONTS.get(font.strip("'\" ").lower())) is None:
        return text
    # What is left of Wingdings is ornament.
    unknown = LOST if signs is _FONTS["symbol"] else " "
    return re.sub(
        "[!-~¡-ÿ\uf020-\uf0ff]",
        lambda code: signs.get(ord(code[0]) & 0xFF, unknown).replace("\0", LOST),
        text,
    )


def without_tags(html: str) -> str:
    """Return the text of a fragment, such as an Anki field, keeping what its scripts mean."""
    pieces: list[Piece] = []
    # The open tags that change the script or the font, each with both.
    looks = [("", "", "")]
    parts = iter([*_TAG.split(_RUBY_TEXT.sub("", html)), "", "", ""])
    for text, closing, tag, attributes in zip(parts, parts, parts, parts, strict=True):
        opened, script, font = looks[-1]
        if len(script) > DEEPEST:
            return LOST
        if text:
            pieces.append(Piece(in_font(unescape(escape_long_references(text)), font), script))
        if closing and tag.lower() == opened:
            looks.pop()
        elif not closing and (tag := tag.lower()) in ("sup", "sub", "span", "font"):
            found = _LOOK.findall(attributes)
            step = SCRIPTS.get(tag) or "".join(SCRIPTS.get(place, "") for place, _ in found)
            looks.append((tag, script + step, "".join(name for _, name in found) or font))
        elif tag in ("mfrac", "msqrt", "mroot", "msup", "msub", "msubsup", "mtable"):
            pieces.append(Piece(LOST))
    return joined(pieces)


def escape_long_references(html: str) -> str:
    """Make text of "&#" before a long number, since `html.unescape` raises on a huge one."""
    return _LONG_REFERENCE.sub("&amp;#", html)
