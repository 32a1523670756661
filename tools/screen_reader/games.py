"""How a listener plays each game. Every decision here is made from what has been said."""

import re
from itertools import product

from tilenook.mines import Position, analyse
from tools.screen_reader.listener import Listener, LostError

SIDE, MINES, PAIRS = 6, 5, 4
_MOST_TURNS = 40

Cell = tuple[int, int]


def _find(pattern: str, heard: str) -> str:
    if not (found := re.search(pattern, heard)):
        raise LostError(f"“{pattern}” is not in “{heard}”")
    return found[1]


class _Minefield:
    """The board as the listener remembers it."""

    def __init__(self, me: Listener) -> None:
        self._me, self._at = me, (0, 0)
        self._known: dict[Cell, str] = {}

    def go(self, cell: Cell) -> None:
        while self._at != cell:
            row, col = self._at
            if row != cell[0]:
                key, row = ("Down", row + 1) if row < cell[0] else ("Up", row - 1)
                heard = self._me.press(key, f"row {row + 1}")
            else:
                key, col = ("Right", col + 1) if col < cell[1] else ("Left", col - 1)
                heard = self._me.press(key, f"column {col + 1}")
            self._at = row, col
            self._note(_find(r"^(covered|flagged|empty|\d)", heard))

    def _note(self, name: str) -> None:
        if name not in ("covered", "flagged"):
            self._known[self._at] = name.replace("empty", "0")

    def open(self, cell: Cell) -> bool:
        """Open a cell, feel for the edge of a flood, and say whether the game is won."""
        self.go(cell)
        heard = self._me.press("Return", "opened")
        self._note(_find(r"opened 1 cell: (\w+)", heard) if "1 cell:" in heard else "empty")
        while edge := self._beside_an_empty_cell():
            if len(self._known) + len(edge) == SIDE * SIDE - MINES:
                break
            self.go(self.nearest(edge))
        return len(self._known) + len(edge) == SIDE * SIDE - MINES

    def _beside_an_empty_cell(self) -> list[Cell]:
        empty = [cell for cell, name in self._known.items() if name == "0"]
        return [
            (row, col)
            for row, col in product(range(SIDE), repeat=2)
            if (row, col) not in self._known
            and any(abs(row - r) <= 1 and abs(col - c) <= 1 for r, c in empty)
        ]

    def nearest(self, cells: list[Cell]) -> Cell:
        return min(cells, key=lambda to: abs(to[0] - self._at[0]) + abs(to[1] - self._at[1]))

    def certain(self) -> tuple[list[Cell], list[Cell]]:
        """Give the covered cells that are safe, and those that are mines."""
        rows = ("".join(self._known.get((r, c), "?") for c in range(SIDE)) for r in range(SIDE))
        found = analyse(Position.parse("\n".join(rows), mines=MINES))
        return list(found.safe), list(found.mines)


def _read_the_help(me: Listener, board: str) -> None:
    me.seek("Help push button")
    me.press("Return", "How to play dialog")
    me.press("Escape")
    me.seek(board, "shift+Tab")


def minesweeper(me: Listener) -> None:
    me.listen("Minesweeper")
    me.seek("Minefield")
    board = _Minefield(me)
    while board.open((0, 0)):
        me.press("n", "New game")
        me.press("ctrl+Home", "")
        board = _Minefield(me)
    me.rest()
    for _ in range(4):
        me.press("f", "already open")
    me.press("o", "Odds on")
    me.press("o", "Odds off")
    me.press("h", "row")
    for _ in range(_MOST_TURNS):
        if "Safe: " in me.heard or "ine: " in me.heard:
            break
        me.press("h", "row")
    _read_the_help(me, "Minefield")
    if mines := board.certain()[1]:
        board.go(board.nearest(mines))
        me.press("f", "flag placed")
    while not board.open(board.nearest(board.certain()[0])):
        pass
    me.listen("You won")


def _go_to_card(me: Listener, at: int, card: int) -> None:
    key, step = ("Right", 1) if at < card else ("Left", -1)
    while at != card:
        at += step
        me.press(key, f"Card {at},")


def memory(me: Listener) -> None:
    me.listen("Memory")
    me.seek("Card 1, face down")
    at, unseen = 1, list(range(1, 2 * PAIRS + 1))
    faces: dict[int, str] = {}

    def turn_up(card: int, until: str) -> None:
        nonlocal at
        _go_to_card(me, at, card)
        at = card
        heard = me.press("Return", until)
        if "You won" not in heard:
            faces[card] = _find(rf"Card {card}, ([^.]+)\.", heard)

    def partner(card: int) -> int | None:
        return next((one for one in faces if one != card and faces[one] == faces[card]), None)

    for turn in range(_MOST_TURNS):
        first = next(filter(partner, faces), None) or unseen.pop(0)
        turn_up(first, "Card")
        second = partner(first) or unseen.pop(0)
        is_last = not unseen and len(faces.keys() | {second}) == 2
        turn_up(second, "You won" if is_last else "match")
        if is_last:
            return
        if "A match" in me.heard:
            del faces[first], faces[second]
        else:
            me.listen("Turned back")
        if turn == 0:
            me.rest()
    raise LostError("the cards never end")


def match(me: Listener, words: dict[str, str]) -> None:
    heard = me.seek("Card 1,")
    places = {}
    for card in range(1, 2 * len(words) + 1):
        heard = me.press("Right", f"Card {card}") if card > 1 else heard
        places[_find(rf"Card {card}, (\w+)", heard)] = card
    at = len(places)

    def choose(word: str, until: str) -> None:
        nonlocal at
        _go_to_card(me, at, places[word])
        at = places[word]
        me.press("Return", until)

    first, second, *_ = words
    choose(first, first)
    choose(words[second], "No match")
    me.rest()
    for left, (front, back) in zip(reversed(range(len(words))), words.items(), strict=True):
        choose(front, front)
        choose(back, "A match" if left else "You won")


def reflow(me: Listener) -> None:
    me.listen("New ribbon")
    me.seek("New game")
    me.seek("Row 2", "Down")
    me.seek("slider")
    me.rest()
    me.press("Right", "Width")
    for turn in range(_MOST_TURNS):
        width = _find(r"Try width (\d+)", me.press("h", "Try width"))
        if turn == 0:
            me.press("Left" if width != "3" else "Right", "Width")
            me.press(width, f"Width {width}")
            me.press("l", "left")
            me.press("l", f"Width {width}")
        if _find(r"(\d+) blocks? left", me.press("Return", "left")) == "0":
            break
    me.listen("You won")


def write(me: Listener, words: dict[str, str], end: str = "You won") -> None:
    """Get the first word wrong and the second nearly right, and all the others right."""
    asked = rf"\b({'|'.join(words)})\b"
    mistakes = [("tree", "The answer is"), (None, "Nearly")]
    me.listen(asked)
    for turn in range(_MOST_TURNS):
        if re.search(end, me.heard):
            return
        answer = words[_find(asked, me.heard)]
        if turn == 0:
            if len(re.findall(asked, me.listen("", pause=1))) > 1:
                me.note("the first question is said twice")
            me.rest()
        typed, verdict = mistakes.pop(0) if mistakes else (answer, "Right")
        me.type(typed or answer[:2] + answer[1:])
        me.press("Return", verdict)
        me.press("Return", f"{asked}|{end}")
    raise LostError("the questions never end")


def homework(me: Listener, code: str, title: str, words: dict[str, str]) -> None:
    me.listen("Your code")
    me.type(code)
    me.press("Return", "omework")
    me.seek(f"{title} link")
    me.press("Return")
    write(me, words, end="Right at the first try")
