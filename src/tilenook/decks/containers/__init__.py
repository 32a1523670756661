"""Opens each kind of file into blocks. A kind's module is imported only when it is needed."""

from tilenook.decks.blocks import Document, Text
from tilenook.decks.containers.kinds import refuse_other_kinds, text_format, unfenced
from tilenook.decks.wire import MOST_ARCHIVE_BYTES, MOST_BYTES, Settings


def most_bytes(source: bytes | str) -> int:
    return MOST_ARCHIVE_BYTES if isinstance(source, bytes) and _is_zip(source) else MOST_BYTES


def _is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6"))


def open_file(data: bytes, asked: Settings) -> Document | None:
    """Return None for bytes that should be decoded and given to `open_text`. Raises ListError."""
    if not _is_zip(data):
        refuse_other_kinds(data)
        return None
    from tilenook.decks.containers.archive import Archive

    archive = Archive(data)
    match archive.kind():
        case "xlsx":
            from tilenook.decks.containers.xlsx import read_xlsx

            return read_xlsx(archive, asked.get("sheet"))
        case "ods":
            from tilenook.decks.containers.ods import read_ods

            return read_ods(archive, asked.get("sheet"))
        case "docx":
            from tilenook.decks.containers.docx import read_docx

            return read_docx(archive)
        case "apkg":
            from tilenook.decks.containers.apkg import read_apkg

            return read_apkg(archive)


def open_text(text: str, asked: Settings) -> Document:
    """Open a paste or a decoded file as the format that is asked for, or that it looks like."""
    text = unfenced(text)
    match asked.get("format") or text_format(text):
        case "markdown":
            from tilenook.decks.containers.markdown import read_markdown

            return Document(read_markdown(text), {"format": "markdown"})
        case "html":
            from tilenook.decks.containers.html import read_html

            return Document(read_html(text), {"format": "html"})
        case "json":
            from tilenook.decks.containers.json import read_json

            return Document(read_json(text), {"format": "json"})
        case "text":
            return Document([Text(text)])
