"""Turns each request into exactly one answer."""

import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tilenook.core.contract import AnyRules
from tilenook.core.errors import IllegalMoveError, TilenookError
from tilenook.core.json_input import parse_json
from tilenook.core.record import Entry, Record, new_record
from tilenook.core.search import Search
from tilenook.core.session import AnySession, Session
from tilenook.core.setups import as_practice, pairs_in
from tilenook.core.shapes import conform
from tilenook.core.wire import (
    Answer,
    MoveRequest,
    Refusal,
    Request,
    ResultAnswer,
    StartRequest,
    TickRequest,
    Watched,
    refusal_of,
)
from tilenook.core.words import Message
from tilenook.games import rules_of
from tilenook.referee.practice import facts_to_deal, practice_record

_SEAT = 0


@dataclass
class _Game:
    session: AnySession
    # What `seek` moves through. A new move departs from that record, and so clears it.
    record: Record | None = None
    # A patch is of no use to a page that has not had a view.
    view_sent: bool = False


def _print_bug(error: Exception) -> None:
    sys.excepthook(type(error), error, error.__traceback__)


class Referee:
    """Keeps the games that are open, and the requests that are still being worked on.

    A request names its game: "mines", or "mines/replay" for a second one that is open beside it.
    An unexpected exception goes to `report_bug`, and is answered as an "internal-error".
    """

    def __init__(
        self, chance: Random | None = None, report_bug: Callable[[Exception], None] = _print_bug
    ) -> None:
        self._chance = chance or Random()
        self._report_bug = report_bug
        self._games: dict[str, _Game] = {}
        self._jobs: dict[int, Search[str]] = {}

    def answer(self, request: Request) -> Search[Answer]:
        """Answer a request whose shape has been checked. It never raises."""
        try:
            return (yield from self._answer(request))
        except Exception as error:
            return self._refusal(error)

    def begin(self, job: int, request: str) -> None:
        """Accept a request as JSON text, under a number of the caller's choosing."""
        self._jobs[job] = self._answer_text(request)

    def step(self, job: int) -> float | str:
        """Work for a moment. Returns the progress, which asks for another step, or the Answer."""
        search = self._jobs.pop(job, None)
        if search is None:
            return json.dumps(refusal_of(_cancelled()))
        try:
            progress = next(search)
        except StopIteration as end:
            answer: str = end.value
            return answer
        self._jobs[job] = search
        return float(progress)

    def cancel(self, job: int) -> None:
        """Drop a search. It has changed nothing, and its next step is a refusal."""
        self._jobs.pop(job, None)

    def _answer_text(self, text: str) -> Search[str]:
        try:
            request: Request = conform(parse_json(text, "request"), Request, "request")
            return json.dumps((yield from self._answer(request)), allow_nan=False)
        except Exception as error:
            return json.dumps(self._refusal(error))

    def _refusal(self, error: Exception) -> Refusal:
        if isinstance(error, TilenookError):
            return refusal_of(error)
        self._report_bug(error)
        message = Message("Something went wrong inside tilenook.")
        return refusal_of(TilenookError(message, "internal-error"))

    def _answer(self, request: Request) -> Search[Answer]:
        if request["kind"] == "tool":
            # In the browser the tools come in a late archive, so they are imported on first use.
            from tilenook.referee.tools import run_tool

            return _result((yield from run_tool(request["name"], request["input"])))
        name = request["game"]
        rules = rules_of(name.partition("/")[0])
        match request["kind"]:
            case "start":
                setup = _setup_of(rules, request)
                game = _Game(Session(rules, setup, self._chance, verified=True))
                yield from rules.verify_setup(setup)
                return self._show(name, game, is_new=True)
            case "resume":
                session = yield from Session.replaying(rules, request["record"], self._chance)
                return self._show(name, _Game(session, request["record"]))
            case "watch":
                return _result((yield from self._watch(name, rules, request["record"])))
        if name not in self._games:
            raise TilenookError(Message("No game has been started."), "no-game")
        session = self._games[name].session
        match request["kind"]:
            case "again":
                return self._show(name, _Game(session.again()), is_new=True)
            case "back":
                earlier = practice_record(rules, session.record(), len(session.entries) - 1)
                game = _Game(Session.replay(rules, earlier, self._chance, verified=True))
                return self._show(name, game, is_new=True)
            case "board":
                return _result(new_record(rules.id, rules.same_deal(session.state)))
            case "summary":
                if not session.is_over:
                    raise IllegalMoveError(Message("The game is not over yet."), "not-over")
                return _result((yield from rules.summary(session.state)))
            case "ask":
                return _result((yield from session.advise(request["question"])))
            case "seek":
                return self._seek(name, max(request["to"], 0))
            case "tick" | "move":
                return (yield from self._play(name, request))

    def _play(self, name: str, request: MoveRequest | TickRequest) -> Search[Answer]:
        game = self._games[name]
        session, made = game.session, len(game.session.entries)
        if request["kind"] == "tick":
            entry = yield from session.decide_due(request["now"])
        else:
            entry = yield from session.decide(_SEAT, request["id"], request["move"], request["now"])
        # Other requests are answered during a search, and one of them may have changed the game.
        if self._games.get(name) is not game:
            raise _cancelled()
        if len(session.entries) != made:
            return (yield from self._play(name, request))
        game.record = None
        return self._commit(name, entry)

    def _watch(self, name: str, rules: AnyRules, record: Record) -> Search[Watched]:
        played = yield from Session.replaying(rules, record)
        summary = (yield from rules.summary(played.state)) if played.is_over else None
        entries = record["entries"]
        dealt_by_itself = bool(entries) and entries[0]["seat"] is None
        first_step = int(dealt_by_itself and facts_to_deal(rules, record) == 1)
        practice: Record = {**record, "setup": as_practice(record["setup"])}
        session = Session(rules, practice["setup"], self._chance, verified=True)
        self._games[name] = _Game(session, practice)
        return {"first_step": first_step, "summary": summary}

    def _seek(self, name: str, to: int) -> Answer:
        game = self._games[name]
        session, record, made = game.session, game.record, len(game.session.entries)
        if record is None:
            raise IllegalMoveError(Message("No replay is open."), "no-replay")
        if game.view_sent and to == made + 1 <= len(record["entries"]):
            return self._commit(name, record["entries"][made])
        if to < made:
            session, made = Session(session.rules, record["setup"], self._chance, verified=True), 0
        for entry in record["entries"][made:to]:
            session.commit(entry)
        return self._show(name, _Game(session, record))

    def _commit(self, name: str, entry: Entry) -> Answer:
        # A bug may leave the state half changed, so the game is put back only once all is well.
        game = self._games.pop(name)
        session = game.session
        is_repeat = session.has_made(entry["seat"], entry["id"])
        change = session.commit(entry)
        if is_repeat:
            # A whole view is right, whatever the page has missed.
            return self._show(name, game)
        answer: Answer = {
            "kind": "patch",
            "patch": session.patch(change, _SEAT),
            "due_at": session.due_at(),
            "entry": entry,
            "over": session.is_over,
            "started_at": session.rules.started_at(session.state),
        }
        self._games[name] = game
        return answer

    def _show(self, name: str, game: _Game, is_new: bool = False) -> Answer:
        """Make this the game that is open under `name`, and answer with its whole view."""
        session = game.session
        answer: Answer = {
            "kind": "view",
            "view": session.view(_SEAT),
            "due_at": session.due_at(),
            "record": session.record() if is_new else None,
            "over": session.is_over,
            "level": session.level,
            "started_at": session.rules.started_at(session.state),
        }
        game.view_sent = True
        self._games[name] = game
        return answer


def _setup_of(rules: AnyRules, request: StartRequest) -> object:
    setup = request["setup"]
    if "deck" not in request or rules.deck_play is None:
        return setup
    # Checking a large deck would hold up each round, so only what the game keeps is checked.
    rules.start(setup)
    dealt = pairs_in(setup)
    return rules.deck_play.with_pairs(setup, dealt, request["deck"]) if dealt else setup


def _result(result: object) -> ResultAnswer:
    return {"kind": "result", "result": result}


def _cancelled() -> TilenookError:
    return TilenookError(Message("Cancelled."), "cancelled")
