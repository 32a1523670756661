"""JSON that comes from outside: in a link's fragment, or in a file."""

import base64
import json
import zlib

from tilenook.core.errors import MalformedError, TilenookError
from tilenook.core.nesting import check_text_nesting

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
        raise MalformedError("This link is too long to be one of ours.")
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(f"{text}=="), _MOST_UNPACKED)
    except (ValueError, zlib.error):
        raise MalformedError("This link is damaged: it was cut off or altered.") from None
    if inflater.unconsumed_tail:
        raise MalformedError("This link unpacks to more than 10 MB.")
    if not inflater.eof:
        raise MalformedError("This link is damaged: it was cut off or altered.")
    return parse_json(data, "link")


def parse_json(data: str | bytes, name: str) -> object:
    """Parse JSON from outside. Raises MalformedError if it is damaged or nests too deeply."""
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
        check_text_nesting(text)
        return json.loads(text)
    except TilenookError:
        raise
    except ValueError:
        raise MalformedError(f"The {name} is damaged: it is not whole JSON.") from None


def check_format(value: object, name: str, newest: int) -> None:
    """Raise a TilenookError unless the value is a "tilenook-<name>" of a version that we read."""
    if not isinstance(value, dict) or value.get("format") != f"tilenook-{name}":
        raise MalformedError(f"This is not a tilenook {name}.")
    version = value.get("version")
    if type(version) is not int or version < 1:
        raise MalformedError(f"This {name} has no known format version.")
    if version > newest:
        raise TilenookError(f"This {name} comes from a newer version of tilenook.", "newer-version")
