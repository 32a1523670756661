"""Says whether a position cannot be solved without a pattern, and is a fair question."""

from tilenook.core.search import Search
from tilenook.mines.coach.frontier import Frontier
from tilenook.mines.coach.patterns import name_pattern
from tilenook.mines.solver.odds import Odds, weigh
from tilenook.mines.solver.parts import clues_by_spot, pair_deductions, split
from tilenook.mines.solver.survey import Survey
from tilenook.mines.tutorials.proofs import coin_tosses
from tilenook.mines.wire import Hint

# More than this is work, and no longer a tutorial.
_MOST_COUNTED = 4
_CHAIN = 3
_CLEAR_LEAD = 0.08


def has_no_other_way_in(odds: Odds, hint: Hint) -> bool:
    """Any two numbers that show a safe cell must be the hint's pattern."""
    frontier, index = Frontier(odds.survey), clues_by_spot(odds.clues)
    deductions = (one for clue in odds.clues for one in pair_deductions(clue, index))
    return all(
        (found.pattern, bool(found.known)) == (hint["pattern"], hint["reduced"])
        for found in (name_pattern(frontier, one) for one in deductions if one.safe)
    )


def needs_its_numbers(odds: Odds, hint: Hint) -> Search[bool]:
    """Without what the compared numbers say, no cell may be safe, even by counting the mines."""
    survey = odds.survey
    # After where to look come any plain mines, the comparison, and perhaps a satisfied number.
    steps = hint["steps"][1:]
    if len(steps[-1]["numbers"]) == 1:
        steps = steps[:-1]
    *before, key = steps
    if len(before) > bool(key["known"]):
        return False
    frontier = Frontier(survey)
    said = {frontier.clue_of(survey.spot_of(number["cell"])) for number in key["numbers"]}
    rest = split(clue for clue in odds.clues if clue not in said)
    weighing = yield from weigh(rest, survey.unknown.bit_count(), odds.mines)
    is_free_safe = weighing.free and not weighing.free_chance
    return not is_free_safe and all(chance for _, chance in weighing.groups)


def yields_to_two_numbers(survey: Survey) -> Search[bool]:
    clues = yield from survey.clues()
    index = clues_by_spot(clues)
    return any(not clue.mines or any(pair_deductions(clue, index)) for clue in clues)


def is_a_chain_of_three(odds: Odds, hint: Hint) -> bool:
    """Numbers that only show plain mines are no part of the chain."""
    frontier = Frontier(odds.survey)
    clues = (frontier.clue_of(odds.survey.spot_of(cell)) for cell in hint["numbers"])
    return sum(bool(clue.spots) for clue in clues) == _CHAIN


def needs_the_count(odds: Odds) -> bool:
    """No cell may be safe for every count of mines, and those that touch no number must be."""
    groups = (group for one in odds.weighing.counted for group in one.tally.groups)
    return (
        0 < odds.mines <= _MOST_COUNTED
        and all(any(shares) for _, shares in groups)
        and odds.weighing.free > 0
        and odds.weighing.free_chance == 0
    )


def has_a_clear_guess(odds: Odds, hint: Hint) -> bool:
    """The hint's guess must be the least risky by a margin that can be seen, and few may tie."""
    survey = odds.survey
    best = odds.chance(survey.spot_of(hint["guess"]))
    risks = list(map(odds.chance, survey.spots(survey.unknown)))
    ties = sum(abs(risk - best) < 1e-9 for risk in risks)
    return 2 * ties <= len(risks) == ties + sum(risk > best + _CLEAR_LEAD for risk in risks)


def has_a_coin_toss(odds: Odds, hint: Hint) -> bool:
    """The hint must point to a true 50/50, with other cells to tell it from."""
    pair, survey = coin_tosses(odds), odds.survey
    return survey.spot_of(hint["guess"]) in pair and survey.unknown.bit_count() >= 2 * len(pair) + 1
