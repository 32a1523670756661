"""Packs JSON into a link's fragment, and unpacks it."""

import base64
import json
import zlib

from tilenook.core.errors import MalformedError
from tilenook.core.json_input import parse_json
from tilenook.core.words import Message

# Chat programs and mail cut longer addresses.
LONGEST_LINK = 16_000
_LONGEST_READ = 2_000_000
_MOST_UNPACKED = 10_000_000


def to_fragment(value: object) -> str | None:
    """Return the value as deflated JSON in URL-safe base64, or None if that is too long."""
    data = json.dumps(value, separators=(",", ":")).encode()
    text = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    return text if len(text) <= LONGEST_LINK and len(data) <= _MOST_UNPACKED else None


def from_fragment(text: str) -> object:
    """Undo `to_fragment`, in bounded memory. The stream's checksum catches an altered link."""
    if len(text) > _LONGEST_READ:
        raise MalformedError(Message("This link is too long to be one of ours."))
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(f"{text}=="), _MOST_UNPACKED)
    except (ValueError, zlib.error):
        raise MalformedError(Message("This link is damaged: it was cut off or altered.")) from None
    if inflater.unconsumed_tail:
        raise MalformedError(Message("This link unpacks to more than 10 MB."))
    if not inflater.eof:
        raise MalformedError(Message("This link is damaged: it was cut off or altered."))
    return parse_json(data, "link")
