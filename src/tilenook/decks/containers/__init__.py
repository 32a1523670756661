"""Opens each kind of file into blocks. A kind's library is imported only when it is needed."""

from tilenook.core.words import Message
from tilenook.decks.blocks import Document, Table, Text
from tilenook.decks.kinds import refuse_other_kinds
from tilenook.decks.messages import Settings


def open_file(data: bytes, asked: Settings) -> Document | None:
    """Return None for bytes that should be decoded and given to `open_text`. Raises ListError."""
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        from tilenook.decks.workbook import read_workbook

        notes: list[Message] = []
        sheet = read_workbook(data, asked, notes)
        return Document([Table(sheet.rows)], sheet.settings, list(sheet.sheets), notes)
    refuse_other_kinds(data)
    return None


def open_text(text: str, asked: Settings) -> Document:
    """Open a paste or a decoded file as the format that is asked for, or that it looks like."""
    return Document([Text(text)])
