"""Decodes text files, such as boards, in which only the ASCII characters matter."""


def plain_text(data: bytes) -> str:
    """Decode a file however an editor has saved it."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace")
    try:
        return data.replace(b"\0", b"").decode("utf-8-sig").rstrip("\x1a")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
