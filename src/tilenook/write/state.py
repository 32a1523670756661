"""A sitting: the questions that are still to come, and the tries at each pair so far."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tilenook.core.self_dealing import BaseState
from tilenook.deck.wire import Face, Pair
from tilenook.write.wire import Attempt, Column, Deal, Result

# Stored games depend on these two.
_TAUGHT_TOGETHER = 4
_QUESTIONS_BEFORE_RETURN = 3


class Task(NamedTuple):
    row: int
    kind: Literal["show", "choose", "ask"]


@dataclass(slots=True, kw_only=True)
class State(BaseState[Deal]):
    """`rows` have the asked face first. The first task in the `queue` is the one on screen."""

    rows: list[Pair]
    pairs: int
    new: set[int]
    test: bool
    sealed: bool
    heard: bool
    race: bool
    column: Column
    tries: list[list[Attempt]]
    queue: list[Task] = field(default_factory=list)
    shown: set[int] = field(default_factory=set)
    turn: int = 0
    # What has happened to the task on screen.
    revealed: bool = False
    attempt: Attempt | None = None
    chosen_row: int | None = None

    @property
    def task(self) -> Task:
        return self.queue[0]

    @property
    def keeps_secrets(self) -> bool:
        return self.test and (self.sealed or self.deal is None or bool(self.queue))

    @property
    def done(self) -> int:
        return sum(bool(tries) and (self.test or tries[-1]["right"]) for tries in self.tries)

    def asked(self, row: int) -> Face:
        return self.rows[row][0]

    def answer(self, row: int) -> Face:
        return self.rows[row][1]

    def misses(self, row: int) -> int:
        return sum(not attempt["right"] for attempt in self.tries[row])

    def result(self, row: int) -> Result:
        tries = self.tries[row]
        if not tries:
            return "shown" if row in self.shown else "unseen"
        if tries[0]["right"]:
            return "recalled"
        return "relearnt" if tries[-1]["right"] else "missed"

    def lay_out(self, order: list[int]) -> None:
        """Old words come first. New ones come in small groups, so that none is only echoed."""
        self.queue = [Task(row, "ask") for row in order if row not in self.new]
        new = [row for row in order if row in self.new]
        for start in range(0, len(new), _TAUGHT_TOGETHER):
            group = new[start : start + _TAUGHT_TOGETHER]
            self.queue += [Task(row, "show") for row in group]
            if len(self.rows) > 1:
                self.queue += [Task(row, "choose") for row in group[1::2] + group[::2]]
            self.queue += [Task(row, "ask") for row in group]

    def note_try(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.tries[self.task.row].append(attempt)

    def go_on(self) -> None:
        task = self.queue.pop(0)
        self.shown.add(task.row)
        if task.kind == "ask" and not self.test and not self.tries[task.row][-1]["right"]:
            self.queue.insert(_QUESTIONS_BEFORE_RETURN, task)
        self.turn += 1
        self.revealed, self.attempt, self.chosen_row = False, None, None
