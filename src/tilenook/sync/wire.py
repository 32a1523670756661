"""What a page and the server say about a copy. docs/architecture.md lists the routes.

A cursor names a change together with all that came before it. Pages only compare and return it.
"""

from typing import Literal, TypedDict

# It holds 64 hexadecimal digits that the page derives from its key. Their hash names the copy.
PROOF_HEADER = "Sync-Proof"
MOST_CHANGE_BYTES = 2_000_000
MOST_COPY_BYTES = 300_000_000

# A copy has "moved" when one of its devices was linked to another copy.
Ending = Literal["switched-off", "key-changed", "moved"]


class Head(TypedDict):
    """A copy's last change, and its size. An empty copy's cursor is empty."""

    cursor: str
    changes: int
    bytes: int


class Listed(TypedDict):
    number: int
    bytes: int


class Page(TypedDict):
    """One line of JSON, which the bytes of its `changes` follow. `cursor` asks for the next page.

    With `from_start`, the cursor that was given is not in the copy, which has been compacted, made
    anew or restored. The page reads all of it, and sends whatever it lacks.
    """

    from_start: bool
    changes: list[Listed]
    cursor: str
    head: Head


class Appended(TypedDict):
    """A page whose cursor is `previous` has missed nothing, and may move on to `cursor`."""

    previous: str
    cursor: str
    head: Head


class Piece(TypedDict):
    digest: str


class Compaction(TypedDict):
    """The uploaded `pieces`, by their digests, replace every change through the cursor `up_to`."""

    up_to: str
    pieces: list[str]


class EndCopy(TypedDict):
    reason: Ending


class Remembered(TypedDict):
    """What the cookie holds: at most 200 letters, digits, dots, hyphens and underscores."""

    value: str | None


class News(TypedDict):
    """The copy's last cursor, or None if it has ended or is not there."""

    cursor: str | None
