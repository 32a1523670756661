"""`POST play`: answers a solo game's requests until the page's own engine is ready.

The server keeps nothing. Each request brings the record so far, which a new Referee replays. A 200
carries that Referee's Answer. Any other status tells the page to ask its own engine.
"""

import asyncio
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypedDict

from starlette.requests import ClientDisconnect
from starlette.requests import Request as HttpRequest
from starlette.responses import Response

from tilenook.core.contract import AnyRules, is_heavy
from tilenook.core.errors import TilenookError
from tilenook.core.json_input import parse_json
from tilenook.core.search import Search
from tilenook.core.setups import pairs_in
from tilenook.core.shapes import conform
from tilenook.core.wire import Answer, Request
from tilenook.core.words import Message
from tilenook.referee import Referee
from tilenook.rooms import limits
from tilenook.rooms.failures import log_bug
from tilenook.rooms.lobby.dealing import chance
from tilenook.rooms.work import close_search, step_in_search_thread, take_step
from tilenook.server.http import client_address, json_response, read_body
from tilenook.server.rate_limiter import RateLimiter

_ARCHIVE = r"engine/python-\w+\.zip"
_NEEDING_RECORD = ("again", "back", "board", "summary", "move", "tick", "ask")

# Replays never use Minesweeper's solver, so they have a thread of their own and hold up no room.
_replays = ThreadPoolExecutor(1, "stand-in")


class _Posted(TypedDict):
    """`build` is the address of the page's engine archive, which has the rules' hash in it."""

    build: str
    record: Any
    request: Any


class _DeclinedError(Exception):
    """The request is left to the page's own engine. This is no refusal by the rules."""


class StandIn:
    def __init__(self, files: Iterable[str], games: Mapping[str, AnyRules]) -> None:
        self._games = games
        self._builds = {name for name in files if re.fullmatch(_ARCHIVE, name)}
        self._rate_limiter = RateLimiter(*limits.STAND_IN_RATE)
        self._waiting: Counter[str] = Counter()
        # Only the holders of these two locks queue for the search thread, so a room's search
        # keeps its share of it, and a click waits for no more than one step of a long search.
        self._first_steps = asyncio.Lock()
        self._later_steps = asyncio.Lock()
        self._later_checks = asyncio.Lock()

    async def play(self, http: HttpRequest) -> Response:
        address = client_address(http)
        self._admit(address)
        self._waiting[address] += 1
        try:
            return json_response(await self._answer_in_time(http), 200)
        except _DeclinedError:
            # This is routine, and browsers would log a status of 400 or more as an error.
            return Response(status_code=204)
        finally:
            self._waiting -= Counter([address])

    def _admit(self, address: str) -> None:
        crowded = self._waiting[address] >= limits.STAND_IN_WAITING_FROM_AN_ADDRESS
        if crowded or not self._rate_limiter.allow(address):
            message = Message("That was too many moves at once; slow down a little.")
            raise TilenookError(message, "too-fast")
        if self._waiting.total() >= limits.STAND_IN_WAITING:
            raise TilenookError(Message("This server is full. Try again later."), "server-full")

    async def _answer_in_time(self, http: HttpRequest) -> Answer:
        """Work on a request, and stop as soon as its client has gone."""
        most = limits.STAND_IN_BYTES
        too_large = Message("A message has at most {most, number} bytes.", most=most)
        try:
            # A body that never ends must not keep its place among the waiting.
            async with asyncio.timeout(limits.STAND_IN_UPLOAD_SECONDS):
                body = await read_body(http, most, too_large)
        except (TimeoutError, TilenookError):
            raise _DeclinedError from None
        work = asyncio.create_task(self._answer(body))
        # Once the body has been read, the only event left to receive is the disconnection.
        gone = asyncio.ensure_future(http.receive())
        try:
            await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
            if not work.done():
                raise ClientDisconnect
            return work.result()
        finally:
            work.cancel()
            gone.cancel()

    async def _answer(self, body: bytes) -> Answer:
        prepared = await self._prepare_in_steps(body)
        if isinstance(prepared, dict):
            return prepared
        lock = self._first_steps
        try:
            async with asyncio.timeout(limits.STAND_IN_SEARCH_SECONDS):
                while True:
                    async with lock:
                        if found := await step_in_search_thread(prepared):
                            return found[0]
                    lock = self._later_steps
        except TimeoutError:
            raise _DeclinedError from None
        finally:
            close_search(prepared)

    async def _prepare_in_steps(self, body: bytes) -> Answer | Search[Answer]:
        """Most take one step. Those whose checks search take turns, behind everyone's first."""
        preparing, loop = self._prepare(body), asyncio.get_running_loop()
        try:
            found = await loop.run_in_executor(_replays, take_step, preparing)
            async with asyncio.timeout(limits.STAND_IN_SEARCH_SECONDS):
                while not found:
                    async with self._later_checks:
                        found = await loop.run_in_executor(_replays, take_step, preparing)
            return found[0]
        except TimeoutError:
            raise _DeclinedError from None
        finally:
            _replays.submit(preparing.close)

    def _prepare(self, body: bytes) -> Search[Answer | Search[Answer]]:
        """Check a request and replay its record. What may need the solver is left as a search."""
        posted: _Posted = conform(parse_json(body, "request"), _Posted, "request")
        # The build goes first, because another build's requests may have another shape.
        if posted["build"] not in self._builds:
            message = Message("This page is out of date. Update it to play here.")
            raise TilenookError(message, "other-build")
        request: Request = conform(posted["request"], Request, "request")
        referee = Referee(chance, log_bug)
        if request["kind"] == "tool":
            if request["name"] != "daily":
                raise _DeclinedError
            return referee.answer(request)
        rules = self._games.get(request["game"].partition("/")[0])
        if rules is None:
            raise _DeclinedError
        if request["kind"] == "start":
            _check_caps(rules, request["setup"], facts=0)
            return (yield from referee.answer(request))
        if request["kind"] == "resume":
            _check_record(rules, request["record"])
            return (yield from referee.answer(request))
        if request["kind"] not in _NEEDING_RECORD:
            raise _DeclinedError
        _check_record(rules, posted["record"])
        resume: Request = {"kind": "resume", "game": request["game"], "record": posted["record"]}
        resumed = yield from referee.answer(resume)
        return resumed if resumed["kind"] == "refusal" else referee.answer(request)


def _check_record(rules: AnyRules, record: object) -> None:
    """Apply the caps. A record that is too damaged to measure is refused by the Referee anyway."""
    if isinstance(record, dict) and isinstance(entries := record.get("entries"), list):
        _check_caps(rules, record.get("setup"), len(entries))


def _check_caps(rules: AnyRules, setup: object, facts: int) -> None:
    try:
        rules.start(setup)
    except TilenookError:
        # The Referee refuses this setup too, in the words that the page's own engine would use.
        return
    most_facts = limits.STAND_IN_HEAVY_FACTS if is_heavy(rules, setup) else limits.STAND_IN_FACTS
    too_large = rules.size(setup) > limits.STAND_IN_BOARD_SIZE
    if pairs_in(setup) or too_large or facts > most_facts:
        raise _DeclinedError
