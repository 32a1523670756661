"""The solver, for programs."""

from functools import cached_property

from tilenook.core.search import finish
from tilenook.mines.coach.hints import explain
from tilenook.mines.solver.odds import Odds, find_odds
from tilenook.mines.solver.position import Position
from tilenook.mines.solver.survey import Survey
from tilenook.mines.wire import Cell, Hint


class Analysis:
    """All that a position gives away. Each answer is worked out when it is first asked for."""

    def __init__(self, odds: Odds) -> None:
        self._odds = odds

    @property
    def exact(self) -> bool:
        """False when a budget ran out, and some chances are estimates."""
        return self._odds.weighing.exact

    @cached_property
    def safe(self) -> frozenset[Cell]:
        return frozenset(map(self._odds.survey.cell_at, self._odds.certain(0)))

    @cached_property
    def mines(self) -> frozenset[Cell]:
        return frozenset(map(self._odds.survey.cell_at, self._odds.certain(1)))

    @cached_property
    def probability(self) -> list[list[float | None]]:
        """The chance of a mine by row and column; None for an opened cell."""
        survey, weighing = self._odds.survey, self._odds.weighing
        by_kind = None, 0.0, 1.0, weighing.free_chance
        kinds = survey.as_bytes(survey.safe + 2 * survey.mines + 3 * survey.unknown)
        chances = [by_kind[kind] for kind in kinds]
        for spots, chance in weighing.groups:
            for spot in spots:
                chances[spot] = chance
        width, height = survey.position.grid
        starts = range(survey.spot_of((0, 0)), survey.spot_of((height, 0)), survey.stride)
        return [chances[start : start + width] for start in starts]

    @cached_property
    def best(self) -> Cell | None:
        """The bot's move; None when only mines are covered."""
        return self._hint["safe"][0] if self._hint["safe"] else self._hint.get("guess")

    @cached_property
    def reason(self) -> str:
        """Why `best` is best, in plain words."""
        return self._hint["reason"]["text"]

    @cached_property
    def _hint(self) -> Hint:
        return finish(explain(self._odds.survey.position, odds=self._odds))


def analyse(position: Position) -> Analysis:
    """Work out a position. Raises ContradictionError if no layout fits it."""
    return Analysis(finish(find_odds(Survey(position))))
