"""One game in a room: the one that all share, or one racer's own."""

import asyncio
from collections.abc import Callable
from itertools import count
from random import SystemRandom
from time import time
from typing import Any

from tilenook.core.contract import AnyRules, Search
from tilenook.core.errors import IllegalMoveError
from tilenook.core.record import Entry
from tilenook.core.session import AnySession, Session
from tilenook.core.words import Message
from tilenook.rooms import limits
from tilenook.rooms.client import Client, broadcast
from tilenook.rooms.lobby import Round
from tilenook.rooms.log import Log
from tilenook.rooms.store import Store
from tilenook.rooms.work import compute, drive, in_background, search_through, step_in_search_thread

# Seeing many deals must not let a player foretell the next.
chance = SystemRandom()

_LONG_CATCH_UP = 50


def epoch_ms() -> int:
    return int(1000 * time())


class Match:
    """Every client that follows a match is shown only what a spectator may see."""

    session: AnySession

    def __init__(
        self,
        store: Store,
        code: str,
        name: str,
        rules: AnyRules,
        played: Round,
        clients: set[Client],
        on_change: Callable[[], None],
        on_failure: Callable[[], None],
    ) -> None:
        self.log = Log(store, code, name, self._apply, on_failure)
        self.round = played
        self._rules = rules
        self._heavy = rules.is_heavy(played.setup)
        self._clients = clients
        self._on_change = on_change
        self._timer: asyncio.TimerHandle | None = None
        self._stopped = False

    async def open(self) -> None:
        setup = self.round.setup
        self.session = await compute(lambda: Session(self._rules, setup, chance), self._heavy)
        self.outcome = self._rules.outcome(self.session.state)
        self.last_at = 0

    @property
    def now(self) -> int:
        return epoch_ms() - self.round.at

    async def show_to(self, client: Client) -> None:
        async with self.log.lock:
            view = await compute(lambda: self.session.view(None), self._heavy)
            if not self._stopped or client.following is None:
                client.following = self.log.name
                client.send(
                    {"kind": "view", "round": self.round.number, "view": view, "now": self.now}
                )

    async def move(self, seat: int | None, move_id: str, move: object) -> None:
        tries = count()

        async def decide() -> Entry | None:
            if next(tries):
                # Any earlier refusal was judged without the facts that have been read since.
                self.session.forget_refusal(seat, move_id)
            if self.session.has_made(seat, move_id):
                return None
            if self._stopped or self.now < 0:
                raise IllegalMoveError(Message("The game is not under way."), "not-under-way")
            return await self._search(self.session.decide(seat, move_id, move, self.now))

        await self.log.append(decide, limits.FACTS_IN_A_LOG)

    async def ask(self, question: object) -> Any:
        search = self.session.advise(question, None)
        # The coach reads the state only in its first step, so moves need wait no longer.
        async with self.log.lock:
            found = await step_in_search_thread(search)
        return found[0] if found else await drive(search)

    def schedule_due_move(self) -> None:
        """Set a timer for the game's own next move. If two servers make it, it counts once."""
        if self._timer:
            self._timer.cancel()
        if not self._stopped and self._clients and (due := self.session.due_at()) is not None:
            wait = max(due - self.now + 1, 0) / 1000
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(wait, lambda: in_background(self._make_due_move()))

    def stop(self) -> None:
        self._stopped = True
        self.schedule_due_move()

    async def _make_due_move(self) -> None:
        async def decide() -> Entry | None:
            due = self.session.due_at()
            if self._stopped or due is None or due > self.now:
                self.schedule_due_move()
                return None
            return await self._search(self.session.decide_due(self.now))

        await self.log.append(decide, limits.FACTS_IN_A_LOG)

    async def _search(self, search: Search[Entry]) -> Entry:
        return await search_through(search, self._heavy)

    async def _apply(self, entries: list[Entry]) -> None:
        followers = [client for client in self._clients if client.following == self.log.name]

        def work() -> list[object]:
            changes = (self.session.commit(entry) for entry in entries)
            return [self.session.patch(change, None) for change in changes if followers]

        for patch in await compute(work, self._heavy or len(entries) > _LONG_CATCH_UP):
            still = (client for client in followers if client.following == self.log.name)
            broadcast(still, {"kind": "patch", "patch": patch})
        self.outcome = self._rules.outcome(self.session.state)
        self.last_at = entries[-1]["at"]
        self.schedule_due_move()
        self._on_change()
