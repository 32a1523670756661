"""What the marker is told about a deck, and what it says about an answer."""

from typing import Literal, TypedDict

Mark = Literal["right", "nearly", "wrong"]
# Why an answer is not right. "part" is only some of a list, or its parts in another order.
Flaw = Literal["accent", "article", "slip", "case", "part", "other-word"]


class Traits(TypedDict):
    """`every_part`: commas join the parts of one answer. `minds_case`: `Co` is not `CO`."""

    every_part: bool
    minds_case: bool


class Marking(TypedDict):
    """`expected` is the nearest form that the card accepts.

    It and `typed` are runs of text, each with whether it differs. A right answer has none.
    """

    verdict: Mark
    flaw: Flaw | None
    expected: list[tuple[str, bool]]
    typed: list[tuple[str, bool]]
