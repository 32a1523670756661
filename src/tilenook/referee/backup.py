"""Checks the file that holds all that a browser has kept."""

from tilenook.core.errors import TilenookError
from tilenook.core.json_input import check_format
from tilenook.core.search import Search
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.deck.files import read_deck
from tilenook.games import check_record
from tilenook.referee.wire import Backup
from tilenook.revision.logs import check_log


def read_backup(value: object) -> Search[Backup]:
    """Replay every game and check every deck, so that a bad backup changes nothing."""
    check_format(value, "backup", newest=2)
    backup: Backup = conform(value, Backup, "backup")
    for deck in backup["decks"]:
        read_deck(deck["deck"])
        for log in deck.get("reviews", {}).values():
            check_log(log)
    for number, game in enumerate(backup["games"], 1):
        try:
            check_record(game["record"])
        except TilenookError as error:
            raise TilenookError(
                Message(
                    "Game {number} of the backup is damaged. {cause}",
                    number=number,
                    cause=error.message,
                )
            ) from None
        yield number / len(backup["games"])
    return backup
