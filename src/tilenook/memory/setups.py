"""Checks a setup and a deal."""

from collections import Counter

from tilenook.core.errors import MalformedError, SetupError
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.deck.pairs import check_faces
from tilenook.memory.state import State, answers_in
from tilenook.memory.wire import LOOK_MS, MAX_PAIRS, MAX_PLAYERS, MIN_PAIRS, Deal, Player, Setup

_LONGEST_LOOK_MS = 60_000


def checked_pairs(count: object) -> int:
    if type(count) is not int or not MIN_PAIRS <= count <= MAX_PAIRS:
        raise SetupError(
            Message(
                "Pairs must be a whole number from {least} to {most}.",
                least=MIN_PAIRS,
                most=MAX_PAIRS,
            )
        )
    return count


def first_state(setup: Setup) -> State:
    """Raise SetupError or MalformedError unless the setup makes a game."""
    # The count goes first, so that a typed "abc" is answered with the allowed range.
    count = checked_pairs(setup.get("pairs") if isinstance(setup, dict) else MIN_PAIRS)
    conform(setup, Setup, "setup")
    alone: list[Player] = [{"kind": "person", "seat": 0}]
    players = setup.get("players", alone)
    if not 1 <= len(players) <= MAX_PLAYERS:
        raise SetupError(Message("A game has 1 to {most} players.", most=MAX_PLAYERS))
    look_ms = setup.get("look_ms", LOOK_MS)
    if look_ms is not None and not LOOK_MS <= look_ms <= _LONGEST_LOOK_MS:
        raise SetupError(
            Message(
                "The time to look runs from {least} to {most} ms.",
                least=LOOK_MS,
                most=_LONGEST_LOOK_MS,
            )
        )
    if "deck" in setup:
        if len(setup["deck"]) < count:
            raise SetupError(Message("The deck has fewer than {count} pairs.", count=count))
        check_faces(setup["deck"])
    match = setup.get("match", False)
    state = State(
        pairs=count,
        theme=setup.get("theme", "animals"),
        deck=setup.get("deck"),
        deck_id=setup.get("deck_id"),
        match=match,
        options={
            "timed": setup.get("timed", True),
            "look_ms": LOOK_MS if match else look_ms,
            "face_up": setup.get("face_up", False) and not match,
            "labels": setup.get("labels", False),
            "sided": setup.get("sided", False),
        },
        players=players,
        practice=setup.get("practice", False),
        known=[set() for _ in players],
        misses=[Counter() for _ in players],
        scores=[0] * len(players),
        avoidable=[0] * len(players),
    )
    if "deal" in setup:
        take_deal(state, setup["deal"], now=0)
        if setup.get("race"):
            state.started_at = 0
    return state


def level_key(setup: Setup) -> str:
    """Join all that makes games unlike, such as "deck:ab12+8+players:perfect,person+sided"."""
    deck = f"deck:{setup.get('deck_id', 'shared')}"
    parts = [deck if "deck" in setup else setup.get("theme", "animals"), str(setup["pairs"])]
    players = sorted(str(player.get("strength", "person")) for player in setup.get("players", []))
    if players not in ([], ["person"]):
        parts.append(f"players:{','.join(players)}")
    if setup.get("match"):
        parts.append("match")
    elif setup.get("face_up"):
        parts.append("face-up")
    if setup.get("sided"):
        parts.append("sided")
    return "+".join(parts)


def take_deal(state: State, deal: Deal, now: int) -> None:
    """Lay out the cards. Raises a TilenookError, changing nothing, if the deal does not fit."""
    cards = list(range(2 * state.pairs))
    if len(deal["pairs"]) != state.pairs or sorted(deal["order"]) != cards:
        raise MalformedError(
            Message("The deal does not hold {pairs} whole pairs.", pairs=state.pairs)
        )
    check_faces(deal["pairs"])
    state.deal = {"pairs": [(a, b) for a, b in deal["pairs"]], "order": list(deal["order"])}
    state.answers = answers_in(deal["pairs"] + (state.deck or []))
    if state.shows_every_face:
        state.last_shown = dict.fromkeys(cards, 0)
    if state.match:
        # Otherwise the whole table could be solved before the first tap.
        state.started_at = now
