"""A race whose players start when they come, and go at their own pace."""

from collections.abc import Callable

from tilenook.rooms import limits
from tilenook.rooms.lobby.facts import LobbyFact
from tilenook.rooms.lobby.rounds import Round
from tilenook.rooms.people.client import Client
from tilenook.rooms.play.play import Play
from tilenook.rooms.play.table import Table
from tilenook.rooms.work import epoch_ms


class OwnPaceTable(Table):
    """Its clock runs only while its pupil is shown it, and counts a long pause as a short one."""

    # The play time when the clock last started or stopped, and the moment at which it started.
    _time = 0
    _running_since: int | None = None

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


class OwnPace(Play):
    """Each pupil has the table of their first unfinished round, once that has been dealt."""

    shows_new_rounds = False
    _table_type = OwnPaceTable

    def _wanted(self) -> dict[int | None, Round]:
        played = self._lobby.rounds.played
        done = {seat: self._lobby.rounds.sum_of(seat)["rounds"] for seat in self._lobby.players}
        return {seat: played[count] for seat, count in done.items() if count < len(played)}

    def is_over(self, played: Round, seat: int) -> bool:
        return seat in played.results

    def fact_due(self) -> LobbyFact | None:
        for seat, table in self.tables.items():
            if seat is not None and table.outcome.over:
                number, result = table.round.number, table.result(seat)
                return {"kind": "finished", "round": number, "at": epoch_ms(), "result": result}
        return None

    def check_players(self) -> None:
        followed = {client.following for client in self._venue.clients}
        for table in self.tables.values():
            if isinstance(table, OwnPaceTable) and table.log.name not in followed:
                table.pause()
