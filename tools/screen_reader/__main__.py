"""Plays each game, or those that are named, and says what was wrong with the speech."""

import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tests.classes.people import new_class
from tests.rooms.players import OPEN_SOCKETS
from tools.screen_reader import games
from tools.screen_reader.desktop import desktop, install
from tools.screen_reader.listener import Listener, LostError
from tools.serving import tilenook_server

_LOG = Path(__file__).parents[2] / "screen-reader.log"
_WORDS = {"butterfly": "Schmetterling", "rabbit": "Kaninchen", "crocodile": "Krokodil"}


def _set_homework(site: str) -> tuple[str, str]:
    """Give the class's route, and a pupil's code."""
    deck = [[{"text": front}, {"text": back}] for front, back in _WORDS.items()]
    setup = {"deck": deck, "pairs": len(deck), "deck_id": "animals", "side": 1}
    with OPEN_SOCKETS:
        teacher = new_class(site, "Pupil A")  # type: ignore[no-untyped-call]
        teacher.set_work(title="Animals", game="write", setup=setup)
        return f"class/{teacher.code}", teacher.row("Pupil A")["code"]


def _with_a_deck(way: str, play: Callable[[Listener, dict[str, str]], None], me: Listener) -> None:
    me.listen("tilenook")
    me.seek("Paste a list")
    me.type("\n".join(f"{front} = {back}" for front, back in _WORDS.items()), "3 pairs")
    me.seek("Save and edit")
    me.press("Return", "Edit a deck")
    me.seek(f"{way} (link|push button)")
    me.press("Return")
    play(me, _WORDS)


def _sittings(site: str) -> dict[str, tuple[str, Callable[[Listener], None]]]:
    route, code = _set_homework(site)
    board = f"width={games.SIDE}&height={games.SIDE}&mines={games.MINES}&noguess=1"
    return {
        "mines": (f"mines?{board}", games.minesweeper),
        "memory": (f"memory?pairs={games.PAIRS}", games.memory),
        "match": ("decks", partial(_with_a_deck, "Match", games.match)),
        "reflow": ("reflow?level=easy", games.reflow),
        "write": ("decks", partial(_with_a_deck, "Write", games.write)),
        "homework": (route, partial(games.homework, code=code, title="Animals", words=_WORDS)),
    }


def main(names: list[str]) -> None:
    # Leaving by an exception is what stops the programs.
    for stop in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, lambda *_: sys.exit("Stopped."))
    install()
    failed = False
    with (
        tilenook_server() as site,
        desktop() as screen,
        screen.speech.open(encoding="utf-8") as speech,
        _LOG.open("w", encoding="utf-8", buffering=1) as log,
    ):
        sittings = _sittings(site)
        if not sittings.keys() >= set(names):
            sys.exit(f"Choose among {', '.join(sittings)}.")
        for name in names or sittings:
            route, play = sittings[name]
            print(f"\n# {name}", file=log)
            speech.read()
            me = Listener(screen, speech, log)
            with screen.browser(site + route):
                try:
                    play(me)
                    me.rest()
                except LostError as error:
                    me.note(str(error))
            print(f"{name}:", "\n  ".join(me.faults) or "played to its end", flush=True)
            failed |= bool(me.faults)
    print(f"The keys and the speech are in {_LOG.name}.")
    sys.exit(failed)


if __name__ == "__main__":
    main(sys.argv[1:])
