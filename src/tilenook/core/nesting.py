"""Refuses deeply nested input.

The JSON parser and `deepcopy` recurse. In the browser, the parser overflows the WebAssembly stack
before Python can raise RecursionError, and that kills the engine.
"""

from itertools import accumulate

from tilenook.core.errors import MalformedError
from tilenook.core.words import Message

MOST_NESTING = 64
_SHORT_TEXT = 1000

# As signed bytes, an opening bracket is +1 and a closing one is -1.
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))


def check_text_nesting(text: str) -> None:
    """Raise MalformedError if JSON text nests too deeply. It takes linear time, all of it in C."""
    if len(text) < _SHORT_TEXT and text.count("[") + text.count("{") <= MOST_NESTING:
        return
    data = text.encode("utf-8", "replace")
    if b"\\" in data:
        data = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    # Two quotes in a row hide nothing. Dropping them first leaves few strings to split out.
    marks = data.translate(_STEPS, _NOT_STRUCTURE).replace(b'""', b"")
    steps = b"".join(marks.split(b'"')[::2])
    if max(accumulate(memoryview(steps).cast("b")), default=0) > MOST_NESTING:
        raise _too_deep()


def check_nesting(value: object) -> None:
    """Raise MalformedError if a value nests too deeply, or contains itself."""
    level = [value]
    for _ in range(MOST_NESTING + 1):
        holders = {id(one): one for one in level if isinstance(one, dict | list | tuple)}.values()
        if not holders:
            return
        level = [
            part for one in holders for part in (one.values() if isinstance(one, dict) else one)
        ]
    raise _too_deep()


def _too_deep() -> MalformedError:
    message = Message("The data is nested more than {most} levels deep.", most=MOST_NESTING)
    return MalformedError(message, "too-deep")
