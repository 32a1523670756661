"""Minesweeper on the core contract."""

from random import Random

from tilenook.core.contract import Due, Outcome, Rules
from tilenook.core.errors import IllegalMoveError, MalformedError, SetupError
from tilenook.core.offers import Daily, Toolbox
from tilenook.core.search import Search
from tilenook.core.shapes import conform
from tilenook.core.wire import Summary
from tilenook.core.words import Message
from tilenook.mines.daily import DAILY, deal_daily
from tilenook.mines.effects import credit, make_move, take_deal
from tilenook.mines.fair.dealing import lay_fair_mines
from tilenook.mines.grid import Grid
from tilenook.mines.laying import lay_mines
from tilenook.mines.layout import pack_mines
from tilenook.mines.legality import check_move
from tilenook.mines.room_play import MinesInRooms, checked_penalty
from tilenook.mines.sizes import check_size
from tilenook.mines.state import Change, State
from tilenook.mines.summary import FIGURES, VERDICTS, summarise
from tilenook.mines.views import changed_box, region, standing
from tilenook.mines.wire import (
    PRESETS,
    Advice,
    Deal,
    Fact,
    Look,
    Move,
    Patch,
    Question,
    Setup,
    Size,
    View,
)

# A flag's owner is kept in a byte.
_MOST_SEATS = 255


class Minesweeper(Rules[Setup, State, Move, Fact, Change, View, Patch]):
    """Every seat plays on, and sees, the same board."""

    id = "mines/1"
    move_type = Move
    fact_type = Fact
    setup_type = Setup
    view_type = View
    patch_type = Patch
    question_type = Question
    advice_type = Advice
    figures = FIGURES
    verdicts = VERDICTS
    helps = ("superman", "assist")
    daily = Daily(DAILY, deal_daily)
    room_play = MinesInRooms()

    def start(self, setup: Setup) -> State:
        # The size goes first, so that a typed "abc" is answered with the allowed range.
        if isinstance(setup, dict):
            check_size(setup.get("width"), setup.get("height"), setup.get("mines"))
        conform(setup, Setup, "setup")
        if setup.get("lives", 1) < 1:
            raise SetupError(Message("A game needs at least one life."))
        grid = Grid(setup["width"], setup["height"])
        state = State(
            grid=grid,
            mines=setup["mines"],
            no_guess=setup.get("no_guess", False) or setup.get("hard", False),
            hard=setup.get("hard", False),
            flag_limit=setup.get("flag_limit", True),
            win_by_flags=setup.get("win_by_flags", True),
            shown=bytearray([Look.COVERED]) * grid.cells,
            safe_left=grid.cells - setup["mines"],
            lives=setup.get("lives", 1),
            win_by_explosion=setup.get("win_by_explosion", False),
            race=setup.get("race", False),
            penalty_ms=checked_penalty(setup.get("penalty_ms", 0)),
            owners=bytearray(grid.cells) if setup.get("shared") else None,
            aids=["practice"] if setup.get("practice") else [],
        )
        if "deal" in setup:
            take_deal(state, setup["deal"])
        return state

    def decide(
        self, state: State, seat: int | None, move: Move, chance: Random, now: int
    ) -> Search[Fact]:
        check_move(state, move)
        if not _lays_mines(state, move):
            return {"move": move}
        grid = state.grid
        start = grid.index_of(move["cell"]) if move["kind"] == "open" else _central_cell(state)
        return {"move": move, "deal": (yield from _lay(state, start, chance))}

    def deal(self, setup: Setup, chance: Random) -> Search[Setup]:
        state = self.start(setup)
        return {**setup, "deal": (yield from _lay(state, _central_cell(state), chance))}

    def outcome(self, state: State) -> Outcome:
        won = state.status == "won"
        done = 1 - state.safe_left / (state.grid.cells - state.mines)
        return Outcome(state.over, won, 1.0 if won else done, penalty_ms=state.time_added)

    def summary(self, state: State) -> Search[Summary]:
        return summarise(state)

    def advise(self, state: State, seat: int | None, question: Question) -> Search[Advice]:
        # Imported on first use, so that a first move does not wait for the coach.
        from tilenook.mines.coach.advice import advise

        return advise(state, conform(question, Question, "question"))

    def apply(self, state: State, seat: int | None, fact: Fact, now: int) -> Change:
        move = fact["move"]
        check_move(state, move)
        if not 0 <= (seat or 0) < _MOST_SEATS:
            raise MalformedError(Message("Seats run from 0 to {last}.", last=_MOST_SEATS - 1))
        if _lays_mines(state, move) != ("deal" in fact):
            raise MalformedError(
                Message("The mines must be laid once, by the first move that needs them.")
            )
        if "deal" in fact:
            take_deal(state, fact["deal"])
        change = make_move(state, move, now)
        if state.owners is not None:
            credit(state, seat or 0, change)
        return change

    def due(self, state: State) -> Due[Move] | None:
        if not (state.race and state.deal and state.status == "ready"):
            return None
        return Due(0, {"kind": "open", "cell": state.deal["start"]})

    def started_at(self, state: State) -> int | None:
        return state.started_at

    def level(self, setup: Setup) -> str:
        size = {"width": setup["width"], "height": setup["height"], "mines": setup["mines"]}
        # Evil goes by its size, under which games were stored before it had a name.
        presets = [name for name, preset in PRESETS.items() if preset == size and name != "evil"]
        parts = presets or ["{width}x{height}x{mines}".format(**size)]
        if setup.get("hard"):
            parts.append("hard")
        elif setup.get("no_guess"):
            parts.append("no-guess")
        if not (setup.get("flag_limit", True) or setup.get("win_by_flags", True)):
            parts.append("classic")
        return "+".join(parts)

    def size(self, setup: Setup) -> int:
        return setup["width"] * setup["height"]

    def toolbox(self) -> Toolbox:
        from tilenook.mines.toolbox import TOOLBOX

        return TOOLBOX

    def view(self, state: State, seat: int | None) -> View:
        return {
            "size": _size(state),
            "no_guess": state.no_guess,
            "standing": standing(state),
            "region": region(state, state.grid.whole),
        }

    def patch(self, state: State, change: Change, seat: int | None) -> Patch:
        patch: Patch = {
            "move": change.move,
            "opened": change.opened,
            "standing": standing(state),
            "region": region(state, changed_box(state, change)),
        }
        if change.by is not None:
            patch["by"] = change.by
        return patch

    def same_deal(self, state: State) -> Setup:
        if state.deal is None:
            raise IllegalMoveError(
                Message("The mines are not laid until the first move."), "no-deal"
            )
        setup: Setup = {
            "width": state.grid.width,
            "height": state.grid.height,
            "mines": state.mines,
            "no_guess": state.no_guess,
            "flag_limit": state.flag_limit,
            "win_by_flags": state.win_by_flags,
            "deal": state.deal,
            "practice": True,
        }
        return {**setup, "hard": True} if state.hard else setup


def _lay(state: State, start: int, chance: Random) -> Search[Deal]:
    grid = state.grid
    if state.hard:
        # Imported on first use, so that an ordinary first move does not wait for the solver.
        from tilenook.mines.fair.hard import lay_hard_mines

        mines = yield from lay_hard_mines(grid, state.mines, start, chance)
    elif state.no_guess:
        mines = yield from lay_fair_mines(grid, state.mines, start, chance)
    else:
        mines = lay_mines(grid, state.mines, start, chance)
    return {"mines": pack_mines(grid, mines), "start": grid.cell_at(start)}


def _size(state: State) -> Size:
    return {"width": state.grid.width, "height": state.grid.height, "mines": state.mines}


def _lays_mines(state: State, move: Move) -> bool:
    return state.layout is None and move["kind"] in ("open", "superman")


def _central_cell(state: State) -> int:
    """Pick a cell to start from: the middle one, or another if that has a flag."""
    middle = state.grid.index_of((state.grid.height // 2, state.grid.width // 2))
    unflagged = state.shown.find(Look.COVERED, middle)
    return unflagged if unflagged >= 0 else max(state.shown.rfind(Look.COVERED), 0)
