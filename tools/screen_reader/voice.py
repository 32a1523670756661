"""A speech server for Orca that writes each utterance down. Orca loads it, in Debian's Python."""

import os
from pathlib import Path

from orca import speechserver


class SpeechServer(speechserver.SpeechServer):  # type: ignore[misc]
    @staticmethod
    def getSpeechServer(info: object = None) -> "SpeechServer":
        return SpeechServer()

    def speak(self, text: str = "", acss: object = None, interrupt: bool = True) -> None:
        if words := text.split():
            with Path(os.environ["SPEECH_FILE"]).open("a", encoding="utf-8") as speech:
                speech.write(" ".join(words) + "\n")

    def speakCharacter(self, character: str, acss: object = None) -> None:
        self.speak(character)
