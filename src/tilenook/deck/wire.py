"""Decks, as they travel and are stored."""

from typing import Literal, NotRequired, TypedDict

MOST_DECK_FILE_BYTES = 100_000_000
MOST_ROWS = 50_000
# The pattern of a picture's name, which is the hash of its bytes.
PICTURE_NAME = "sha256:[0-9a-f]{64}"
PICTURE_TYPES = ("image/png", "image/jpeg", "image/webp")


class Face(TypedDict):
    """With a picture, the text describes it. A `heard` face is spoken and not shown.

    In a view, a `stock` face is a word of the Words theme, which the page shows in its language.
    Faces that differ only in their language, or in being heard, are the same.
    """

    text: str
    picture: NotRequired[str]
    lang: NotRequired[str]
    heard: NotRequired[bool]
    stock: NotRequired[bool]


Pair = tuple[Face, Face]


class Deck(TypedDict):
    """`languages` are tags such as "de", or empty. `sided` gives each column its card back.

    Version 2 adds `heard` to `pair_ids`. All copies of a deck share its `origin`, and `revised` is
    when it was last edited, in milliseconds since 1970. `pair_ids` has an entry for each pair. An
    empty one stands for the id that the page derives from that pair, which keeps links short.
    Version 3 adds `pictures`: a data URL for each name that a face holds.
    """

    format: Literal["tilenook-deck"]
    version: int
    name: str
    languages: tuple[str, str]
    sided: bool
    pairs: list[Pair]
    # For each column, whether its faces that have no picture are spoken and not shown.
    heard: NotRequired[tuple[bool, bool]]
    # Whether a pair's only picture is dealt on both of its cards.
    twins: NotRequired[bool]
    origin: NotRequired[str]
    revised: NotRequired[int]
    pair_ids: NotRequired[list[str]]
    pictures: NotRequired[dict[str, str]]
    # The column that is being learnt, and whether an answer needs every part that a face lists.
    # Where either is left out, it is judged from the pairs.
    learnt: NotRequired[Literal[0, 1]]
    every_part: NotRequired[bool]
