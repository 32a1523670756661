"""The games under way in a room: one that all share, or one for each racer."""

import asyncio
from abc import ABC, abstractmethod

from tilenook.core.contract import is_heavy
from tilenook.core.errors import IllegalMoveError
from tilenook.core.words import Message
from tilenook.rooms import limits
from tilenook.rooms.client import Client
from tilenook.rooms.lobby import Lobby
from tilenook.rooms.lobby_facts import Ended, LobbyFact, Result
from tilenook.rooms.match import Match, Venue
from tilenook.rooms.opening import Opening
from tilenook.rooms.presence import Presence
from tilenook.rooms.rounds import Round
from tilenook.rooms.work import compute, epoch_ms, in_background

# A miss stays on show for this long before the next player's turn is skipped.
_SKIP_AFTER_MS = 1000


class Play(ABC):
    """`matches` has each racer's under their seat, and a shared one under None."""

    def __init__(self, venue: Venue, lobby: Lobby, presence: Presence) -> None:
        self.matches: dict[int | None, Match] = {}
        self._venue = venue
        self._lobby = lobby
        self._presence = presence
        self._openings: dict[int, Opening] = {}

    @abstractmethod
    def _wanted(self) -> dict[int | None, Round]:
        """Give the matches that should be open, each with its round."""

    @property
    def over(self) -> bool:
        return self._lobby.round is not None and self._lobby.round.ended

    @property
    def log_names(self) -> list[str]:
        return [match.log.name for match in self.matches.values()]

    def match_of(self, seat: int) -> Match | None:
        return self.matches.get(seat)

    def round_of(self, seat: int) -> int:
        return self._lobby.round_number

    def results(self) -> list[Result]:
        """Give the results of the round under way, as they stand."""
        return []

    def fact_due(self) -> LobbyFact | None:
        """Give the lobby fact that the games' moves call for, if there is one."""
        return None

    def check_players(self) -> None:  # noqa: B027
        """Act on a change in who is here, or in whose turn it is."""

    async def open_matches(self) -> None:
        wanted = self._wanted()
        for racer, match in list(self.matches.items()):
            if match.round is not wanted.get(racer):
                self.matches.pop(racer).stop()
        numbers = {played.number for played in wanted.values()}
        self._openings = {at: one for at, one in self._openings.items() if at in numbers}
        new = [racer for racer in wanted if racer not in self.matches]
        for racer in new:
            self.matches[racer] = await self._open(wanted[racer], racer)
        if new:
            await self._read_new_moves()
        if self._lobby.round and self._lobby.round.ended:
            self.stop()

    async def catch_up(self, lengths: dict[str, int]) -> None:
        for match in list(self.matches.values()):
            if lengths.get(match.log.name, 0) > match.log.count:
                await match.log.catch_up()
            match.schedule_due_move()

    async def show_to(self, client: Client) -> None:
        """Show a client its match, unless it follows that already."""
        match = self.match_of(client.seat)
        if match is None or client.following != match.log.name:
            client.following = None
            if match:
                await match.show_to(client)

    async def ending(self) -> Ended:
        """Gather the results, with every move that has been committed."""
        await self._read_new_moves()
        return self._ended()

    def stop(self) -> None:
        for match in self.matches.values():
            match.stop()

    async def _read_new_moves(self) -> None:
        await self.catch_up(await self._venue.store.lengths(self._venue.code, self.log_names))

    def _ended(self) -> Ended:
        played = self._lobby.rounds.played[-1]
        last_move = max((match.last_at for match in self.matches.values()), default=0)
        # A round that has ended already is the first release's, which stored no time.
        at = last_move if played.ended else max(epoch_ms() - played.at, 0)
        return {"kind": "ended", "at": at, "results": self.results()}

    async def _open(self, played: Round, racer: int | None) -> Match:
        rules = self._lobby.rules
        if played.number not in self._openings:
            self._openings[played.number] = await compute(
                lambda: Opening(rules, played, racer is not None),
                is_heavy(rules, played.deck.setup),
            )
        return self._new_match(self._openings[played.number], racer)

    def _new_match(self, opening: Opening, racer: int | None) -> Match:
        return Match(self._venue, opening, racer)


class Race(Play):
    def _wanted(self) -> dict[int | None, Round]:
        played = self._lobby.round
        return dict.fromkeys(sorted(played.racers), played) if played else {}

    def results(self) -> list[Result]:
        """Someone who has left is listed if they had moved, unless the host removed them."""
        lobby, played = self._lobby, self._lobby.round
        if played and played.settled:
            return list(played.results.values())
        players = set(lobby.players)
        return [
            match.result(seat)
            for seat, match in self.matches.items()
            if seat is not None
            if seat in players or (match.moved and not lobby.seats[seat].removed)
        ]

    def fact_due(self) -> LobbyFact | None:
        played = self._lobby.round
        if played is None or played.settled:
            return None
        over = [match.outcome.over for match in self.matches.values()]
        awaited = (self.matches.get(seat) for seat in self._lobby.players)
        finished = any(over) and all(match and match.outcome.over for match in awaited)
        # The end is stored, so that a late joiner cannot reopen a race after its replays.
        return self._ended() if finished or played.ended else None


class SharedGame(Play):
    """Together, in turns, or alone."""

    _skip_timer: asyncio.TimerHandle | None = None

    def _wanted(self) -> dict[int | None, Round]:
        return {None: self._lobby.round} if self._lobby.round else {}

    @property
    def over(self) -> bool:
        return super().over or any(match.outcome.over for match in self.matches.values())

    @property
    def turn(self) -> int | None:
        match = self.matches.get(None)
        if match is None or self.over or self._lobby.way != "turns":
            return None
        return self._lobby.rules.room_play.turn(match.session.state)

    def match_of(self, seat: int) -> Match | None:
        return self.matches.get(None)

    async def skip(self, request_id: str, whose: int | None) -> None:
        """Skip the turn of one seat, or with None whichever turn it is."""
        if self._lobby.way != "turns" or None not in self.matches:
            raise IllegalMoveError(Message("This game has no turns."), "no-turns")
        # The game's own moves have no seat either, so a client's id must not pass for theirs.
        move_id = f"skip-{request_id}"
        await self.matches[None].move(
            None, move_id, {"kind": "skip"}, lambda: whose in (None, self.turn)
        )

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
        match, players = self.matches[None], set(self._lobby.players)
        waiting = self._presence.present() & players & match.round.starters
        if turn in waiting or not waiting:
            return None
        grace = limits.TURN_AWAY_SECONDS - self._presence.away_for(turn) if turn in players else 0
        return max(grace, (match.last_at + _SKIP_AFTER_MS - match.now) / 1000, 0)

    async def _skip_absent(self) -> None:
        if self._seconds_to_skip() != 0:
            self.check_players()
            return
        match = self.matches[None]
        move_id = f"absent-{match.log.count}"
        await match.move(None, move_id, {"kind": "skip"}, lambda: self._seconds_to_skip() == 0)
