"""Plays seeded games of every registered game, and prints their views and patches as JSON.

web/src/app/patching.test.ts runs this, and holds the page's patching to what it prints.
"""

import json
import sys
from contextlib import suppress
from random import Random

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.kits import kit, usual_setup
from tilenook.core import IllegalMoveError, Session
from tilenook.core.search import finish
from tilenook.core.stable import StableRandom
from tilenook.games import GAMES

GAMES_OF_EACH = 30
MOVES_TRIED = 25
# A player and a spectator.
SEATS = (0, None)


def wire(value):
    return json.loads(json.dumps(value))


def follow(session, next_move, moves):
    """Play, and return for each seat its first view, and each patch with the view after it."""
    seen = {seat: {"first": wire(session.view(seat)), "steps": []} for seat in SEATS}
    for number in range(moves):
        if session.rules.outcome(session.state).over:
            break
        now, due = 600 * number, session.due_at()
        with suppress(IllegalMoveError):
            if due is not None and due <= now:
                entry = finish(session.decide_due(now))
            else:
                entry = finish(session.decide(0, str(number), next_move(), now))
            change = session.commit(entry)
            for seat in SEATS:
                step = {"patch": session.patch(change, seat), "view": session.view(seat)}
                seen[seat]["steps"].append(wire(step))
    return list(seen.values())


def random_games(game):
    played = []

    @settings(
        max_examples=GAMES_OF_EACH,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.data())
    def play(data):
        session = Session(GAMES[game], data.draw(kit(game).setups), Random(len(played)))
        played.extend(
            follow(session, lambda: data.draw(kit(game).moves(session.view())), MOVES_TRIED)
        )

    play()
    return played


def won_game(game):
    """Random moves seldom win, so one game is played to its end."""
    rules = GAMES[game]
    session = Session(
        rules, wire(finish(rules.deal(usual_setup(game, rules), StableRandom("patches"))))
    )
    return follow(session, lambda: kit(game).winning_move(session.state), 1000)


if __name__ == "__main__":
    json.dump({game: random_games(game) + won_game(game) for game in GAMES}, sys.stdout)
