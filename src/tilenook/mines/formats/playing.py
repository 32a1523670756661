"""Converts between other programs' mouse events and our moves."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from tilenook.core.errors import IllegalMoveError
from tilenook.core.record import Record
from tilenook.core.session import Session
from tilenook.core.words import Message
from tilenook.mines.board import Board
from tilenook.mines.formats.reader import Event, FormatError, Recording
from tilenook.mines.messages import Cell, Look, Move, Setup
from tilenook.mines.metrics import measure
from tilenook.mines.rules import Minesweeper

_CLICKS = {"open": ["lc", "lr"], "flag": ["rc", "rr"], "chord": ["lc", "rc", "lr", "rr"]}


class _Mouse:
    """Plays events through our rules, without the limit on flags or the win by flags."""

    def __init__(self, recording: Recording) -> None:
        setup: Setup = {**recording.board.setup(), "flag_limit": False, "win_by_flags": False}
        self.game = Session(Minesweeper(), setup)
        self.first_open: Event | None = None
        self._question_marks = recording.question_marks
        self._questioned: set[Cell] = set()
        self._down: set[str] = set()
        self._shifted = self._chorded = False

    def handle(self, event: Event) -> None:
        action, down = event.action, self._down
        if action == "both":
            action = "rc" if "l" in down else "lc"
        elif len(action) == 1:
            action += "r" if action in down else "c"
        if action == "mt":
            self._question_marks = not self._question_marks
        elif action == "pf" or (action == "rc" and "l" not in down):
            self._mark(event)
        elif action in ("lr", "rr", "mr"):
            self._release(action[0], event)
        if action in ("lc", "rc", "mc", "sc"):
            down.add(action[0].replace("s", "l"))
            self._shifted |= action == "sc"

    def _release(self, button: str, event: Event) -> None:
        self._down.discard(button)
        together = button != "m" and not self._down.isdisjoint("lr")
        if together or button == "m" or self._shifted:
            self._play({"kind": "chord", "cell": event.cell}, event)
        elif button == "l" and not self._chorded:
            self._play({"kind": "open", "cell": event.cell}, event)
        self._chorded, self._shifted = together, False

    def _mark(self, event: Event) -> None:
        state, cell = self.game.state, event.cell
        if cell in self._questioned:
            self._questioned.remove(cell)
        elif state.grid.holds(cell):
            flagged = state.shown[state.grid.index_of(cell)] == Look.FLAGGED
            self._play({"kind": "flag", "cell": cell, "on": not flagged}, event)
            if flagged and self._question_marks:
                self._questioned.add(cell)

    def _play(self, move: Move, event: Event) -> None:
        # Time runs from the first cell opened. A click that does nothing is not recorded.
        with suppress(IllegalMoveError):
            self.game.play(move, now=event.ms - (self.first_open or event).ms)
            if move["kind"] == "open":
                self.first_open = self.first_open or event


def play_recording(recording: Recording) -> Record:
    """Raises FormatError if the events do not lead to the end that the file claims."""
    mouse = _Mouse(recording)
    for event in recording.events:
        if event.action != "mv" and not mouse.game.state.over:
            mouse.handle(event)
    state, board = mouse.game.state, recording.board
    if recording.won and state.status != "won":
        raise FormatError(Message("it claims a win, but its moves do not clear the board"))
    last = recording.events[-1].ms if recording.events else 0
    if not state.over and (recording.must_end or recording.ends_at > last + 50):
        raise FormatError(Message("its moves stop before the game's end"))
    record = mouse.game.record()
    if mouse.first_open and not board.marks[board.grid.index_of(mouse.first_open.cell)]:
        record["setup"] |= replace(board, first_click=mouse.first_open.cell).setup()
    return record


class Performance(NamedTuple):
    """A game as other programs see it: to them, a win by flags is unfinished."""

    board: Board
    events: list[Event]
    time_ms: int
    won: bool
    won_by_flags: bool
    assisted: bool
    no_guess: bool
    bbbv: int


def performance_of(record: object) -> Performance:
    game = Session.replay(Minesweeper(), record)
    state = game.state
    if state.layout is None or state.deal is None:
        raise FormatError(Message("The mines are not laid until the first click."))
    timed = [(entry["at"], entry["fact"]["move"]) for entry in game.entries]
    timed = [(at, move) for at, move in timed if move["kind"] in _CLICKS]
    start = next((at for at, move in timed if move["kind"] == "open"), timed[-1][0] if timed else 0)
    events = [
        Event(max(at - start, 0), action, move["cell"])
        for at, move in timed
        for action in _CLICKS[move["kind"]]
    ]
    return Performance(
        board=Board(*state.grid, state.layout.mines, state.deal["start"]),
        events=events,
        time_ms=events[-1].ms if events else 0,
        won=state.safe_left == 0 and state.status == "won",
        won_by_flags=state.safe_left > 0 and state.status == "won",
        assisted=bool(state.aids),
        no_guess=state.no_guess,
        bbbv=measure(state.layout).bbbv,
    )
