"""Match or face-down Memory as homework. A pair is right if no avoidable miss involved it."""

from tilenook.core.offers import FirstTry, HomeworkPlay
from tilenook.core.wire import WorkMode
from tilenook.memory.state import State
from tilenook.memory.wire import Setup


class MemoryAsHomework(HomeworkPlay[Setup, State]):
    # The last pair of a table is given away.
    least_rows = 3

    def assign(self, setup: Setup) -> tuple[WorkMode, Setup, int]:
        return "match" if setup.get("match") else "memory", setup, len(setup["deck"])

    def first_tries(self, state: State) -> dict[int, FirstTry]:
        missed = +state.misses[0]
        tried = sorted({*missed, *map(state.row, state.gone)})
        return {row: FirstTry(row not in missed, None, again=row in missed) for row in tried}
