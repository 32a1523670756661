"""Tells by its content what kind of file has come, to name one that is not a list."""

import re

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
    rb"(?i:(\xef\xbb\xbf)?\s*<(!doctype html[^>]*|html[^>]*)>\s*<)": Message("This is a web page"),
    rb"(\xef\xbb\xbf)?<\?xml ": Message("This is an XML document"),
    rb"(\xef\xbb\xbf)?\s*(\[\s*)?(\{\s*\"[^\"\n]*\"\s*:|\[\s*\[\s*\")": Message(
        "This is a JSON file"
    ),
}

_ARCHIVE_MEMBERS = {
    "word/": Message("This is a Word document"),
    "ppt/": Message("This is a PowerPoint presentation"),
    "xl/workbook.bin": Message("This is a binary Excel workbook"),
    "collection.anki": Message("This is an Anki package; export the notes from Anki as plain text"),
    "content.xml": Message("This is an OpenDocument file"),
    "Index/": Message("This is a Numbers or Pages document"),
}


def not_a_list(what_it_is: Message) -> ListError:
    """`what_it_is` is a whole clause, such as "This is a picture"."""
    return ListError(
        Message(
            "{what_it_is}; tilenook reads lists saved as text, CSV or .xlsx.", what_it_is=what_it_is
        )
    )


def refuse_other_kinds(data: bytes) -> None:
    for signature, kind in _SIGNATURES.items():
        if re.match(signature, data[:1000], re.DOTALL):
            raise not_a_list(kind)


def archive_kind(names: list[str]) -> Message:
    for start, kind in _ARCHIVE_MEMBERS.items():
        if any(name.startswith(start) for name in names):
            return kind
    return Message("This is a zip archive")
