"""What the tools take and give, where no game or reader has a type for it."""

from typing import NotRequired, TypedDict

from tilenook.core.record import Record
from tilenook.core.wire import Summary
from tilenook.core.words import Words
from tilenook.deck.wire import Deck
from tilenook.decks.wire import Part, Settings, ShownReading


class ListToRead(TypedDict):
    """Pasted `text`, or a file's bytes in `base64`."""

    text: NotRequired[str]
    base64: NotRequired[str]
    settings: Settings


class DeckToWrite(TypedDict):
    deck: Deck
    headings: tuple[str, str]


class ReadList(TypedDict):
    """A `deck` if the file was one of our own, and otherwise a `reading`."""

    deck: NotRequired[Deck]
    reading: NotRequired[ShownReading]
    parts: NotRequired[list[Part]]


class GameToWrite(TypedDict):
    record: Record
    extension: str


class WrittenGame(TypedDict):
    base64: str
    notes: list[Words]


class FinishedReplay(TypedDict):
    """`date` is when the file says that it was played: milliseconds since 1970, or ISO 8601."""

    id: str
    level: str
    date: int | str | None
    summary: Summary
    record: Record


class DailyChoice(TypedDict):
    """`date` is written like "2027-01-31"."""

    game: str
    date: str


class PracticeChoice(TypedDict):
    """`to` is how many facts to keep. None keeps them all."""

    record: Record
    to: int | None
