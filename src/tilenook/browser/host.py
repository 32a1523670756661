"""What the worker calls: JSON text in, JSON text out."""

import json
import sys
from collections.abc import Generator
from random import Random
from types import ModuleType

from tilenook.core.contract import Search
from tilenook.core.errors import TilenookError
from tilenook.core.links import parse_json
from tilenook.core.messages import Answer, Progress, Request, SeekRequest, refusal_of
from tilenook.core.record import Entry, Record, new_record
from tilenook.core.session import AnySession, Session
from tilenook.core.shapes import conform
from tilenook.games import GAMES

_SEAT = 0


class Host:
    """Keeps a session for each table, and the requests that are still being worked on.

    A table is named for its game: "mines", or "mines/replay" for a second one beside it.
    """

    def __init__(self, chance: Random | None = None) -> None:
        self._chance = chance or Random()
        self._sessions: dict[str, AnySession] = {}
        self._resumed: dict[str, Record] = {}
        self._jobs: dict[int, Search[Answer]] = {}

    def begin(self, job: int, request: str) -> None:
        """Accept a request under a number of the caller's choosing."""
        self._jobs[job] = self._answer(request)

    def step(self, job: int) -> str:
        """Work for a moment. Returns a Progress, which asks for another step, or the Answer."""
        search = self._jobs.pop(job, None)
        if search is None:
            return json.dumps(refusal_of(TilenookError("Cancelled.", "cancelled")))
        try:
            progress = Progress(kind="progress", done=next(search))
        except StopIteration as end:
            return json.dumps(end.value)
        except TilenookError as error:
            return json.dumps(refusal_of(error))
        self._jobs[job] = search
        return json.dumps(progress)

    def cancel(self, job: int) -> None:
        """Drop a search. It has changed nothing, and its next step is a refusal."""
        self._jobs.pop(job, None)

    def add_archive(self, path: str) -> None:
        """Let a second archive add modules, also to packages that the first has begun."""
        sys.path.append(path)
        for name, module in list(sys.modules.items()):
            if isinstance(module, ModuleType) and "__path__" in vars(module):
                module.__path__.append(f"{path}/{name.replace('.', '/')}")

    def _answer(self, text: str) -> Search[Answer]:
        request: Request = conform(parse_json(text, "request"), Request, "request")
        if request["kind"] == "tool":
            # Imported here: in the browser these come in a second archive, on first use.
            from tilenook.browser.tools import TOOLS

            result = TOOLS[request["name"]](request["input"])
            if isinstance(result, Generator):
                result = yield from result
            return {"kind": "result", "result": result}
        table = request["game"]
        if (rules := GAMES.get(table.partition("/")[0])) is None:
            raise TilenookError(f'There is no game called "{table[:40]}".', "unknown-game")
        if request["kind"] == "start":
            return self._sit(table, Session(rules, request["setup"], self._chance), new=True)
        if request["kind"] == "resume":
            answer = self._sit(table, Session.replay(rules, request["record"], self._chance))
            self._resumed[table] = request["record"]
            return answer
        if (session := self._sessions.get(table)) is None:
            raise TilenookError("No game has been started.", "no-game")
        match request["kind"]:
            case "again":
                return self._sit(table, session.again(), new=True)
            case "board":
                board = new_record(rules.id, rules.same_deal(session.state))
                return {"kind": "result", "result": board}
            case "summary":
                return {"kind": "result", "result": (yield from rules.summary(session.state))}
            case "ask":
                return {
                    "kind": "result",
                    "result": (yield from session.advise(request["question"])),
                }
            case "seek":
                return self._seek(session, request)
            case "tick":
                entry = yield from session.decide_due(request["now"])
            case "move":
                entry = yield from session.decide(
                    _SEAT, request["id"], request["move"], request["now"]
                )
        return self._commit(table, session, entry)

    def _commit(self, table: str, session: AnySession, entry: Entry) -> Answer:
        change = session.commit(entry)
        if change is None:
            # A repeat: the move stands, and a whole view is right whatever the page has missed.
            return self._sit(table, session)
        return {
            "kind": "patch",
            "patch": session.patch(change, _SEAT),
            "due_at": session.due_at(),
            "entry": entry,
            "over": session.rules.outcome(session.state).over,
        }

    def _seek(self, session: AnySession, request: SeekRequest) -> Answer:
        table, to = request["game"], max(request["to"], 0)
        record, made = self._resumed[table], len(session.entries)
        if to == made + 1 <= len(record["entries"]):
            return self._commit(table, session, record["entries"][made])
        if to < made:
            session, made = Session(session.rules, record["setup"]), 0
        for entry in record["entries"][made:to]:
            session.commit(entry)
        return self._sit(table, session)

    def _sit(self, table: str, session: AnySession, new: bool = False) -> Answer:
        self._sessions[table] = session
        return {
            "kind": "view",
            "view": session.view(_SEAT),
            "due_at": session.due_at(),
            "record": session.record() if new else None,
            "over": session.rules.outcome(session.state).over,
        }
