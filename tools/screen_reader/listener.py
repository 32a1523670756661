"""A player who has only the keyboard and what Orca says, and who notes what is wrong with that."""

import re
import time
from typing import TextIO

from tools.screen_reader.desktop import Desktop

_PATIENCE_S = 30
# Orca leaves a tenth of a second between two messages.
_PAUSE_S = 0.35
# Long enough for a clock to tick twice.
_REST_S = 2.5
_MOST_PRESSES = 40
# Orca names a page or its main part again at each step of loading.
_PLACES = re.compile(r"· tilenook|^main content|^clickable")
# This is said once in a browser's life, whenever the server has answered.
_NEWS = re.compile(r"The server now keeps an encrypted copy of your work\.")


class LostError(Exception):
    """What the player needs in order to go on was not said."""


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))


def said_twice(lines: list[str]) -> str | None:
    """Find an utterance that comes again, alone or, if it has several words, within another."""
    # On the way into a table Orca reads a whole row, whose cells may well be alike.
    if any(line.startswith("table with") for line in lines):
        return None
    lines = [line for line in lines if not _PLACES.search(line)]
    spoken = [_words(line) for line in lines]
    for at, words in enumerate(spoken):
        others = spoken[:at] + spoken[at + 1 :]
        if words in others or (" " in words and any(f" {words} " in f" {one} " for one in others)):
            return lines[at]
    return None


class Listener:
    def __init__(self, desktop: Desktop, speech: TextIO, log: TextIO) -> None:
        self._desktop, self._speech, self._log = desktop, speech, log
        self._action = "arriving"
        self._lines: list[str] = []
        self.faults: list[str] = []

    @property
    def heard(self) -> str:
        """All that has been said since the last key."""
        return " ".join(self._lines)

    def press(self, key: str, until: str = ".") -> str:
        """Press a key, as xdotool names it, and give the speech that answers it."""
        self._begin(key)
        self._desktop.xdotool("key", key)
        return self.listen(until)

    def type(self, text: str, until: str = "") -> None:
        self._begin(f"typing {text!r}")
        self._desktop.xdotool("type", "--delay", "40", text)
        self.listen(until)
        # These answer many keys, so they may well repeat.
        self._lines = []

    def seek(self, wanted: str, key: str = "Tab") -> str:
        for _ in range(_MOST_PRESSES):
            if re.search(wanted, self.press(key)):
                return self.heard
        raise LostError(f"{key} never leads to “{wanted}”")

    def listen(self, until: str, pause: float = _PAUSE_S) -> str:
        """Wait for words that match, and then for a pause."""
        began = last = time.monotonic()
        while not re.search(until, self.heard) or time.monotonic() - last < pause:
            if time.monotonic() - began > _PATIENCE_S:
                wrong = f"“{until}” is not in “{self.heard}”" if self._lines else "silence"
                endless = re.search(until, self.heard)
                raise LostError(f"after {self._action}: {'endless speech' if endless else wrong}")
            if self._take_line():
                last = time.monotonic()
            else:
                time.sleep(0.01)
        return self.heard

    def rest(self) -> None:
        """Do nothing for a while, in which nothing should be said."""
        self.listen("", pause=1)
        self._begin("resting")
        if _NEWS.sub("", self.listen("", pause=_REST_S), count=1).strip():
            self.note(f"“{self.heard}” is said while nobody acts")

    def _take_line(self) -> bool:
        text = self._speech.readline().strip()
        if text:
            self._lines.append(text)
            print(f"    {text}", file=self._log)
        return bool(text)

    def _begin(self, action: str) -> None:
        while self._take_line():
            pass
        if doubled := said_twice(self._lines):
            self.note(f"after {self._action}: “{doubled}” is said twice")
        self._action, self._lines = action, []
        print(action, file=self._log)

    def note(self, text: str) -> None:
        """Count something as a fault."""
        self.faults.append(text)
        print(f"FAULT {text}", file=self._log)
