"""Judges the answer to a drill from its position alone, so that a lucky click is still wrong."""

from tilenook.core.errors import IllegalMoveError
from tilenook.core.packing import pack, unpack
from tilenook.core.search import Search
from tilenook.core.words import Message
from tilenook.mines.coach.overlay import overlay_of
from tilenook.mines.coach.review import RISK_TOLERANCE
from tilenook.mines.coach.wording import percent
from tilenook.mines.grid import Box
from tilenook.mines.solver.odds import Odds, find_odds
from tilenook.mines.solver.position import Position
from tilenook.mines.solver.survey import Survey
from tilenook.mines.tutorials.proofs import coin_tosses, proof_near, proof_of_a_mine
from tilenook.mines.tutorials.wire import Attempt, Goal, Judgement, Window
from tilenook.mines.wire import Cell, Look, Overlay


def judge(attempt: Attempt) -> Search[Judgement]:
    """Raises a TilenookError for a position that cannot be, or a cell that is not covered."""
    drill, cell = attempt["drill"], attempt["cell"]
    goal, window = drill["goal"], drill["window"]
    position = Position.parse("\n".join(drill["rows"]), drill["mines"])
    origin = (window["row"], window["col"])

    def on_board(shown: Cell) -> Cell:
        place = (shown[0] + origin[0], shown[1] + origin[1])
        if not position.grid.holds(place):
            raise IllegalMoveError(Message("That cell is not on the board."), "off-board")
        return place

    # Refuse a window whose corners lie off the board.
    on_board((0, 0))
    on_board((window["height"] - 1, window["width"] - 1))
    odds = yield from find_odds(survey := Survey(position))
    near = on_board(drill["near"])
    proof = proof_of_a_mine(position, near, origin) if goal == "mine" else None
    proof = proof or (yield from proof_near(position, near, origin))
    right, reason = False, Message("Here is how.")
    if cell is not None:
        spot = survey.spot_of(on_board(cell))
        if survey.looks[spot] != Look.COVERED:
            raise IllegalMoveError(Message("Choose a covered cell."), "not-covered")
        best = odds.chance(survey.spot_of(on_board(proof["guess"]))) if "guess" in proof else 0
        right, reason = _judge_cell(goal, odds, spot, best)
    found: Judgement = {
        "right": right,
        "reason": reason.words(),
        "proof": proof,
    }
    if goal == "guess":
        found["odds"] = _overlay(odds, window)
    return found


def _judge_cell(goal: Goal, odds: Odds, spot: int, best: float) -> tuple[bool, Message]:
    chance = odds.chance(spot)
    risk = percent(chance, odds.weighing.exact)
    if chance == 1:
        if goal == "mine":
            return True, Message("Right: that cell must be a mine.")
        return False, Message("No: that cell must be a mine.")
    if goal == "mine":
        if chance == 0:
            return False, Message("No: that cell is safe.")
        return False, Message("No: that cell may be a mine, but nothing proves it.")
    if chance == 0:
        return True, Message("Right: that cell is safe.")
    if goal == "safe":
        return False, Message("No: that cell may be a mine, and another is certain to be safe.")
    if goal == "50/50":
        if spot in coin_tosses(odds):
            return True, Message("Right: no number will ever tell those two cells apart.")
        return False, Message("No: that cell is not one of two that nothing can tell apart.")
    if chance <= best + RISK_TOLERANCE:
        return True, Message("Right: a risk of {risk} is a good guess here.", risk=risk)
    return False, Message("No: that cell has a risk of {risk}, and you can do better.", risk=risk)


def _overlay(odds: Odds, window: Window) -> Overlay:
    whole, grid = overlay_of(odds), odds.survey.position.grid
    top, left = window["row"], window["col"]
    box = Box(top, left, top + window["height"], left + window["width"])
    return {**whole, "percents": pack(grid.crop(unpack(whole["percents"], grid.cells), box))}
