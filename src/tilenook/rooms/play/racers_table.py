"""A racer's own game, which has a clock of its own."""

from collections.abc import Callable

from tilenook.rooms import limits
from tilenook.rooms.people.client import Client
from tilenook.rooms.play.table import Table
from tilenook.rooms.work import epoch_ms


class RacersTable(Table):
    """Its clock runs while its racer is connected, so coming late or an outage costs no time.

    Nothing of the clock is stored. A server that reads the table goes on from its last move.
    """

    # The play time when the clock last started or stopped, and the moment at which it started.
    _time = 0
    _running_since: int | None = None
    _pages: frozenset[Client] = frozenset()

    @property
    def now(self) -> int:
        countdown = super().now
        return countdown if countdown < 0 else self._time_at(epoch_ms())

    @property
    def _is_watched(self) -> bool:
        return self._running_since is not None

    async def show_to(self, client: Client) -> None:
        self._pause(self._last_sign_of_life())
        self._pages = (self._pages & self._venue.clients) | {client}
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
        # The racer's last move may have gone through another server, whose clock was ahead.
        self.played_until(self.last_at)
        await super().move(seat, move_id, move, still_meant)

    def played_until(self, at: int) -> None:
        self._time = max(self._time_at(epoch_ms()), min(at, super().now))
        if self._running_since is not None:
            self._run()

    def check_pages(self) -> None:
        if self._pages.isdisjoint(self._venue.clients):
            self._pause(self._last_sign_of_life())
            self._pages = frozenset()

    def stop(self) -> None:
        self._pause(epoch_ms())
        super().stop()

    def _last_sign_of_life(self) -> int:
        """A dead line looks open for a while, but a live page is never silent for long."""
        now = epoch_ms()
        heard = max((page.heard_at for page in self._pages), default=now)
        return heard if now - heard > 1000 * limits.DEAD_LINE_SECONDS else now

    def _time_at(self, moment: int) -> int:
        since = moment if self._running_since is None else self._running_since
        return max(self.last_at, self._time + max(moment - since, 0))

    def _pause(self, moment: int) -> None:
        self._time, self._running_since = self._time_at(moment), None

    def _run(self) -> None:
        if not self._stopped:
            self._running_since = max(epoch_ms(), self.round.at)
