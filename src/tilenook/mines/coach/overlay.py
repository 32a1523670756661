"""The odds, packed for drawing over a board."""

from tilenook.core.packing import pack
from tilenook.mines.bitboards import byte_table
from tilenook.mines.solver.odds import Odds
from tilenook.mines.wire import NO_ODDS, UNTOUCHED, Cell, Look, Overlay


def overlay_of(odds: Odds, promised_safe: Cell | None = None) -> Overlay:
    """Cells that touch no number all have one chance, which is given once unless it is certain."""
    survey, grid = odds.survey, odds.survey.position.grid
    untouched = _percent(odds.weighing.free_chance)
    mark = UNTOUCHED if 0 < untouched < 100 else untouched
    marks = byte_table(lambda look: mark if look == Look.COVERED else NO_ODDS)
    percents = bytearray(survey.position.cells.translate(marks))
    for spot, chance in odds.chances.items():
        percents[survey.index_at(spot)] = _percent(chance)
    if promised_safe:
        percents[grid.index_of(promised_safe)] = 0
    overlay: Overlay = {"percents": pack(percents), "exact": odds.weighing.exact}
    if UNTOUCHED in percents:
        overlay["untouched"] = untouched
    return overlay


def _percent(chance: float) -> int:
    """Round, keeping 0 and 100 for what is certain."""
    return int(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
