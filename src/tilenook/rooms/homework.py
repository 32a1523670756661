"""Homework: a race whose players start when they come, and go at their own pace."""

from collections.abc import Callable

from tilenook.rooms import limits
from tilenook.rooms.client import Client
from tilenook.rooms.dealing import part_count
from tilenook.rooms.lobby_facts import LobbyFact
from tilenook.rooms.match import Match
from tilenook.rooms.opening import Opening
from tilenook.rooms.play import Play
from tilenook.rooms.rounds import Round
from tilenook.rooms.work import epoch_ms


class OwnPaceMatch(Match):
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
            for client in [one for one in self._venue.clients if one.following == self.log.name]:
                await self.show_to(client)
        self._run()
        await super().move(seat, move_id, move, still_meant)

    def _elapsed(self) -> int:
        return self._time + (0 if self._running_since is None else epoch_ms() - self._running_since)

    def _run(self) -> None:
        self._time, self._running_since = self.now, epoch_ms()


class Homework(Play):
    """Each pupil has the match of their first unfinished round, once that has been dealt."""

    def _wanted(self) -> dict[int | None, Round]:
        played = self._lobby.rounds.played
        done = {seat: self._lobby.rounds.sum_of(seat).rounds for seat in self._lobby.players}
        return {seat: played[count] for seat, count in done.items() if count < len(played)}

    def _new_match(self, opening: Opening, racer: int | None) -> Match:
        return OwnPaceMatch(self._venue, opening, racer)

    def round_of(self, seat: int) -> int:
        if seat not in self._lobby.players:
            return 0
        return min(self._lobby.rounds.sum_of(seat).rounds + 1, part_count(self._lobby))

    def fact_due(self) -> LobbyFact | None:
        for seat, match in self.matches.items():
            if seat is not None and match.outcome.over:
                number, result = match.round.number, match.result(seat)
                return {"kind": "finished", "round": number, "at": epoch_ms(), "result": result}
        return None

    def check_players(self) -> None:
        followed = {client.following for client in self._venue.clients}
        for match in self.matches.values():
            if isinstance(match, OwnPaceMatch) and match.log.name not in followed:
                match.pause()
