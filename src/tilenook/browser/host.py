"""What the worker calls: JSON text in, JSON text out."""

import json
import sys
from random import Random
from types import ModuleType

from tilenook.core.contract import Search
from tilenook.core.errors import TilenookError
from tilenook.core.links import parse_json
from tilenook.core.messages import Answer, Progress, Refusal, Request
from tilenook.core.session import AnySession, Session
from tilenook.core.shapes import conform
from tilenook.games import GAMES

_SEAT = 0


class Host:
    """Keeps one session for each game, and the requests that are still being worked on."""

    def __init__(self, chance: Random | None = None) -> None:
        self._chance = chance or Random()
        self._sessions: dict[str, AnySession] = {}
        self._jobs: dict[int, Search[Answer]] = {}

    def begin(self, job: int, request: str) -> None:
        """Accept a request under a number of the caller's choosing."""
        self._jobs[job] = self._answer(request)

    def step(self, job: int) -> str:
        """Work for a moment. Returns a Progress, which asks for another step, or the Answer."""
        search = self._jobs.pop(job, None)
        if search is None:
            return json.dumps(_refusal(TilenookError("Cancelled.", "cancelled")))
        try:
            progress = Progress(kind="progress", done=next(search))
        except StopIteration as end:
            return json.dumps(end.value)
        except TilenookError as error:
            return json.dumps(_refusal(error))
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

            return {"kind": "result", "result": TOOLS[request["name"]](request["input"])}
        game = request["game"]
        if game not in GAMES:
            raise TilenookError(f'There is no game called "{game[:40]}".', "unknown-game")
        if request["kind"] == "start":
            return self._seat_at(game, Session(GAMES[game], request["setup"], self._chance))
        session = self._sessions.get(game)
        if session is None:
            raise TilenookError("No game has been started.", "no-game")
        if request["kind"] == "again":
            return self._seat_at(game, session.again())
        if request["kind"] == "ask":
            return {"kind": "advice", "advice": (yield from session.advise(request["question"]))}
        if request["kind"] == "tick":
            entry = yield from session.decide_due(request["now"])
        else:
            entry = yield from session.decide(_SEAT, request["id"], request["move"], request["now"])
        change = session.commit(entry)
        if change is None:
            # A repeat: the move stands, and a whole view is right whatever the page has missed.
            return self._seat_at(game, session)
        return {"kind": "patch", "patch": session.patch(change, _SEAT), "due_at": session.due_at()}

    def _seat_at(self, game: str, session: AnySession) -> Answer:
        self._sessions[game] = session
        return {"kind": "view", "view": session.view(_SEAT), "due_at": session.due_at()}


def _refusal(error: TilenookError) -> Refusal:
    return {"kind": "refusal", "code": error.code, "message": str(error)}
