"""Sets the best guess beside its nearest rivals."""

from tilenook.core.search import Search
from tilenook.mines.analyser.wire import Guess
from tilenook.mines.solver.choosing import layouts_of_the_ending
from tilenook.mines.solver.endgame import wins_of_the_best
from tilenook.mines.solver.lookahead import Lookahead
from tilenook.mines.solver.odds import Odds

_COMPARED = 3


def compare_guesses(odds: Odds, best: int) -> Search[list[Guess]]:
    """Rank an ending's guesses by the games that they win, and others as the bot scores them."""
    survey, exact = odds.survey, odds.weighing.exact
    layouts = yield from layouts_of_the_ending(odds)
    unknown = survey.spots(survey.unknown)
    wins = yield from wins_of_the_best(layouts, unknown, survey.around, best, _COMPARED)
    ranked = list(wins) or (yield from Lookahead(odds).ranked(_COMPARED))
    guesses: list[Guess] = []
    for spot in list(dict.fromkeys([best, *ranked]))[:_COMPARED]:
        guess: Guess = {"cell": survey.cell_at(spot), "risk": odds.chance(spot)}
        progress = (yield from Lookahead(odds).chance_of_progress(spot)) if exact else None
        if progress is not None:
            guess["progress"] = progress
        if wins:
            guess["win"] = wins[spot] / len(layouts)
        guesses.append(guess)
    return guesses
