"""Opens the zip archive that holds a workbook, a document or an Anki package."""

import zlib
from io import BytesIO
from typing import Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from tilenook.core.words import Message
from tilenook.decks.containers.kinds import not_a_list
from tilenook.decks.errors import ListError
from tilenook.decks.wire import MOST_UNPACKED_BYTES

Kind = Literal["xlsx", "ods", "docx", "apkg"]

_MOST_MEMBERS = 100_000
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OverflowError)
_KINDS: dict[str, Kind | Message] = {
    "xl/workbook.xml": "xlsx",
    "word/document": "docx",
    "collection.anki": "apkg",
    "ppt/": Message("This is a PowerPoint presentation"),
    "xl/workbook.bin": Message("This is a binary Excel workbook"),
    "index/": Message("This is a Numbers or Pages document"),
}


def damaged() -> ListError:
    return ListError(Message("This file is damaged, and cannot be read."))


def too_large_unpacked() -> ListError:
    most = MOST_UNPACKED_BYTES // 1_000_000
    return ListError(Message("The file unpacks to more than the limit of {most} MB.", most=most))


class Archive:
    """Members are named in lower case and with forward slashes, as programs differ in both."""

    def __init__(self, data: bytes) -> None:
        # Each entry of the directory begins so. Opening the archive would read them all.
        if data.count(b"PK\1\2") > _MOST_MEMBERS:
            raise ListError(
                Message(
                    "The file holds more than the limit of {most, number} files.",
                    most=_MOST_MEMBERS,
                )
            )
        try:
            self._zip = ZipFile(BytesIO(data))
        except _ZIP_ERRORS:
            raise damaged() from None
        self.members = {
            member.filename.replace("\\", "/").lower(): member for member in self._zip.infolist()
        }
        self._unpacked = 0

    def kind(self) -> Kind:
        """Raises a ListError that names any other kind."""
        for start, kind in _KINDS.items():
            if any(name.startswith(start) for name in self.members):
                if isinstance(kind, Message):
                    raise not_a_list(kind)
                return kind
        if "content.xml" not in self.members:
            raise not_a_list(Message("This is a zip archive"))
        manifest = "meta-inf/manifest.xml"
        if manifest in self.members and b"encryption-data" in self.read(manifest):
            raise not_a_list(Message("This is a password-protected OpenDocument file"))
        if "mimetype" in self.members and b"spreadsheet" not in self.read("mimetype"):
            raise not_a_list(Message("This is an OpenDocument text or presentation"))
        return "ods"

    def read(self, name: str) -> bytes:
        try:
            member = self.members[name]
            self._unpacked += member.file_size
            if self._unpacked > MOST_UNPACKED_BYTES:
                raise too_large_unpacked()
            # Other methods unpack without a bound, and none of these formats uses them.
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise damaged()
            with self._zip.open(member) as file:
                # With no size given, all is unpacked before the stated size is looked at.
                return file.read(member.file_size + 1)
        except ListError:
            raise
        except _ZIP_ERRORS:
            raise damaged() from None
