"""Mouse traces, real and generated, and the rules to play them against.

The page's board/input/hands.test.ts runs this. It prints the traces, and then answers each line,
a setup or a move, with the view that follows, or with null if the move is refused.
"""

import json
import sys
from itertools import accumulate
from pathlib import Path
from random import Random

from tilenook.core import IllegalMoveError, Session
from tilenook.core.text import plain_text
from tilenook.mines import Minesweeper, new_board
from tilenook.mines.formats.exchange import _candidates
from tilenook.mines.formats.playing import play_recording
from tilenook.mines.formats.reader import Event, Recording, cell_under
from tilenook.mines.wire import Look

SAMPLES = Path(__file__).parents[3] / "shared/mines"
PIXELS = 16


def classic_game(board, events, pixels=PIXELS):
    """What the reader of replays makes of the same events."""
    timed = [Event(0, action, cell_under(x, y, pixels)) for action, x, y in events]
    return Session.replay(Minesweeper(), play_recording(Recording(board, timed)))


def clicks_of(entries):
    moves = [entry["fact"]["move"] for entry in entries]
    return json.loads(json.dumps([move for move in moves if "cell" in move]))


def sloppy_hand(board, rng):
    """Clear a board by slides, every kind of chord, idle clicks and presses from off the board."""
    grid, events = board.grid, []

    def on(action, index):
        row, col = grid.cell_at(index)
        events.append((action, *(PIXELS * at + rng.randrange(1, PIXELS - 1) for at in (col, row))))

    def near(action, index):
        row, col = grid.cell_at(index)
        x, y = (PIXELS * at + rng.randrange(-12, 28) for at in (col, row))
        # Just above the board is New game, and a press that begins on a button is the button's.
        events.append((action, x, max(y, 0)))

    while not (state := classic_game(board, events).state).over:
        covered = [at for at, look in enumerate(state.shown) if look == Look.COVERED]
        safe = rng.choice([at for at in covered if not board.marks[at]])
        numbers = [at for at in grid.around(safe) if state.shown[at] < Look.COVERED]
        if rng.random() < 0.05:
            on("lc", safe)
            events.append(("lr", -PIXELS, 0))
        if not numbers or rng.random() < 0.3:
            near("lc", safe)
            on("lr", safe)
            continue
        number = rng.choice(numbers)
        mines = [at for at in grid.around(number) if board.marks[at] and at in covered]
        # The last flag would win by flags, which the classic game does not know.
        if state.flags + len(mines) == board.mines:
            near("lc", safe)
            on("lr", safe)
            continue
        if mines:
            near("mc", number)
            on("mr", number)
        for mine in mines[1:]:
            on("rc", mine)
            near("rr", mine)
        on("rc", mines[0] if mines else number)
        near("lc", number)
        first, second = rng.sample("lr", 2)
        on(first + "r", number)
        if rng.random() < 0.3:
            near(first + "c", number)
            on(first + "r", number)
        near(second + "r", number)
    return events


def recordings():
    for seed in range(3):
        board = new_board(12, 9, 20, chance=Random(seed))
        hand = sloppy_hand(board, Random(seed))
        events = [Event(0, action, cell_under(x, y)) for action, x, y in hand]
        yield f"generated {seed}", Recording(board, events)
    for path in sorted(SAMPLES.glob("replays/*-[0-9].*")):
        data = path.read_bytes()
        _, read = next(_candidates(data, plain_text(data).strip()))
        if (recording := read()).events:
            yield path.name, recording


def trace_of(name, recording):
    game = Session.replay(Minesweeper(), play_recording(recording))
    moves = clicks_of(game.entries)
    flags = accumulate(1 if move["on"] else -1 for move in moves if move["kind"] == "flag")
    return {
        "name": name,
        "setup": recording.board.setup(),
        "events": recording.events,
        "questionMarks": recording.question_marks,
        "status": game.state.status,
        "moves": moves,
        "mostFlags": max(flags, default=0),
    }


def referee():
    print(json.dumps([trace_of(*each) for each in recordings()]), flush=True)
    for request in map(json.loads, sys.stdin):
        if "setup" in request:
            game = Session(Minesweeper(), request["setup"])
        try:
            if "move" in request:
                game.play(request["move"], now=0)
            view = game.view()
        except IllegalMoveError:
            view = None
        print(json.dumps(view), flush=True)


if __name__ == "__main__":
    referee()
