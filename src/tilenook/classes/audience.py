"""The pages that have a class open on this server, and what each of them is told."""

import asyncio
import json
from dataclasses import dataclass

from tilenook.classes import limits
from tilenook.classes.markbook import Markbook
from tilenook.classes.register import Person, Register
from tilenook.classes.wire import ClassView, Mark, Marks
from tilenook.core.errors import TilenookError
from tilenook.core.words import Message
from tilenook.rooms import limits as room_limits
from tilenook.rooms.people.client import Client
from tilenook.rooms.work import epoch_ms


@dataclass
class _Page:
    key: str
    person: Person
    last_view: ClassView | None = None


class Audience:
    def __init__(self, register: Register, markbook: Markbook) -> None:
        self.pages: dict[Client, _Page] = {}
        self._register = register
        self._markbook = markbook
        self._is_feeding = False

    def enter(self, client: Client, key: str) -> None:
        """Raises a TilenookError unless the key opens the class."""
        person = self._register.who(key)
        own = [other for other, one in self.pages.items() if one.person == person]
        if len(own) >= limits.SOCKETS_OF_A_PERSON:
            # The oldest goes, since it is the likeliest to be dead.
            del self.pages[own[0]]
            message = Message("This class is open in too many of your tabs.")
            own[0].dismiss(TilenookError(message, "too-many-tabs"))
        self.pages[client] = page = _Page(key, person)
        self._show(client, page)
        if person.is_teacher:
            whole = Marks(kind="marks", whole=True, marks=self._markbook.marks(), gone=[])
            client.send_text(json.dumps(whole))

    def register_changed(self) -> None:
        """Whoever no longer belongs is sent away before anything more is told."""
        for client, page in list(self.pages.items()):
            try:
                page.person = self._register.who(page.key)
            except TilenookError as reason:
                del self.pages[client]
                client.dismiss(reason)
            else:
                self._show(client, page)
        self._feed()

    def marks_changed(self) -> None:
        if not self._is_feeding:
            self._is_feeding = True
            asyncio.get_running_loop().call_later(limits.FEED_SECONDS, self._feed)

    def _feed(self) -> None:
        self._is_feeding = False
        changes = self._markbook.changes()
        if not changes["marks"] and not changes["gone"]:
            return
        text, pupils = json.dumps(changes), {mark["pupil"] for mark in changes["marks"]}
        for client, page in self.pages.items():
            if page.person.is_teacher:
                client.send_text(text)
            elif page.person.id in pupils:
                self._show(client, page)

    def _show(self, client: Client, page: _Page) -> None:
        view = self._view_of(page.person)
        if view != page.last_view:
            page.last_view = view
            client.send_text(json.dumps({**view, "now": epoch_ms()}))

    def _view_of(self, person: Person) -> ClassView:
        register = self._register
        if person.is_teacher:
            return {
                "kind": "class",
                "role": "teacher",
                "name": register.name,
                "admits": register.admits,
                "work": list(register.work.values()),
                "now": 0,
                "me": person.id,
                "pupils": register.pupils,
                "teachers": list(register.teachers.values()),
                "locked": register.locked,
                "kept_days": room_limits.LASTING_KEPT_DAYS,
            }
        row = register.rows[person.id]
        return {
            "kind": "class",
            "role": "pupil",
            "name": register.name,
            "admits": register.admits,
            "work": list(register.work.values()),
            "now": 0,
            "me": row.listed(),
            "marks": list(map(self._for_pupil, self._markbook.marks_of(row.id))),
            "lesson": register.lesson,
            "sync_key": row.sync_key,
        }

    def _for_pupil(self, mark: Mark) -> Mark:
        """A mark that rose during a test would tell which answers were right."""
        is_secret = self._register.work[mark["room"]]["mode"] == "test" and not mark["done"]
        return {**mark, "right": 0} if is_secret else mark
