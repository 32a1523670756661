"""The games under way in a room: one that all share, or one for each racer."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from tilenook.core.contract import is_heavy
from tilenook.rooms import limits
from tilenook.rooms.lobby.facts import Ended, LobbyFact, Result
from tilenook.rooms.lobby.lobby import Lobby
from tilenook.rooms.lobby.rounds import Round
from tilenook.rooms.people.client import Client
from tilenook.rooms.people.presence import Presence
from tilenook.rooms.play.opening import Opening
from tilenook.rooms.play.racers_table import RacersTable
from tilenook.rooms.play.table import Table, Venue
from tilenook.rooms.wire import CommonRound
from tilenook.rooms.work import compute, epoch_ms, in_background

# A miss stays on show for this long before the next player's turn is skipped.
_SKIP_AFTER_MS = 1000


class Play(ABC):
    """`tables` has each racer's under their seat, and a shared one under None."""

    counts_down: ClassVar[bool] = False
    _table_type: ClassVar[type[Table]] = Table

    def __init__(self, venue: Venue, lobby: Lobby, presence: Presence) -> None:
        self.tables: dict[int | None, Table] = {}
        self._venue = venue
        self._lobby = lobby
        self._presence = presence
        self._opening: Opening | None = None

    @abstractmethod
    def _racers(self, played: Round) -> Sequence[int | None]:
        """Say whose tables a round has."""

    @property
    def over(self) -> bool:
        return self._lobby.round is not None and self._lobby.round.ended

    @property
    def log_names(self) -> list[str]:
        return [table.log.name for table in self.tables.values()]

    @property
    def turn(self) -> int | None:
        return None

    @property
    def owes_results(self) -> bool:
        """Say whether the latest round's results must be stored before another round starts."""
        return False

    def racer(self, seat: int) -> int | None:
        return seat

    def table_of(self, seat: int) -> Table | None:
        return self.tables.get(self.racer(seat))

    def table_named(self, log: str) -> Table | None:
        return next((table for table in self.tables.values() if table.log.name == log), None)

    def is_over(self, played: Round) -> bool:
        return played is not self._lobby.round or self.over

    def common_round(self) -> CommonRound:
        played = self._lobby.round
        return {
            "round": self._lobby.round_number,
            "games": self._lobby.rounds.games,
            "over": self.over,
            "starts_at": played.at if played else 0,
            "stopped_at": (played.stopped_at or self._last_move)
            if played and played.ended
            else None,
        }

    def results(self) -> list[Result]:
        """Give the results of the round under way, as they stand."""
        return []

    def fact_due(self) -> LobbyFact | None:
        """Give the lobby fact that the games' moves call for, if there is one."""
        return None

    def check_players(self) -> None:
        """Act on a change in who is here, or in whose turn it is."""
        for table in self.tables.values():
            table.check_pages()

    async def open_tables(self) -> None:
        if (played := self._lobby.round) is None:
            return
        if self._opening and self._opening.round is not played:
            while self.tables:
                self.tables.popitem()[1].stop()
            self._opening = None
        new = [racer for racer in self._racers(played) if racer not in self.tables]
        for racer in new:
            self.tables[racer] = await self._open(played, racer)
        if new:
            await self._read_new_moves()
        if played.ended:
            self.stop()

    async def catch_up(self, lengths: dict[str, int]) -> None:
        for table in list(self.tables.values()):
            if lengths.get(table.log.name, 0) > table.log.count:
                await table.log.catch_up()
            table.schedule_due_move()

    async def show_to(self, client: Client) -> None:
        """Show a client its table, unless it follows that already."""
        table = self.table_of(client.seat)
        if table is None or client.following != table.log.name:
            client.following = None
            if table:
                await table.show_to(client)

    async def ending(self) -> Ended:
        """Gather the results, with every move that has been committed."""
        await self._read_new_moves()
        return self._ended()

    def stop(self) -> None:
        for table in self.tables.values():
            table.stop()

    async def _read_new_moves(self) -> None:
        await self.catch_up(await self._venue.store.lengths(self._venue.code, self.log_names))

    @property
    def _last_move(self) -> int:
        return max((table.last_at for table in self.tables.values()), default=0)

    def _ended(self) -> Ended:
        played = self._lobby.rounds.played[-1]
        at = self._last_move if played.ended else max(epoch_ms() - played.at, 0)
        return {"kind": "ended", "at": at, "results": self.results()}

    async def _open(self, played: Round, racer: int | None) -> Table:
        rules = played.deck.rules
        if self._opening is None:
            self._opening = await compute(
                lambda: Opening(rules, played, racer is not None),
                is_heavy(rules, played.deck.setup),
            )
        table = self._table_type(self._venue, self._opening, self._lobby.logged_as(racer))
        (await table.log.memory()).take(self._opening.bytes)
        return table


class Race(Play):
    counts_down = True
    _table_type = RacersTable

    @property
    def owes_results(self) -> bool:
        return self._lobby.round is not None and not self._lobby.round.settled

    def _racers(self, played: Round) -> Sequence[int | None]:
        return sorted(played.racers)

    def results(self) -> list[Result]:
        """Someone who has left or was removed is listed if they had moved."""
        lobby, played = self._lobby, self._lobby.round
        if played and played.settled:
            return list(played.results.values())
        players = set(lobby.players)
        return [
            table.result(seat)
            for seat, table in self.tables.items()
            if seat is not None and not lobby.seats[seat].erased
            if seat in players or table.moved
        ]

    def fact_due(self) -> LobbyFact | None:
        played = self._lobby.round
        if played is None or played.settled:
            return None
        over = [table.outcome.over for table in self.tables.values()]
        awaited = (self.tables.get(seat) for seat in self._lobby.players)
        finished = any(over) and all(table and table.outcome.over for table in awaited)
        # The end is stored, so that a late joiner cannot reopen a race after its replays.
        return self._ended() if finished or played.ended else None


class SharedGame(Play):
    """Together, in turns, or alone."""

    _skip_timer: asyncio.TimerHandle | None = None

    def _racers(self, played: Round) -> Sequence[int | None]:
        return [None]

    @property
    def over(self) -> bool:
        return super().over or any(table.outcome.over for table in self.tables.values())

    @property
    def turn(self) -> int | None:
        table = self.tables.get(None)
        if table is None or self.over or self._lobby.way != "turns":
            return None
        return self._lobby.rules.room_play.turn(table.session.state)

    def racer(self, seat: int) -> int | None:
        return None

    def check_players(self) -> None:
        if self._skip_timer:
            self._skip_timer.cancel()
            self._skip_timer = None
        if (wait := self._seconds_to_skip()) is not None:
            loop = asyncio.get_running_loop()
            self._skip_timer = loop.call_later(wait, lambda: in_background(self._skip_absent()))

    def stop(self) -> None:
        super().stop()
        if self._skip_timer:
            self._skip_timer.cancel()

    def _seconds_to_skip(self) -> float | None:
        """Say when the turn of someone who is not here passes, if anyone is waiting for it."""
        if (turn := self.turn) is None:
            return None
        table, players = self.tables[None], set(self._lobby.players)
        waiting = self._presence.present() & players & table.round.starters
        if turn in waiting or not waiting:
            return None
        grace = limits.TURN_AWAY_SECONDS - self._presence.away_for(turn) if turn in players else 0
        return max(grace, (table.last_at + _SKIP_AFTER_MS - table.now) / 1000, 0)

    async def _skip_absent(self) -> None:
        if self._seconds_to_skip() != 0:
            self.check_players()
            return
        table = self.tables[None]
        move_id = f"absent-{table.log.count}"
        await table.move(None, move_id, {"kind": "skip"}, lambda: self._seconds_to_skip() == 0)
