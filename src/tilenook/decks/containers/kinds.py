"""Tells by its content what kind of file has come, and names one that is not a list."""

import re
from typing import Literal

from tilenook.core.words import Message
from tilenook.decks.errors import ListError

_SIGNATURES = {
    rb"%PDF-": Message("This is a PDF document"),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*": Message("This is a picture"),
    rb"\xd0\xcf\x11\xe0": Message("This is an old or password-protected Office file"),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY": Message("This is a compressed archive"),
    rb"ID3[\0-\4]|OggS\0|RIFF....WAVE|\0\0\0.ftyp": Message("This is a sound, film or photo"),
    rb"SQLite format 3": Message("This is a database"),
    rb"\{\\rtf": Message("This is a rich text document"),
    rb"(\xef\xbb\xbf)?<\?xml (?!.*<html)": Message("This is an XML document"),
}

_SAMPLE = 100_000
# A list may be about tags, so one tag is not enough: another must follow it at once.
_HTML = re.compile(
    r"Version:[\d.]+\s+StartHTML:|\s*+(?:<\?xml [^<>]*+>\s*+|<!--[^<>]*+>\s*+)*+"
    r"<(?:!doctype html|html|head|body|meta|table|[uod]l|google-sheets-html-origin)\b[^<>]*+>\s*+<",
    re.IGNORECASE,
)
_HTML_PARAGRAPHS = re.compile(r"\s*+<(p|div|h\d)\b[^\t]*</(?:p|div|table|[uod]l)>\s*+\Z")
_STRING = r'"(?:[^"\\\n]|\\.)*+"'
_JSON = re.compile(
    rf"(?:\s|//.*+)*+(?:(?:\[\s*+)*+\{{\s*+{_STRING}\s*+:|(?:\[\s*+){{2,}}+[\"\d]"
    rf"|\[\s*+{_STRING}\s*+,\s*+\"|(?:\[\s*+\]|\{{\s*+\}})\s*+\Z)"
)
_TABLE_RULE = re.compile(r"^(?=.*\|)[ >]*+\|?(?: *+:?-++:? *+(?:\||\r?$))++ *+\r?$", re.MULTILINE)
_BULLET = r" *+(?:[-*+]|\d{1,9}[.)]) ++"
_EMPHASIS = re.compile(
    rf"^(?:{_BULLET}(?:([*_`])\1?+[^\s*_`][^*_`\n]*+\1|\[[^\[\]\n]++\][( ])"
    r"|[^*\n]*+(?<!\w)\*\*[^\s*][^*\n]*+\*\*)",
    re.MULTILINE,
)
_HEADING = re.compile(rf"^#{{1,6}} ++\S.*+\n(?:\r?\n|{_BULLET})", re.MULTILINE)
# A glossary's heading, with a meaning of one line.
_ENTRY = re.compile(r"^#{1,6} ++\S.*+\n[^#].*+\s*+(?=#|\Z)", re.MULTILINE)
_FENCE = re.compile(r"\s*+```\w*+ *+\r?\n")
FRONT_MATTER = re.compile(r"---\r?\n\w++:.*+\n(?:.*+\n){0,50}?(?:---|\.\.\.)\r?\n")
_HTML_LIST = re.compile(r"^[ \t]*+<(?:table|[uod]l)\b[^<>]*+>\s*+<(?:t[rhb]|li|dt|c[ao])", re.M)
_ATTRIBUTE = re.compile(r'(?<=\w)="[^"\n]++"')
_EXPORT = re.compile(r'^(?:#(?:separator|html|columns):|"[^"\n]*+"[,;]|.*(?:[,;]"|\t"<))', re.M)


def not_a_list(what_it_is: Message) -> ListError:
    """`what_it_is` is a whole clause, such as "This is a picture"."""
    return ListError(
        Message(
            "{what_it_is}; paste the list, or save it as text, CSV, .xlsx, .ods or .docx.",
            what_it_is=what_it_is,
        )
    )


def refuse_other_kinds(data: bytes) -> None:
    for signature, kind in _SIGNATURES.items():
        if re.match(signature, data[:1000], re.DOTALL):
            raise not_a_list(kind)


def unfenced(text: str) -> str:
    """Drop a code fence around the whole text, as a chat gives it. Lines keep their numbers."""
    opening, body = _FENCE.match(text), text.rstrip()
    if opening and body.endswith("\n```") and body.count("```") == 2:
        return "\n" * opening[0].count("\n") + body[opening.end() : -3]
    return text


def text_format(text: str) -> Literal["text", "markdown", "json", "html"]:
    top = text[:_SAMPLE]
    if _JSON.match(top):
        return "json"
    if _HTML.match(top) or (_HTML_PARAGRAPHS.match(text) and not re.search('>"?[,;|]', top)):
        return "html"
    return "markdown" if _is_markdown(top) else "text"


def _is_markdown(top: str) -> bool:
    """Bullets and numbers alone are not Markdown: people type them in any list."""
    if _TABLE_RULE.search(top) or FRONT_MATTER.match(top):
        return True
    lines = [line for line in map(str.strip, top.split("\n")) if line]
    if _EXPORT.search(_ATTRIBUTE.sub("", top)) or sum("\t" in line for line in lines) * 2 > len(
        lines
    ):
        return False
    entries = len(_ENTRY.findall(top))
    marked = len(_EMPHASIS.findall(top)) + (entries if entries > 2 else 0)
    return marked * 4 >= max(len(lines), 1) or bool(_HEADING.search(top) or _HTML_LIST.search(top))
