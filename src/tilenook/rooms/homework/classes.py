"""What a room asks of the class that it belongs to. `tilenook.classes` gives the answers."""

from typing import NamedTuple, Protocol

from tilenook.rooms.wire import Named, Progress
from tilenook.rooms.work import epoch_ms

TEACHER = 0


class Terms(NamedTuple):
    """With `takes_late` the work stays open after `closes_at`. Nobody can come after `all_done`."""

    title: str
    closes_at: int | None
    takes_late: bool
    all_done: bool


def is_closed(closes_at: int | None, takes_late: bool) -> bool:
    return closes_at is not None and closes_at <= epoch_ms() and not takes_late


def is_late(progress: Progress, closes_at: int | None) -> bool:
    return closes_at is not None and progress["at"] > closes_at and not progress["excused"]


class WorkSummary(NamedTuple):
    """All that a markbook needs of one pupil's work. A higher `version` replaces a lower.

    `missed` has a bit for each row of the deck, which is set if it was wrong at the first try.
    """

    version: int
    progress: Progress
    missed: int


class Roll(NamedTuple):
    """The names of a class's pupils by seat, and the seats that were removed or erased."""

    names: dict[int, str]
    gone: set[int]


class Classes(Protocol):
    """`room` is the code of the work's room."""

    async def person(self, class_code: str, room: str, token: str) -> Named:
        """Give the seat in which a token does this work. Raises a TilenookError if it has none."""

    async def pupils(self, class_code: str, room: str) -> dict[int, int]:
        """Give each pupil's seat by their id. The two differ only where rows were joined."""

    async def roll(self, class_code: str, seated: list[int]) -> Roll:
        """Only those who are `seated` can be listed as gone."""

    async def begin_lesson(self, class_code: str, room: str, title: str) -> None:
        """Lead the class's pupils to a lesson."""

    async def terms(self, class_code: str, room: str) -> Terms:
        """Raises a TilenookError if the class has no such work."""

    async def keep(self, class_code: str, room: str, seat: int, summary: WorkSummary) -> None:
        """Store a summary before returning."""

    def hear(self, row: str, log: str) -> None:
        """Take the news that another server has added to a log, which may be a class's."""
