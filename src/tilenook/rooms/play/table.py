"""One game in a room: the one that all share, or one racer's own."""

import asyncio
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from tilenook.core.errors import IllegalMoveError
from tilenook.core.record import Entry
from tilenook.core.words import Message
from tilenook.rooms import limits
from tilenook.rooms.lobby.facts import Result
from tilenook.rooms.people.client import Client, broadcast
from tilenook.rooms.play.opening import Opening
from tilenook.rooms.storage.log import Log
from tilenook.rooms.storage.store import Store
from tilenook.rooms.work import (
    compute,
    epoch_ms,
    finish_search,
    in_background,
    run_search,
    step_in_search_thread,
)

_LONG_CATCH_UP = 50
_LONGEST_MISTAKE = 200


class Venue(NamedTuple):
    """What a room lends its tables. `on_move` is told whether the move ended its game."""

    store: Store
    code: str
    clients: set[Client]
    on_move: Callable[[bool], None]
    on_failure: Callable[[], None]


def log_name(round_number: int, racer: int | None) -> str:
    return f"{round_number}" if racer is None else f"{round_number}/{racer}"


class Table:
    """Every client that follows a table is shown only what a spectator may see."""

    def __init__(self, venue: Venue, opening: Opening, racer: int | None) -> None:
        self.round = opening.round
        name = log_name(self.round.number, racer)
        self.log = Log(venue.store, venue.code, name, self._apply, venue.on_failure)
        self.session = opening.before.fork()
        self.outcome = self.session.rules.outcome(self.session.state)
        self.last_at = 0
        self.moved = False
        self._misses = self.session.rules.room_play.misses(self.session.state)
        self._applied = 0
        self._result: Result | None = None
        self._opening = opening
        self._heavy = opening.heavy
        self._venue = venue
        self._timer: asyncio.TimerHandle | None = None
        self._stopped = False

    @property
    def now(self) -> int:
        return epoch_ms() - self.round.at

    @property
    def _is_watched(self) -> bool:
        return bool(self._venue.clients)

    def result(self, seat: int) -> Result:
        """Standings ask for every racer's, and few have moved since they last did."""
        if self._result is None or self._result["facts"] != self._applied:
            self._result = self._new_result(seat)
        return self._result

    def _new_result(self, seat: int) -> Result:
        outcome, (misses, missed) = self.outcome, self._misses
        return {
            "seat": seat,
            "facts": self._applied,
            "moved": self.moved,
            "done": round(outcome.done, 3),
            "over": outcome.over,
            "won": outcome.won,
            "cost": outcome.cost if self.session.rules.cost_figure else 0,
            "time_ms": self.last_at + outcome.penalty_ms if outcome.over else None,
            "misses": misses,
            "missed": [(miss.text[:_LONGEST_MISTAKE], miss.times) for miss in missed],
            "missed_rows": [miss.row for miss in missed if miss.row is not None],
        }

    async def show_to(self, client: Client) -> None:
        async with self.log.lock:
            view = self._opening.view
            if self._applied:
                view = await compute(lambda: self.session.view(None), self._heavy)
            if not self._stopped or client.following is None:
                client.following = self.log.name
                number, pictures = self.round.number, self._opening.pictures
                client.send(
                    {
                        "kind": "view",
                        "round": number,
                        "view": view,
                        "now": self.now,
                        "pictures": pictures,
                    }
                )

    def played_until(self, at: int) -> None:
        """A clock that stood still in an outage catches up with a player who played on."""

    def check_pages(self) -> None:
        """Act on a change in who is connected."""

    async def move(
        self,
        seat: int | None,
        move_id: str,
        move: object,
        still_meant: Callable[[], bool] = lambda: True,
    ) -> None:
        """`still_meant` is asked once the log is locked, and can call the move off."""
        tries = count()

        async def decide() -> Entry | None:
            if next(tries):
                # Any earlier refusal was judged without the facts that have been read since.
                self.session.forget_refusal(seat, move_id)
            if self.session.has_made(seat, move_id) or not still_meant():
                return None
            if self._stopped or self.now < 0:
                raise IllegalMoveError(Message("The game is not under way."), "not-under-way")
            return await run_search(self.session.decide(seat, move_id, move, self.now), self._heavy)

        await self.log.append(decide, limits.FACTS_IN_A_LOG)

    async def ask(self, question: object) -> Any:
        search = self.session.advise(question, None)
        # The coach reads the state only in its first step, so moves need wait no longer.
        async with self.log.lock:
            found = await step_in_search_thread(search)
        return found[0] if found else await finish_search(search)

    def schedule_due_move(self) -> None:
        """Set a timer for the game's own next move. If two servers make it, it counts once."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if not self._stopped and self._is_watched and (due := self.session.due_at()) is not None:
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
            if self._opening.entry and not self._applied:
                return self._opening.entry
            return await run_search(self.session.decide_due(self.now), self._heavy)

        await self.log.append(decide, limits.FACTS_IN_A_LOG)

    async def _apply(self, entries: list[Entry]) -> None:
        name, opening = self.log.name, self._opening
        followers = [client for client in self._venue.clients if client.following == name]
        patches, rest = [], entries
        if not self._applied and entries[0] == opening.entry:
            self.session, patches, rest = opening.after.fork(), [opening.patch], entries[1:]

        def work() -> list[object]:
            changes = (self.session.commit(entry) for entry in rest)
            return [self.session.patch(change, None) for change in changes if followers]

        if rest:
            is_long = len(rest) > _LONG_CATCH_UP and not self._heavy
            patches += await (asyncio.to_thread(work) if is_long else compute(work, self._heavy))
        for patch in patches:
            still = (client for client in followers if client.following == name)
            broadcast(still, {"kind": "patch", "patch": patch})
        # A thread may be changing the state when a result is asked for, so its parts are kept here.
        self.outcome = self.session.rules.outcome(self.session.state)
        self._misses = self.session.rules.room_play.misses(self.session.state)
        self._applied += len(entries)
        self.last_at = entries[-1]["at"]
        self.moved |= any(entry["seat"] is not None for entry in entries)
        self.schedule_due_move()
        self._venue.on_move(self.outcome.over)
