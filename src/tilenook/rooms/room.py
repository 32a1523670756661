"""A room on this server: its logs as far as they have been read, and the people connected here."""

import asyncio
from collections.abc import Callable
from typing import Any

from tilenook.core.errors import TilenookError
from tilenook.core.words import Message
from tilenook.rooms import limits, race
from tilenook.rooms.client import Client, broadcast
from tilenook.rooms.lobby import Lobby, Start, key_of
from tilenook.rooms.lobby_facts import LobbyFact, Started, read_lobby_fact
from tilenook.rooms.log import Log
from tilenook.rooms.match import Match, chance, epoch_ms
from tilenook.rooms.messages import Command, Hello, RoomView
from tilenook.rooms.presence import Presence
from tilenook.rooms.store import LOBBY, Store
from tilenook.rooms.work import compute, in_background, search_through

_COUNTDOWN_MS = 3000
# A race's standings go to everyone, so they go a few times a second and not on every move.
_STANDINGS_SECONDS = 0.2
_SHARED = -1


class Room:
    """`on_failure` is called when a fact could not be applied, so that this copy is dropped."""

    lobby: Lobby

    def __init__(self, store: Store, code: str, on_failure: Callable[["Room"], None]) -> None:
        self.code = code
        self.presence = Presence()
        self.clients = self.presence.clients
        self.log = Log(store, code, LOBBY, self._apply, self._fail)
        # A race has a match for each racer's seat. Other ways have one, under _SHARED.
        self.matches: dict[int, Match] = {}
        self._store = store
        self._on_failure = on_failure
        self._failed = False
        self._announced: RoomView | None = None
        self._announcing = False

    @property
    def is_race(self) -> bool:
        return self.lobby.way == "race"

    @property
    def over(self) -> bool:
        shared = self.matches.get(_SHARED)
        return self.lobby.ended or (shared is not None and shared.outcome.over)

    def match_of(self, seat: int) -> Match | None:
        return self.matches.get(seat if self.is_race else _SHARED)

    async def catch_up(self, log: str | None = None) -> None:
        """Read what other servers have added to one log, or to all."""
        named = [match for match in self.matches.values() if match.log.name == log]
        if not named:
            await self.log.catch_up()
        for match in named or list(self.matches.values()):
            await match.log.catch_up()
            match.schedule_due_move()

    async def enter(self, client: Client, hello: Hello) -> None:
        key = key_of(hello["token"])
        if len(self.clients) >= limits.SOCKETS_IN_A_ROOM:
            raise TilenookError(Message("This room has too many connections."), "room-full")

        async def decide() -> LobbyFact | None:
            return self.lobby.admit(key, hello["name"])

        await self.log.catch_up()
        await self.log.append(decide, limits.LOBBY_FACTS)
        async with self.log.lock:
            if self._failed:
                # This copy was dropped while the client was entering, so it must reconnect.
                client.close()
            if client.closing:
                return
            client.seat = self.lobby.seat_of(key) or 0
            client.send({"kind": "welcome", "seat": client.seat})
            self.clients.add(client)
            self._announced = None
            self.presence_changed()
            if match := self.match_of(client.seat):
                await match.log.catch_up()
                await match.show_to(client)
            for match in self.matches.values():
                match.schedule_due_move()
        if self.lobby.way == "alone":
            await self.command(client.seat, {"kind": "start", "round": 1})

    def leave(self, client: Client) -> None:
        if client in self.clients:
            self.presence.present()
            self.clients.remove(client)
            self.presence_changed()

    def presence_changed(self) -> None:
        self.announce()
        self.tell_other_servers({"seats": self.presence.here})

    def tell_other_servers(self, news: dict[str, Any]) -> None:
        if self._store.shared:
            in_background(self._store.tell_others({"room": self.code, **news}))

    async def command(self, seat: int, command: Command) -> None:
        async def decide() -> LobbyFact | None:
            decided = self.lobby.decide(seat, command, self._host_away())
            return await self._deal(decided.setup) if isinstance(decided, Start) else decided

        await self.log.append(decide, limits.LOBBY_FACTS)

    def announce(self) -> None:
        if self.clients and (view := self._view()) != self._announced:
            self._announced = view
            broadcast(self.clients, view)

    def close(self) -> None:
        for match in self.matches.values():
            match.stop()

    def _fail(self) -> None:
        self._failed = True
        self._on_failure(self)

    async def _deal(self, setup: Any) -> Started:
        rules = self.lobby.rules
        await compute(lambda: rules.start(setup), rules.is_heavy(setup))
        if self.is_race:
            setup = await search_through(rules.deal(setup, chance), heavy=True)
        return {"kind": "started", "setup": setup, "at": epoch_ms() + _COUNTDOWN_MS * self.is_race}

    async def _apply(self, stored: list[object]) -> None:
        for fact in map(read_lobby_fact, stored):
            if fact["kind"] == "founded":
                self.lobby = Lobby(fact)
            else:
                self.lobby.apply(fact)
        for client in self.clients:
            if self.lobby.seats[client.seat].gone:
                client.dismiss(self.lobby.reason_gone(client.seat))
        await self._open_matches()
        self.announce()
        for client in list(self.clients):
            match = self.match_of(client.seat)
            if match is None or client.following != match.log.name:
                client.following = None
                if match:
                    await match.show_to(client)
        self._on_move()

    async def _open_matches(self) -> None:
        lobby, played = self.lobby, self.lobby.round
        if played is None:
            return
        if any(match.round is not played for match in self.matches.values()):
            self.close()
            self.matches = {}
        seats = lobby.racers if self.is_race else [_SHARED]
        for seat in [seat for seat in seats if seat not in self.matches]:
            name = f"{played.number}" if seat == _SHARED else f"{played.number}/{seat}"
            match = Match(
                self._store,
                self.code,
                name,
                lobby.rules,
                played,
                self.clients,
                self._on_move,
                self._fail,
            )
            await match.open()
            self.matches[seat] = match
            in_background(match.log.catch_up())
            match.schedule_due_move()
        if lobby.ended:
            self.close()

    def _on_move(self) -> None:
        if not self.is_race:
            if self._announced and self.over != self._announced["over"]:
                self.announce()
        elif not self._announcing:
            self._announcing = True
            loop = asyncio.get_running_loop()
            loop.call_later(_STANDINGS_SECONDS, lambda: in_background(self._update_race()))

    async def _update_race(self) -> None:
        self._announcing = False
        self.announce()

        async def decide() -> LobbyFact | None:
            racers = race.ranking(self.lobby, self.matches)
            finished = racers and all(racer["over"] for racer in racers)
            # The end is stored, so that a late joiner cannot reopen a race after its replays.
            return {"kind": "ended"} if finished and not self.lobby.ended else None

        await self.log.append(decide, limits.LOBBY_FACTS)

    def _host_away(self) -> bool:
        return self.presence.away_for(self.lobby.host) > limits.HOST_AWAY_SECONDS

    def _view(self) -> RoomView:
        lobby, present = self.lobby, self.presence.present()
        return {
            "kind": "room",
            "game": lobby.game,
            "way": lobby.way,
            "options": lobby.options,
            "host": lobby.host,
            "host_away": self._host_away(),
            "locked": lobby.locked,
            "members": [
                {
                    **lobby.named(at),
                    "watching": seat.watching,
                    "present": at in present,
                }
                for at, seat in enumerate(lobby.seats)
                if not seat.gone
            ],
            "round": lobby.round_number,
            "over": self.over,
            "ranking": race.ranking(lobby, self.matches) if self.is_race else [],
            "hardest": race.hardest(lobby, self.matches) if self.is_race and self.over else [],
        }
