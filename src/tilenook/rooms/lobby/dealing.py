"""Chooses a round's rows, and deals it."""

from itertools import chain
from random import SystemRandom

from tilenook.core.contract import is_dealt, is_heavy
from tilenook.core.errors import IllegalMoveError
from tilenook.core.words import Message
from tilenook.rooms import limits
from tilenook.rooms.lobby.facts import Started
from tilenook.rooms.lobby.lobby import Lobby
from tilenook.rooms.wire import Selection
from tilenook.rooms.work import compute, epoch_ms, run_search

# Seeing many deals must not let a player foretell the next.
chance = SystemRandom()

# The last pair of a table is given away, so a shorter round would ask next to nothing.
_LEAST_ROWS = 3


def choose_rows(lobby: Lobby, selection: Selection) -> tuple[list[int], int]:
    """Return the rows to deal, and where the deck then goes on. A game with no deck has none."""
    deck, count, size = lobby.rounds.deck, lobby.rounds.deck.size, lobby.round_size
    if not count:
        return [], 0
    next_row = deck.next_row
    if selection == "missed":
        rows = [row for row, _ in (+deck.missed_by).most_common(size)]
        if not rows:
            raise IllegalMoveError(Message("No pair has been missed."), "none-missed")
    elif selection == "same" and deck.last_rows:
        return deck.last_rows, next_row
    else:
        rows = list(range(next_row, min(next_row + size, count)))
        next_row = (rows[-1] + 1) % count
    topped_up = list(dict.fromkeys(chain(rows, deck.last_rows, range(min(count, _LEAST_ROWS)))))
    return topped_up[: max(len(rows), min(size, _LEAST_ROWS))], next_row


async def deal_round(lobby: Lobby, selection: Selection, counts_down: bool) -> Started:
    """Raises a TilenookError if the players and options make no game."""
    rules, deck, (rows, next_row) = lobby.rules, lobby.rounds.deck, choose_rows(lobby, selection)
    heavy = is_heavy(rules, deck.setup)
    filled = await compute(lambda: deck.fill(rules, deck.setup, rows), heavy)
    setup = rules.room_play.fit(filled, lobby.way, lobby.players, lobby.game_options)
    has_deal = await compute(lambda: is_dealt(rules, rules.start(setup)), heavy)
    # A deck that was dealt by the first move would be stored again in that move.
    if lobby.way == "race" or (rows and not has_deal):
        setup = await run_search(rules.deal(setup, chance), heavy)
    at = epoch_ms() + limits.COUNTDOWN_MS * counts_down
    if rows and rules.deck_play:
        setup = rules.deck_play.without_pairs(setup)
    return {"kind": "started", "setup": setup, "at": at, "rows": rows, "next_row": next_row}
