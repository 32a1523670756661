"""What a move does to a ribbon. Stored games depend on this: it is the meaning of "reflow/1".

A ribbon is a byte for each block. As one big integer, all its runs are found in a few operations.
"""

from functools import cache

from tilenook.core.errors import SetupError
from tilenook.core.words import Message
from tilenook.reflow.wire import MAX_WIDTH, MIN_WIDTH

WIDTHS = range(MIN_WIDTH, MAX_WIDTH + 1)
RUN = 3


def read_ribbon(text: str, most_blocks: int) -> bytes:
    """Raise SetupError unless the text is letters, in either case, and perhaps white space."""
    letters = "".join(text.split())
    if len(letters) > most_blocks:
        raise SetupError(Message("A ribbon has at most {most} blocks.", most=most_blocks))
    for letter in letters:
        if not (letter.isascii() and letter.isalpha()):
            raise SetupError(
                Message(
                    "A ribbon is made of the letters A to Z, and {letter} is not one.",
                    letter=repr(letter),
                )
            )
    return letters.upper().encode()


def pop_runs(ribbon: bytes, width: int) -> bytes:
    """Return the ribbon with a zero in place of each block that is in a run."""
    packed = int.from_bytes(ribbon, "little")
    low_bits, across_starts, down_starts = _masks(len(ribbon), width)
    row = 8 * width
    # Adding 127 sets a byte's top bit unless the byte is zero, that is, unless three blocks agree.
    differences = packed ^ packed >> 8
    across = ~((differences | differences >> 8) + low_bits) & across_starts
    differences = packed ^ packed >> row
    down = ~((differences | differences >> row) + low_bits) & down_starts
    if not across | down:
        return ribbon
    runs = across | across << 8 | across << 16 | down | down << row | down << 2 * row
    return (packed & ~((runs >> 7) * 0xFF)).to_bytes(len(ribbon), "little")


def after_move(ribbon: bytes, width: int) -> bytes | None:
    """Return what is left after the pops and the crumbling, or None if nothing pops."""
    left = pop_runs(ribbon, width).replace(b"\0", b"")
    if len(left) == len(ribbon):
        return None
    crumbling = [colour for colour in set(left) if left.count(colour) < RUN]
    return left.translate(None, bytes(crumbling)) if crumbling else left


@cache
def _masks(length: int, width: int) -> tuple[int, int, int]:
    across = bytes(
        0x80 * (place % width <= width - RUN and place <= length - RUN) for place in range(length)
    )
    down = b"\x80" * max(length - (RUN - 1) * width, 0)
    low_bits = b"\x7f" * length
    return int.from_bytes(low_bits), int.from_bytes(across, "little"), int.from_bytes(down)
