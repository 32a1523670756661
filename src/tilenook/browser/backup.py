"""Checks the file that holds all that a browser has kept."""

from typing import Any, Literal, TypedDict

from tilenook.core.contract import Search
from tilenook.core.errors import TilenookError
from tilenook.core.links import check_format
from tilenook.core.shapes import conform
from tilenook.decks.files import read_deck
from tilenook.games import check_record


class _Game(TypedDict):
    save: Any
    record: Any


class _Deck(TypedDict):
    id: str
    changed: int
    deck: Any


class Backup(TypedDict):
    """`aside` holds what could not be read when the backup was made. It is carried, not used."""

    format: Literal["tilenook-backup"]
    version: int
    games: list[_Game]
    decks: list[_Deck]
    settings: list[tuple[str, str]]
    aside: list[Any]


def read_backup(value: object) -> Search[Backup]:
    """Replay every game and check every deck, so that a bad backup changes nothing."""
    check_format(value, "backup", newest=1)
    backup: Backup = conform(value, Backup, "backup")
    for deck in backup["decks"]:
        read_deck(deck["deck"])
    for number, game in enumerate(backup["games"], 1):
        try:
            check_record(game["record"])
        except TilenookError as error:
            raise TilenookError(f"Game {number} of the backup is damaged. {error}") from None
        yield number / len(backup["games"])
    return backup
