"""Tells by its content what kind of file has come, to name one that is not a list."""

import re

from tilenook.decks.errors import ListError

_SIGNATURES = {
    rb"%PDF-": "a PDF document",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*": "a picture",
    rb"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY": "a compressed archive",
    rb"ID3[\0-\4]|OggS\0|RIFF....WAVE|\0\0\0.ftyp": "a sound, film or photo",
    rb"SQLite format 3": "a database",
    rb"\{\\rtf": "a rich text document",
    rb"(?i:(\xef\xbb\xbf)?\s*<(!doctype html[^>]*|html[^>]*)>\s*<)": "a web page",
    rb"(\xef\xbb\xbf)?<\?xml ": "an XML document",
    rb"(\xef\xbb\xbf)?\s*(\[\s*)?(\{\s*\"[^\"\n]*\"\s*:|\[\s*\[\s*\")": "a JSON file",
}

_ARCHIVE_MEMBERS = {
    "word/": "a Word document",
    "ppt/": "a PowerPoint presentation",
    "xl/workbook.bin": "a binary Excel workbook",
    "collection.anki": "an Anki package; export the notes from Anki as plain text",
    "content.xml": "an OpenDocument file",
    "Index/": "a Numbers or Pages document",
}


def not_a_list(kind: str) -> ListError:
    return ListError(f"This is {kind}; tilenook reads lists saved as text, CSV or .xlsx.")


def refuse_other_kinds(data: bytes) -> None:
    for signature, kind in _SIGNATURES.items():
        if re.match(signature, data[:1000], re.DOTALL):
            raise not_a_list(kind)


def archive_kind(names: list[str]) -> str:
    for start, kind in _ARCHIVE_MEMBERS.items():
        if any(name.startswith(start) for name in names):
            return kind
    return "a zip archive"
