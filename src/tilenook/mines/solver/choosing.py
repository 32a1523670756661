"""The bot's move."""

from math import log

from tilenook.core.search import Search
from tilenook.mines.solver.counting import Spots
from tilenook.mines.solver.endgame import all_layouts, winning_spot
from tilenook.mines.solver.lookahead import Lookahead
from tilenook.mines.solver.odds import Odds, find_odds
from tilenook.mines.solver.parts import clues_by_spot
from tilenook.mines.solver.survey import Clue, Survey

_ENDGAME_LAYOUTS = 1500
_ENDGAME_CELLS = 150


def next_spots(survey: Survey) -> Search[list[int]]:
    """Return some safe spots, else the one best guess, else nothing: only mines are left."""
    # Single numbers decide most moves, so they are tried first.
    while not survey.safe and survey.sweep():
        pass
    if survey.safe:
        return survey.spots(survey.safe)
    odds = yield from find_odds(survey)
    if safe := odds.certain(0):
        return safe
    guess = yield from best_spot(odds)
    return [] if guess is None else [guess]


def best_spot(odds: Odds) -> Search[int | None]:
    if safe := odds.certain(0):
        return safe[0]
    if odds.mines == odds.survey.unknown.bit_count():
        return None
    spot = None
    if odds.weighing.exact:
        spot = yield from _search_the_ending(odds)
        spot = spot or _unavoidable_guess(odds) or (yield from _search_a_pocket(odds))
    return spot or (yield from Lookahead(odds).best())


def layouts_of_the_ending(odds: Odds) -> Search[list[Spots]]:
    """List every layout, or none if they are too many to play out."""
    weighing = odds.weighing
    few_cells = odds.survey.unknown.bit_count() <= _ENDGAME_CELLS
    if not (few_cells and weighing.exact) or weighing.log_layouts > log(_ENDGAME_LAYOUTS + 0.5):
        return []
    return (yield from all_layouts(weighing.counted, odds.free_spots, odds.mines))


def _search_the_ending(odds: Odds) -> Search[int | None]:
    survey = odds.survey
    if not (layouts := (yield from layouts_of_the_ending(odds))):
        return None
    return (yield from winning_spot(layouts, survey.spots(survey.unknown), survey.around))


def _unavoidable_guess(odds: Odds) -> int | None:
    """Find two cells, with at most one mine, that no number will ever tell apart.

    Their risk must be run some time, and running it now brings a number that may spare others.
    """
    survey = odds.survey
    unknown, index = survey.as_bytes(survey.unknown), clues_by_spot(odds.clues)
    for spots, _ in odds.weighing.groups:
        for first in spots:
            for second in (first + 1, first + survey.stride):
                if second not in spots:
                    continue
                between = {first + s for s in survey.around} ^ {second + s for s in survey.around}
                telling = (spot for spot in between - {first, second} if unknown[spot])
                if all(odds.chance(spot) == 1 for spot in telling) and _hold_one_mine_at_most(
                    odds, index.get(first, [])
                ):
                    return first
    return None


def _hold_one_mine_at_most(odds: Odds, clues: list[Clue]) -> bool:
    return any(
        clue.mines - sum([odds.chance(near) == 1 for near in clue.spots]) == 1 for clue in clues
    )


def _search_a_pocket(odds: Odds) -> Search[int | None]:
    """Solve an enclosed part with a known number of mines as a separate endgame."""
    survey = odds.survey
    unknown = survey.as_bytes(survey.unknown)
    for counted in odds.weighing.counted:
        tally = counted.tally
        if len(tally.mines) > 1 or not 0 < tally.log_counts[0] <= log(_ENDGAME_LAYOUTS):
            continue
        spots = [spot for group, _ in tally.groups for spot in group]
        doubtful = [spot for spot in spots if odds.chance(spot) < 1]
        outside = {spot + step for spot in doubtful for step in survey.around}.difference(spots)
        if tally.cells <= _ENDGAME_CELLS and all(
            odds.chance(spot) == 1 for spot in outside if unknown[spot]
        ):
            layouts = yield from all_layouts([counted], [], tally.mines[0])
            winner = yield from winning_spot(layouts, spots, survey.around)
            return winner or min(doubtful, key=odds.chance)
    return None
