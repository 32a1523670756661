from functools import cache

from hypothesis import strategies as st

from tilenook.core.packing import unpack
from tilenook.mines.formats.playing import performance_of
from tilenook.mines.layout import Layout, pack_mines
from tilenook.mines.wire import Look


@st.composite
def _setups(draw):
    width, height = draw(st.integers(2, 9)), draw(st.integers(1, 9))
    most = width * height - 1
    mines = draw(st.integers(1, min(4, most)) | st.integers(1, most))
    return {
        "width": width,
        "height": height,
        "mines": mines,
        # A crowded board takes seconds to give up on.
        "no_guess": min(width, height) > 4 and mines < most / 3 and draw(st.booleans()),
        "shared": draw(st.booleans()),
        "lives": draw(st.integers(1, 2)),
        "flag_limit": draw(st.booleans()),
        "win_by_flags": draw(st.booleans()),
    }


setups = _setups()
_EXPERT = {"width": 30, "height": 16, "mines": 99}
_CLASSIC = {"flag_limit": False, "win_by_flags": False}
levels = {
    "beginner": {"width": 9, "height": 9, "mines": 10},
    "9x8x10": {"width": 9, "height": 8, "mines": 10},
    "expert": _EXPERT,
    "expert+no-guess": {**_EXPERT, "no_guess": True},
    "expert+hard": {**_EXPERT, "hard": True},
    "30x20x130+hard": {"width": 30, "height": 20, "mines": 130, "no_guess": True, "hard": True},
    "expert+classic": _EXPERT | _CLASSIC,
    "expert+no-guess+classic": {**_EXPERT, **_CLASSIC, "no_guess": True},
}
dailies = {
    "2026-12-25": "df76ce53ecb4",
    "2027-01-31": "7eb73a938a55",
    "2027-02-06": "c1f2b598c28e",
    "2027-02-28": "c964bf5ab837",
    "2030-07-04": "d1e2e47f9d11",
}
questions = [{"kind": "hint"}, {"kind": "odds"}, {"kind": "bot", "near": [1, 1]}]


def deal_of(record):
    # The packed mines depend on the version of zlib.
    return str(performance_of(record).board)


def moves(view):
    return _moves(view["size"]["width"], view["size"]["height"])


@cache
def _moves(width, height):
    cells = [[row, col] for row in range(height + 1) for col in range(width + 1)]
    kinds = [
        [{"kind": kind, "cell": cell} for kind in ("open", "chord") for cell in cells],
        [{"kind": "flag", "cell": cell, "on": on} for on in (True, False) for cell in cells],
        [{"kind": "superman", "on": on} for on in (True, False)],
        [{"kind": "assist", "aid": "hint"}],
    ]
    return st.one_of(map(st.sampled_from, kinds))


def winning_move(state):
    for index, look in enumerate(state.shown):
        if look == Look.COVERED and not state.layout.mines[index]:
            return {"kind": "open", "cell": state.grid.cell_at(index)}
    return None


def _looks(region):
    looks = unpack(region["looks"], region["width"] * region["height"])
    return {
        (region["row"] + index // region["width"], region["col"] + index % region["width"]): look
        for index, look in enumerate(looks)
    }


def unfold(view):
    return {**view, "region": _looks(view["region"])}


def patched(view, patch):
    return {
        **view,
        "standing": patch["standing"],
        "region": view["region"] | _looks(patch["region"]),
    }


def disguise(state, rng):
    if state.layout is None or state.over or state.superman:
        return
    hidden = [
        index for index, look in enumerate(state.shown) if look in (Look.COVERED, Look.FLAGGED)
    ]
    blown = [index for index, look in enumerate(state.shown) if look == Look.EXPLODED]
    mined = blown + rng.sample(hidden, state.mines - len(blown))
    mines = bytes(index in mined for index in range(state.grid.cells))
    state.layout = Layout(state.grid, mines)
    state.deal = {**state.deal, "mines": pack_mines(state.grid, mines)}
    state.flagged_mines = sum(state.shown[index] == Look.FLAGGED for index in mined)
