"""A class on this server: its log and summaries as far as they have been read, and its pages."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import monotonic

from tilenook.classes import decisions, limits, stored
from tilenook.classes.audience import Audience
from tilenook.classes.codes import proof_of
from tilenook.classes.facts import ClassFact, Deletion, read_class_fact
from tilenook.classes.hard_words import hardest
from tilenook.classes.markbook import Cell, Markbook
from tilenook.classes.names.reading import Found, read_names
from tilenook.classes.register import Register
from tilenook.classes.wire import (
    AddPupils,
    Admitted,
    ClassCommand,
    HardWord,
    JoinByName,
    LatestLesson,
    NameList,
    Work,
)
from tilenook.core.errors import IllegalMoveError, TilenookError
from tilenook.core.words import Message
from tilenook.database.budget import Holder
from tilenook.database.transactions import StoreError
from tilenook.rooms.hub import Hub
from tilenook.rooms.lobby.lobby import key_of
from tilenook.rooms.storage.log import Log
from tilenook.rooms.storage.schema import row_of_class
from tilenook.rooms.storage.store import LOBBY, Store
from tilenook.rooms.storage.summaries import Summary
from tilenook.rooms.work import epoch_ms, in_background, weakly
from tilenook.sync.copies import Copies, name_of

_CHANGING_MARKS = {"added", "erased", "merged", "work-set", "work-deleted"}
# These are still taken when the log is full, so that nothing can prevent a deletion.
_TAKING_AWAY = {"erase", "withdraw", "delete-work", "delete"}


def no_such_class() -> TilenookError:
    return TilenookError(Message("There is no such class. It may have been deleted."), "no-class")


class SchoolClass:
    """`drop` takes this copy out of memory, as when a fact could not be applied."""

    register: Register
    markbook: Markbook
    audience: Audience

    def __init__(
        self, code: str, hub: Hub, copies: Copies, drop: Callable[["SchoolClass"], None]
    ) -> None:
        self.code = code
        self.used_at = monotonic()
        self.is_founded = self.is_dropped = False
        self._hub, self._copies, self._drop = hub, copies, drop
        self._store: Store = hub.store
        self._row = row_of_class(code)
        self._log = Log(self._store, self._row, LOBBY, self._apply, weakly(self._give_up))
        self._serial = 0
        self._unwritten: dict[Cell, Summary] = {}
        self._reading, self._writing = asyncio.Lock(), asyncio.Lock()
        self._tidying = asyncio.Lock()
        self._reads_begun = self._reads_done = 0
        self._carried_out = 0

    async def holder(self) -> Holder:
        return await self._store.space.holder_of(self._row)

    async def catch_up(self) -> None:
        """Read the facts that other servers have added."""
        await self._log.catch_up()

    async def check_log(self) -> None:
        """Catch up, and notice a deletion whose fact was erased before it could be read here."""
        length = (await self._store.lengths(self._row, [LOBBY])).get(LOBBY)
        if length is None:
            self._send_everyone_away()
        elif length > self._log.count:
            await self.catch_up()

    async def read_summaries(self) -> None:
        """Those who ask while a reading is under way share the next one."""
        wanted = self._reads_begun + 1
        async with self._reading:
            if self._reads_done >= wanted:
                return
            self._reads_begun += 1
            read = partial(stored.summaries_after, owner=self._row, serial=self._serial)
            self._serial, summaries = await self._store.transact(read)
            self._reads_done = self._reads_begun
            tests = {room for room, _, _ in summaries if self._is_test(room)}
            before = set(filter(self.markbook.all_done, tests))
            self.markbook.take(summaries)
            self.markbook.follow_clock()
            self.audience.marks_changed()
            # A test's key is shown once everyone has finished.
            self._hub.refresh(before ^ set(filter(self.markbook.all_done, tests)))

    async def keep(self, summary: Summary) -> None:
        """Store a summary. Those that come during a commit share the next one."""
        cell = summary.room, summary.seat
        if cell not in self._unwritten or self._unwritten[cell].version <= summary.version:
            self._unwritten[cell] = summary
        async with self._writing:
            if cell not in self._unwritten:
                return
            batch = list(self._unwritten.values())
            known = [one for one in batch if self.markbook.has_seat(one.seat)]
            await self._store.summarise(self._row, known)
            for one in batch:
                if self._unwritten[one.room, one.seat] is one:
                    del self._unwritten[one.room, one.seat]
        in_background(self.read_summaries())

    def join_by_code(self, code: str) -> Admitted | None:
        row = next((row for row in self.register.rows.values() if row.has_code(code)), None)
        return self._admitted(row.token) if row else None

    async def join_by_name(self, asked: JoinByName) -> Admitted:
        key = key_of(asked["token"])
        await self.check_log()
        await self._append(lambda: decisions.joining(self.register, asked["name"], key))
        return self._admitted(asked["token"])

    async def command(self, key: str, request: str, command: ClassCommand) -> NameList | None:
        register = self.register
        await self.check_log()
        if command["kind"] == "add":
            return await self._add(key, request, command)
        if command["kind"] == "merge":
            await self.read_summaries()

        def decide() -> ClassFact | None:
            if request in register.requests:
                return None
            fact = decisions.decide(register, register.teacher(key), command, self.markbook)
            if fact:
                fact["request"] = request
            return fact

        await self._append(decide, is_needed=command["kind"] in _TAKING_AWAY)
        await self.carry_out_deletions()
        if command["kind"] == "change-work":
            await self._note_closing(command["room"])
        return None

    async def set_work(self, key: str, work: Work) -> None:
        def decide() -> ClassFact | None:
            self.register.teacher(key)
            is_new = decisions.is_new_work(self.register, work["room"])
            return {"kind": "work-set", "work": work} if is_new else None

        await self._append(decide)
        await self._note_closing(work["room"])

    async def begin_lesson(self, room: str, title: str) -> None:
        lesson = LatestLesson(room=room, title=title, at=epoch_ms())
        await self._append(lambda: {"kind": "lesson", "lesson": lesson})

    async def hard_words(self, pupil: int | None, room: str | None) -> list[HardWord]:
        rows = self.register.rows.values()
        wanted = [row for row in rows if (not row.removed if pupil is None else row.id == pupil)]
        seats = {
            work["room"]: {row.seat_in(work["room"]): row.id for row in wanted}
            for work in reversed(self.register.work_chosen(room))
        }
        misses = await self._store.transact(partial(stored.misses, seats=seats))
        return await asyncio.to_thread(hardest, misses)

    async def carry_out_deletions(self) -> None:
        """Erase what the log says is gone. Any server may, and again after a crash."""
        async with self._tidying:
            deletions = self.register.deletions
            while (done := max(self._carried_out, self.register.tidied)) < len(deletions):
                await self._erase(deletions[done])
                self._carried_out = done + 1

    async def sweep(self) -> None:
        """Erase a second time, as a move may have been on its way, and note that it is done."""
        register, count = self.register, self._carried_out
        if count > register.tidied:
            async with self._tidying:
                for deletion in register.deletions[register.tidied : count]:
                    await self._erase(deletion)
            fact: ClassFact = {"kind": "tidied", "deletions": count}
            await self._append(lambda: fact if count > register.tidied else None, is_needed=True)
        await self.carry_out_deletions()

    def _admitted(self, token: str) -> Admitted:
        person = self.register.who(key_of(token))
        if person.is_teacher:
            raise IllegalMoveError(Message("You are not in this class."), "unknown-token")
        row = self.register.rows[person.id]
        return {"token": token, "pupil": row.id, "name": row.name, "sync_key": row.sync_key}

    async def _add(self, key: str, request: str, command: AddPupils) -> NameList:
        register = self.register
        register.teacher(key)
        found = added = await asyncio.to_thread(read_names, command["text"])

        def decide() -> ClassFact | None:
            nonlocal added
            register.teacher(key)
            if request in register.requests:
                rows = filter(None, map(register.rows.get, register.requests[request]))
                added = Found([row.name for row in rows], added.notes)
                return None
            added = decisions.newcomers(register, found, command.get("again", False))
            fact = decisions.adding(register, added.names)
            return fact and {**fact, "request": request}

        await self._append(decide)
        return added.as_list()

    async def _append(
        self, decide: Callable[[], ClassFact | None], is_needed: bool = False
    ) -> None:
        async def checked() -> ClassFact | None:
            fact = decide()
            if fact and self.register.deleted:
                raise no_such_class()
            if fact and self._log.count >= limits.FACTS and not is_needed:
                message = Message("This class has been changed too often. Make a new one.")
                raise TilenookError(message, "too-many-changes")
            return fact

        await self._log.append(checked, 2 * limits.FACTS, is_needed)

    async def _erase(self, deletion: Deletion) -> None:
        register = self.register
        if deletion["kind"] == "work-deleted":
            await self._store.delete(deletion["room"])
        elif deletion["kind"] == "deleted":
            for row in register.rows.values():
                await self._end_copy(row.sync_key)
            await self._store.delete(self._row)
            self._send_everyone_away()
        else:
            await self._end_copy(register.orphaned_copies.get(deletion["pupil"]))
            register.orphaned_copies.pop(deletion["pupil"], None)
            await self._store.transact(
                partial(stored.erase_row, owner=self._row, deletion=deletion)
            )
            await self._store.empty_log()

    async def _end_copy(self, sync_key: str | None) -> None:
        """Its marker stops a device of the pupil's from sending the copy again."""
        if sync_key:
            await self._copies.end(name_of(proof_of(sync_key)), "switched-off")

    async def _note_closing(self, room: str) -> None:
        if work := self.register.work.get(room):
            # Without this the class is still kept for over a year, which is no reason to refuse.
            with suppress(StoreError):
                await self._store.note_closing(room, work["closes_at"])

    def _is_test(self, room: str) -> bool:
        return room in self.register.work and self.register.work[room]["mode"] == "test"

    async def _apply(self, read: list[object]) -> None:
        facts = list(map(read_class_fact, read))
        for fact in facts:
            if fact["kind"] == "founded":
                self.register = Register(fact)
                self.markbook = Markbook(self.register)
                self.audience = Audience(self.register, self.markbook)
                self.is_founded = True
            elif self.is_founded:
                self.register.apply(fact)
            else:
                # This fact came as its class was being deleted.
                raise no_such_class()
        if any(fact["kind"] in _CHANGING_MARKS for fact in facts):
            self.markbook.follow_register()
        # Nobody is told that the class has been deleted until that is so.
        if not self.register.deleted:
            self._announce()

    def _send_everyone_away(self) -> None:
        self.register.deleted = True
        self._announce()
        self._give_up()

    def _announce(self) -> None:
        self.audience.register_changed()
        register = self.register
        # An earlier lesson that is still open asks by itself, within seconds.
        lessons = [register.lesson["room"]] if register.lesson else []
        self._hub.refresh([*register.work, *register.deleted_work, *lessons])

    def _give_up(self) -> None:
        self._drop(self)
