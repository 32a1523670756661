"""A pupil's table, which they leave and come back to as they please."""

from collections.abc import Callable
from typing import Any

from tilenook.core.offers import HomeworkPlay
from tilenook.core.record import Entry
from tilenook.rooms import limits
from tilenook.rooms.homework.facts import Played
from tilenook.rooms.people.client import Client
from tilenook.rooms.play.opening import Opening
from tilenook.rooms.play.table import Table, Venue
from tilenook.rooms.work import epoch_ms


class OwnPaceTable(Table):
    """Its clock runs only while its pupil is shown it, and counts a long pause as a short one."""

    # The play time when the clock last started or stopped, and the moment at which it started.
    _time = 0
    _running_since: int | None = None

    def __init__(
        self, venue: Venue, opening: Opening, seat: int, offer: HomeworkPlay[Any, Any]
    ) -> None:
        super().__init__(venue, opening, seat)
        self._offer = offer
        # A thread may be changing the state when a mark is asked for, so this is kept ready.
        self.played = self._as_played()

    @property
    def now(self) -> int:
        longest = self.last_at + 1000 * limits.HOMEWORK_PAUSE_SECONDS
        return max(self.last_at, min(self._elapsed(), longest))

    @property
    def _is_watched(self) -> bool:
        return self._running_since is not None

    def pause(self) -> None:
        self._time, self._running_since = self.now, None

    async def show_to(self, client: Client) -> None:
        self._run()
        await super().show_to(client)
        self.schedule_due_move()

    async def move(
        self,
        seat: int | None,
        move_id: str,
        move: object,
        still_meant: Callable[[], bool] = lambda: True,
    ) -> None:
        if self._elapsed() > self.now:
            # The page's clock has run on through the pause, and a view sets it right.
            await self._show_again()
        self._run()
        await super().move(seat, move_id, move, still_meant)

    async def pictures_came(self) -> None:
        if self._opening.pictures and not self.moved:
            self._time, self._running_since = self.last_at, None
            await self._show_again()

    async def _show_again(self) -> None:
        for client in [one for one in self._venue.clients if one.following == self.log.name]:
            await self.show_to(client)

    def _elapsed(self) -> int:
        return self._time + (0 if self._running_since is None else epoch_ms() - self._running_since)

    def _run(self) -> None:
        self._time, self._running_since = self.now, epoch_ms()

    async def _apply(self, entries: list[Entry]) -> None:
        await super()._apply(entries)
        self.played = self._as_played()

    def _as_played(self) -> Played:
        """Moves hold only the play time, so the round is dated as early as it can have been."""
        rows, tries = self.round.rows, self._offer.first_tries(self.session.state)
        return {
            "kind": "played",
            "at": self.round.at + self.last_at,
            "over": self.outcome.over,
            "moves": self._applied,
            "time_ms": self.last_at + self.outcome.penalty_ms,
            "tries": [(rows[at], one.right, one.typed) for at, one in tries.items()],
            "again": [rows[at] for at, one in tries.items() if one.again],
        }
