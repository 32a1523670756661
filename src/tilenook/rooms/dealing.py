"""Chooses a round's rows, and deals it."""

from itertools import chain
from random import SystemRandom
from typing import Any

from tilenook.core.contract import is_dealt, is_heavy
from tilenook.core.errors import IllegalMoveError
from tilenook.core.setups import pairs_in
from tilenook.core.words import Message
from tilenook.rooms import limits
from tilenook.rooms.lobby import Lobby
from tilenook.rooms.lobby_facts import Started
from tilenook.rooms.wire import Selection
from tilenook.rooms.work import compute, epoch_ms, run_search

# Seeing many deals must not let a player foretell the next.
chance = SystemRandom()

# The last pair of a table is given away, so a shorter round would ask next to nothing.
_LEAST_ROWS = 3


def _sizes(lobby: Lobby) -> tuple[int, int]:
    """Count the deck's rows, and those of a full round."""
    setup = lobby.rounds.deck.setup
    play = lobby.rules.deck_play
    return len(pairs_in(setup)), play.round_size(setup, lobby.game_options) if play else 0


def part_count(lobby: Lobby) -> int:
    """Count the rounds that go through a lesson's deck once."""
    count, size = _sizes(lobby)
    return -(-count // size)


def choose_rows(lobby: Lobby, selection: Selection) -> tuple[list[int], int]:
    """Return the rows to deal, and where the deck then goes on. A game with no deck has none."""
    deck, (count, size) = lobby.rounds.deck, _sizes(lobby)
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


def round_setup(lobby: Lobby, rows: list[int]) -> Any:
    """Raises a TilenookError if the players and options make no game."""
    rules, whole = lobby.rules, lobby.rounds.deck.setup
    setup = lobby.rounds.deck.fill(rules, whole, rows)
    return rules.room_play.fit(setup, lobby.way, lobby.players, lobby.game_options)


async def deal_round(lobby: Lobby, selection: Selection) -> Started:
    rules, (rows, next_row) = lobby.rules, choose_rows(lobby, selection)
    heavy = is_heavy(rules, lobby.rounds.deck.setup)
    setup = await compute(lambda: round_setup(lobby, rows), heavy)
    has_deal = await compute(lambda: is_dealt(rules, rules.start(setup)), heavy)
    # A deck that was dealt by the first move would be stored again in that move.
    if lobby.way == "race" or (rows and not has_deal):
        setup = await run_search(rules.deal(setup, chance), heavy)
    counts_down = lobby.way == "race" and lobby.use != "homework"
    fact: Started = {
        "kind": "started",
        "setup": setup,
        "at": epoch_ms() + limits.COUNTDOWN_MS * counts_down,
    }
    if rows and rules.deck_play:
        fact.update(
            {"setup": rules.deck_play.without_pairs(setup), "rows": rows, "next_row": next_row}
        )
    return fact
