"""Caps on rows, work and text. A small file can stand for any amount of each."""

from tilenook.core.words import Message
from tilenook.deck.wire import MOST_ROWS
from tilenook.decks.errors import ListError

MOST_PIECES = 3_000_000
MOST_CHARACTERS = 20_000_000
MOST_DEPTH = 200


class Budget:
    """Counts what is visited and produced for one file. A slower parser is given fewer pieces."""

    def __init__(self, most_pieces: int = MOST_PIECES) -> None:
        self._most_pieces = most_pieces
        self._pieces = 0
        self._characters = 0

    def visit(self, pieces: int) -> None:
        self._pieces += pieces
        if self._pieces > self._most_pieces:
            raise too_many_pieces(self._most_pieces)

    def produce(self, characters: int) -> None:
        self._characters += characters
        if self._characters > MOST_CHARACTERS:
            raise ListError(
                Message(
                    "The list's text is longer than the limit of {most, number} characters.",
                    most=MOST_CHARACTERS,
                )
            )


def too_many_pieces(most: int) -> ListError:
    return ListError(
        Message(
            "The list has more than the limit of {most, number} cells and pieces of markup.",
            most=most,
        )
    )


def too_deep() -> ListError:
    return ListError(Message("The parts of this list are nested too deeply to be read."))


def check_row_count(rows: int) -> None:
    # Headings do not count against the limit. The exact check comes once they are known.
    if rows > MOST_ROWS + 20:
        raise too_many_rows()


def too_many_rows() -> ListError:
    return ListError(
        Message("The list has more than the limit of {most, number} rows.", most=MOST_ROWS)
    )
