"""A picture is stored once, under the hash of its bytes, and a face holds only that name.

A face may also hold the picture itself as a data URL, as older data and programs' setups do.
"""

import re
from binascii import a2b_base64
from collections.abc import Callable
from typing import Any, NamedTuple

from tilenook.core.errors import SetupError
from tilenook.core.hashing import sha256
from tilenook.core.words import Message
from tilenook.deck.wire import PICTURE_NAME, PICTURE_TYPES, Face

_BUILT_IN = ("art:", "shape:")
_DATA_URLS = tuple(f"data:{media_type};base64," for media_type in PICTURE_TYPES)
_NAME = re.compile(PICTURE_NAME)


class Picture(NamedTuple):
    media_type: str
    data: bytes

    @property
    def name(self) -> str:
        return f"sha256:{sha256(self.data).hexdigest()}"


def check_picture(face: Face) -> None:
    """Raise SetupError for a picture that would come from elsewhere, or that could hold script."""
    picture = face.get("picture", _BUILT_IN[0])
    if not (picture.startswith(_BUILT_IN + _DATA_URLS) or _NAME.fullmatch(picture)):
        raise _not_a_picture()


def read_picture(data_url: str) -> Picture:
    """Raises SetupError."""
    if not data_url.startswith(_DATA_URLS):
        raise _not_a_picture()
    head, _, encoded = data_url.partition(";base64,")
    try:
        return Picture(head.removeprefix("data:"), a2b_base64(encoded))
    except ValueError:
        raise _not_a_picture() from None


def take_pictures(value: Any, taken: dict[str, Picture]) -> Any:
    """Copy a JSON value with a name in place of each data URL, whose picture goes into `taken`."""

    def take(picture: str) -> str:
        if not picture.startswith(_DATA_URLS):
            return picture
        found = read_picture(picture)
        taken[name := found.name] = found
        return name

    return _with_each_picture(value, take)


def picture_names(value: object) -> list[str]:
    """List the names in a JSON value, sorted, so that their order tells nothing."""
    names: set[str] = set()

    def note(picture: str) -> str:
        names.add(picture)
        return picture

    _with_each_picture(value, note)
    return sorted(filter(_NAME.fullmatch, names))


def _with_each_picture(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, list | tuple):
        return [_with_each_picture(item, change) for item in value]
    if not isinstance(value, dict):
        return value
    if isinstance(value.get("picture"), str):
        return {**value, "picture": change(value["picture"])}
    return {key: _with_each_picture(item, change) for key, item in value.items()}


def _not_a_picture() -> SetupError:
    return SetupError(Message("A picture must be a PNG, JPEG or WebP, held in the deck itself."))
