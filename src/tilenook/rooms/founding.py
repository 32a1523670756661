"""Checks a new room, or another deck for a class, and makes its fact. Either can take a while."""

from hashlib import sha256
from typing import Any

from tilenook.core.contract import AnyRules
from tilenook.core.errors import MalformedError, SetupError
from tilenook.core.setups import pairs_in, undealt
from tilenook.core.words import Message
from tilenook.games import GAMES
from tilenook.rooms import limits
from tilenook.rooms.lobby_facts import VERSION, DeckSet, Founded
from tilenook.rooms.wire import LONGEST_NAME, LONGEST_TITLE, NewDeck, NewRoom, Use


def key_of(token: str) -> str:
    """Only this hash of a seat's token is stored."""
    if not (32 <= len(token) <= 128 and token.isascii()):
        raise MalformedError(Message("A seat's token has 32 to 128 ASCII characters."))
    return sha256(token.encode()).hexdigest()


def tidy_name(name: str, longest: int = LONGEST_NAME) -> str:
    printable = "".join(sign for sign in name[:200] if sign.isprintable() or sign == "\u200d")
    return " ".join(printable.split())[:longest]


def founding_fact(asked: NewRoom) -> Founded:
    """Raises TilenookError."""
    rules, use = GAMES.get(asked["game"]), asked.get("use", "friends")
    if rules is None or asked["way"] not in (
        rules.room_play.ways if use == "friends" else ["race"]
    ):
        raise SetupError(Message("That game cannot be played that way."))
    _check_setup(rules, asked["setup"], use)
    redeal = asked.get("redeal") or use != "friends"
    return {
        "kind": "founded",
        "version": VERSION,
        "game": asked["game"],
        "way": asked["way"],
        "setup": undealt(asked["setup"]) if redeal else asked["setup"],
        "key": key_of(asked["token"]),
        "name": tidy_name(asked["name"]),
        "use": use,
        "title": tidy_name(asked.get("title", ""), LONGEST_TITLE),
    }


def deck_fact(rules: AnyRules, asked: NewDeck) -> DeckSet:
    """Raises TilenookError."""
    _check_setup(rules, asked["setup"], "class")
    title = tidy_name(asked["title"], LONGEST_TITLE)
    return {"kind": "deck", "setup": undealt(asked["setup"]), "title": title}


def _check_setup(rules: AnyRules, setup: Any, use: Use) -> None:
    rules.start(setup)
    rows = len(pairs_in(setup))
    if use != "friends" and not rows:
        raise SetupError(Message("A class or homework needs a deck."))
    most = limits.ROWS_OF_HOMEWORK if use == "homework" else limits.ROWS_IN_A_DECK
    if rows > most:
        raise SetupError(
            Message("This room’s deck may have at most {most, number} pairs.", most=most)
        )
