"""Converts between other programs' mouse events and our moves."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from tilenook.core.errors import IllegalMoveError
from tilenook.core.record import Entry, Record, new_record
from tilenook.core.session import Session
from tilenook.core.words import Message
from tilenook.mines.board import Board
from tilenook.mines.formats.reader import Event, FormatError, Recording
from tilenook.mines.layout import Layout
from tilenook.mines.metrics import measure
from tilenook.mines.rules import Minesweeper
from tilenook.mines.state import State
from tilenook.mines.wire import (
    MOST_IDLE_CLICKS,
    Cell,
    ChordMove,
    FlagMove,
    Look,
    OpenMove,
    Setup,
)

_CLICKS = {"open": ["lc", "lr"], "flag": ["rc", "rr"], "chord": ["lc", "rc", "lr", "rr"]}
# A small record can claim millions of idle clicks, and each would be written out.
_MOST_IDLE_WRITTEN = 100_000


class _Mouse:
    """Plays events through our rules, without the limit on flags or the win by flags.

    Clicks are counted as ms-toollib counts them, so that the efficiency is the same.
    """

    def __init__(self, recording: Recording) -> None:
        setup: Setup = {**recording.board.setup(), "flag_limit": False, "win_by_flags": False}
        if recording.assisted:
            setup["practice"] = True
        self.setup, self.game = setup, Session(Minesweeper(), setup)
        self.first_open: Event | None = None
        self._question_marks = recording.question_marks
        self._left_chords = recording.left_chords
        self._questioned: set[Cell] = set()
        self._down: set[str] = set()
        self._shifted = self._chorded = False
        self._idle = self._now = 0
        # A right press that could flag nothing may be the first half of a chord.
        self._right_missed = False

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
            if together and self._right_missed and self._idle:
                self._idle -= 1
            if self.game.state.grid.holds(event.cell):
                self._play({"kind": "chord", "cell": event.cell}, event)
        elif button == "l" and not self._chorded:
            look = self._look(event.cell)
            if self._left_chords and look is not None and look < Look.COVERED:
                self._play({"kind": "chord", "cell": event.cell}, event)
            else:
                self._play({"kind": "open", "cell": event.cell}, event)
        if button != "m":
            self._chorded, self._shifted, self._right_missed = together, False, False

    def _look(self, cell: Cell) -> int | None:
        state = self.game.state
        return state.shown[state.grid.index_of(cell)] if state.grid.holds(cell) else None

    def _mark(self, event: Event) -> None:
        cell, look = event.cell, self._look(event.cell)
        self._right_missed = look not in (Look.COVERED, Look.FLAGGED)
        if cell in self._questioned:
            self._questioned.remove(cell)
            self._idle += 1
        else:
            flagged = look == Look.FLAGGED
            self._play({"kind": "flag", "cell": cell, "on": not flagged}, event)
            if flagged and self._question_marks:
                self._questioned.add(cell)

    def _play(self, move: OpenMove | FlagMove | ChordMove, event: Event) -> None:
        # Time, and the count of idle clicks, run from the first cell opened.
        if self._idle and self.first_open:
            move["idle"] = min(self._idle, MOST_IDLE_CLICKS)
        # The mines are laid, so the move is its own fact. Committing it avoids making a patch.
        now = max(event.ms - (self.first_open or event).ms, self._now)
        move_id = f"move-{len(self.game.entries)}"
        try:
            self.game.commit({"seat": 0, "id": move_id, "at": now, "fact": {"move": move}})
        except IllegalMoveError:
            self._idle += 1
        else:
            self._idle, self._now = 0, now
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
    if recording.lost and state.status != "lost":
        raise FormatError(Message("it claims a loss, but its moves open no mine"))
    last = recording.events[-1].ms if recording.events else 0
    if not state.over and (recording.must_end or recording.ends_at > last + 50):
        raise FormatError(Message("its moves stop before the game's end"))
    record = new_record(Minesweeper.id, mouse.setup)
    record["entries"] += mouse.game.entries
    if mouse.first_open and not board.marks[board.grid.index_of(mouse.first_open.cell)]:
        record["setup"] |= replace(board, first_click=mouse.first_open.cell).setup()
    return record


class Performance(NamedTuple):
    """A game as other programs see it: a win by flags is unfinished, and any mine ends it."""

    board: Board
    events: list[Event]
    time_ms: int
    won: bool
    won_by_flags: bool
    cut_short: bool
    assisted: bool
    no_guess: bool
    bbbv: int


def _events_of(timed: list[tuple[int, OpenMove | FlagMove | ChordMove]]) -> Iterator[Event]:
    """An idle click is written as a left click on the cell last opened, where it does nothing."""
    opened, room = None, _MOST_IDLE_WRITTEN
    for ms, move in timed:
        if opened is not None:
            idle = min(move.get("idle", 0), room)
            room -= idle
            yield from [Event(ms, action, opened) for action in _CLICKS["open"]] * idle
        yield from (Event(ms, action, move["cell"]) for action in _CLICKS[move["kind"]])
        if move["kind"] == "open":
            opened = move["cell"]


def _up_to_first_mine(record: Record) -> list[Entry]:
    game = Session(Minesweeper(), record["setup"])
    for entry in record["entries"]:
        if game.state.mines_hit:
            break
        game.commit(entry)
    return list(game.entries)


def board_of(state: State) -> Board:
    """Raises FormatError before the mines are laid."""
    if state.layout is None or state.deal is None:
        raise FormatError(Message("The mines are not laid until the first click."))
    return Board(*state.grid, state.layout.mines, state.deal["start"])


def timed_clicks(entries: Iterable[Entry]) -> list[tuple[int, OpenMove | FlagMove | ChordMove]]:
    """Give the moves that are made on the board, timed from the first cell opened."""
    timed = [(entry["at"], entry["fact"]["move"]) for entry in entries]
    timed = [(at, move) for at, move in timed if move["kind"] in _CLICKS]
    start = next((at for at, move in timed if move["kind"] == "open"), timed[-1][0] if timed else 0)
    return [(max(at - start, 0), move) for at, move in timed]


def performance_of(record: object) -> Performance:
    game = Session.replay(Minesweeper(), record)
    state = game.state
    board, cut_short = board_of(state), state.outlived_a_mine
    entries = _up_to_first_mine(game.record()) if cut_short else game.entries
    won = state.status == "won" and not cut_short
    events = list(_events_of(timed_clicks(entries)))
    return Performance(
        board=board,
        events=events,
        time_ms=events[-1].ms if events else 0,
        won=won and state.safe_left == 0,
        won_by_flags=won and state.safe_left > 0,
        cut_short=cut_short,
        assisted=state.assisted,
        no_guess=state.no_guess,
        bbbv=measure(Layout(board.grid, board.marks)).bbbv,
    )
