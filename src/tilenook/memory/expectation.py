"""What perfect memory can expect.

A position is the pairs left on the table, and how many of them have had one card shown.
"""

from functools import cache
from typing import TypeAlias

from tilenook.core.errors import SetupError
from tilenook.core.words import Message
from tilenook.memory.wire import MAX_PAIRS

# The pairs that each player can expect, the one who is to move first.
_Shares: TypeAlias = list[float]


@cache
def par(pairs: int) -> float:
    """Return the expected moves of a lone player with perfect memory and the best strategy."""
    if type(pairs) is not int or pairs < 0:
        raise SetupError(Message("Pairs must be a whole number, and not negative."))
    # `moves[known]` is what is expected with `left` pairs, and `fewer[known]` with one pair fewer.
    fewer = [0.0]
    for left in range(1, pairs + 1):
        moves = [0.0] * (left + 3)
        for known in range(left, -1, -1):
            unseen = 2 * left - known
            expected = known * (1 + fewer[known - 1]) if known else 0.0
            if known < left:
                lucky, next_move = 1 + fewer[known], known * (2 + fewer[known])
                fresh = (unseen - 2 - known) * (1 + moves[known + 2])
                expected += (unseen - known) * (lucky + next_move + fresh) / (unseen - 1)
            moves[known] = expected / unseen
        fewer = moves
    return fewer[0]


def should_hold_back(players: int, left: int, known: int) -> bool:
    """After a new card with no known partner: is a known card the better second flip?

    It cannot match, but it shows the next player nothing.
    """
    return (left, known) in _positions_to_hold_back(players)


@cache
def _positions_to_hold_back(players: int) -> frozenset[tuple[int, int]]:
    nothing = [0.0] * players
    holding = []
    fewer = [nothing]
    for left in range(1, MAX_PAIRS + 1):
        shares = [nothing] * (left + 3)
        for known in range(left, -1, -1):
            unseen = 2 * left - known
            outcomes = [(known, _won(fewer[known - 1]))] if known else []
            if known < left:
                best = _mean(
                    (1, _won(fewer[known])),
                    (known, _passed(_won(fewer[known]))),
                    (unseen - 2 - known, _passed(shares[known + 2])),
                )
                cautious = _passed(shares[known + 1])
                if known and cautious[0] > best[0] + 1e-9:
                    best = cautious
                    holding.append((left, known))
                outcomes.append((unseen - known, best))
            shares[known] = _mean(*outcomes)
        fewer = shares
    return frozenset(holding)


def _won(shares: _Shares) -> _Shares:
    return [shares[0] + 1, *shares[1:]]


def _passed(shares: _Shares) -> _Shares:
    """Rotate the next player's expectations, so that they start with the player before."""
    return [shares[-1], *shares[:-1]]


def _mean(*outcomes: tuple[int, _Shares]) -> _Shares:
    total = sum(weight for weight, _ in outcomes)
    weighted = [[weight * share for share in shares] for weight, shares in outcomes]
    return [sum(column) / total for column in zip(*weighted, strict=True)]
