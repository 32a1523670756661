"""Checks a new room, or another deck for one, and makes its fact. Either can take a while."""

from collections.abc import Callable
from typing import Any

from tilenook.core.contract import AnyRules
from tilenook.core.errors import SetupError
from tilenook.core.words import Message
from tilenook.deck.pictures import Picture, picture_names, read_picture, take_pictures
from tilenook.games import GAMES
from tilenook.rooms.kinds import KINDS
from tilenook.rooms.kinds.kind import Kind
from tilenook.rooms.lobby.facts import VERSION, DeckSet, Founded
from tilenook.rooms.lobby.lobby import key_of
from tilenook.rooms.people.names import tidy_name
from tilenook.rooms.wire import LONGEST_TITLE, NewDeck, NewRoom, Upload


def founding_fact(asked: NewRoom) -> tuple[Founded, dict[str, Picture]]:
    """Raises TilenookError."""
    rules, use = GAMES.get(asked["game"]), asked.get("use", "friends")
    if (
        rules is None
        or use not in KINDS
        or asked["way"] not in (KINDS[use].only_ways or rules.room_play.ways)
    ):
        raise SetupError(Message("That game cannot be played that way."))
    setup, pictures = _read_setup(KINDS[use], rules, asked)
    fact: Founded = {
        "kind": "founded",
        "version": VERSION,
        "game": asked["game"],
        "way": asked["way"],
        "setup": setup,
        "key": key_of(asked["token"]),
        "name": tidy_name(asked["name"]),
        "use": use,
        "title": tidy_name(asked.get("title", ""), LONGEST_TITLE),
    }
    if "class_code" in asked:
        if use != "class":
            raise SetupError(Message("That game cannot be played that way."))
        fact["class_code"], fact["name"] = asked["class_code"], ""
    return fact, pictures


def deck_fact(kind: Kind, asked: NewDeck) -> tuple[DeckSet, dict[str, Picture]]:
    """Raises TilenookError."""
    game = asked.get("game", kind.lobby.game)
    if game not in GAMES or not GAMES[game].deck_play:
        raise SetupError(Message("That game cannot be played that way."))
    setup, pictures = _read_setup(type(kind), GAMES[game], asked)
    title = tidy_name(asked["title"], LONGEST_TITLE)
    return {"kind": "deck", "game": game, "setup": setup, "title": title}, pictures


def _read_setup(
    kind: type[Kind], rules: AnyRules, asked: NewRoom | NewDeck
) -> tuple[Any, dict[str, Picture]]:
    return read_setup(rules, asked, lambda setup: kind.kept_setup(setup, bool(asked.get("redeal"))))


def read_setup(
    rules: AnyRules, asked: Upload, keep: Callable[[Any], Any]
) -> tuple[Any, dict[str, Picture]]:
    """Every picture must be sent, or a name would fetch it from another room."""
    sent = {one.name: one for one in map(read_picture, asked.get("pictures", {}).values())}
    setup = take_pictures(asked["setup"], sent)
    rules.start(setup)
    setup = keep(setup)
    names = picture_names(setup)
    if not sent.keys() >= set(names):
        raise SetupError(Message("A picture is missing, or does not match its name."))
    return setup, {name: sent[name] for name in names}
