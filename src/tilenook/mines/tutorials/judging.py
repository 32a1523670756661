"""Judges the answer to a drill from its position alone, so that a lucky click is still wrong."""

from tilenook.core.errors import IllegalMoveError
from tilenook.core.packing import pack, unpack
from tilenook.core.search import Search
from tilenook.core.words import Message
from tilenook.mines.coach.hints import explain_cell
from tilenook.mines.coach.overlay import overlay_of
from tilenook.mines.coach.review import RISK_TOLERANCE
from tilenook.mines.coach.steps import joined
from tilenook.mines.coach.wording import percent
from tilenook.mines.grid import Box
from tilenook.mines.solver.odds import Odds, find_odds
from tilenook.mines.solver.position import Position
from tilenook.mines.solver.survey import Survey
from tilenook.mines.tutorials.positions import widened
from tilenook.mines.tutorials.proofs import coin_tosses, nearest_plain_mine, proof_near
from tilenook.mines.tutorials.wire import Attempt, Goal, Judgement, Window
from tilenook.mines.wire import Cell, Overlay


def judge(attempt: Attempt) -> Search[Judgement]:
    """Raises a TilenookError for a position that cannot be, or a cell that is not covered."""
    drill, cell = attempt["drill"], attempt["cell"]
    goal, window = drill["goal"], drill["window"]
    position = Position.parse("\n".join(drill["rows"]), drill["mines"])

    def on_board(shown: Cell) -> Cell:
        place = (shown[0] + window["row"], shown[1] + window["col"])
        if not position.grid.holds(place):
            raise IllegalMoveError(Message("That cell is not on the board."), "off-board")
        return place

    # Refuse a window whose corners lie off the board.
    on_board((0, 0))
    on_board((window["height"] - 1, window["width"] - 1))
    near, chosen = on_board(drill["near"]), None if cell is None else on_board(cell)
    odds = yield from find_odds(survey := Survey(position))
    if chosen:
        numbers = (yield from explain_cell(position, chosen, odds=odds))["numbers"]
        window = widened(window, numbers, position.grid)
    origin = (window["row"], window["col"])
    mine = nearest_plain_mine(position, near) if goal == "mine" else None
    if mine:
        proof = yield from explain_cell(position, mine, odds=odds, origin=origin)
    else:
        proof = yield from proof_near(position, near, origin)
    found: Judgement = {"right": False, "reason": Message("Here is how.").words(), "proof": proof}
    if chosen:
        best = odds.chance(survey.spot_of(on_board(proof["guess"]))) if "guess" in proof else 0
        flag = attempt.get("flag", False)
        right, reason = _judge_cell(goal, odds, survey.spot_of(chosen), best, flag)
        found["right"], found["reason"] = right, reason.words()
        found["cell"] = shown = (chosen[0] - origin[0], chosen[1] - origin[1])
        # The drill's own proof is kept if it is about that cell, since it names the pattern.
        if shown not in (*proof["safe"], proof.get("guess")):
            own = yield from explain_cell(position, chosen, odds=odds, origin=origin)
            is_answer = odds.chance(survey.spot_of(chosen)) == (goal == "mine")
            found["proof"] = own if is_answer else joined(own, proof)
    if window != drill["window"]:
        found["window"] = window
    if goal == "guess":
        found["odds"] = _overlay(odds, window)
    return found


def _judge_cell(goal: Goal, odds: Odds, spot: int, best: float, flag: bool) -> tuple[bool, Message]:
    chance = odds.chance(spot)
    risk = percent(chance, odds.weighing.exact)
    if chance == 1:
        if goal == "mine" and flag:
            return True, Message("Right: that cell must be a mine.")
        if goal == "mine":
            return False, Message("No: that is a mine, so opening it loses. Flag it instead.")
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
