"""What the stages of reading have to tell: assumptions, doubts and the rows left out."""

from dataclasses import dataclass, field
from typing import Literal

from tilenook.core.words import Message
from tilenook.decks.blocks import Occlusion, Row, Table
from tilenook.decks.formulas import LOST
from tilenook.decks.wire import Settings

Reason = Literal["title", "header", "repeat", "prose", "comment", "empty", "hidden", "formula"]


@dataclass
class Remarks:
    notes: list[Message] = field(default_factory=list)
    # The settings that were used, whether asked for or guessed.
    settings: Settings = field(default_factory=Settings)
    # Guesses that came a close second: what each says, and the settings that ask for it.
    others: list[tuple[Message, Settings]] = field(default_factory=list)
    skipped: list[tuple[Row, Reason, int]] = field(default_factory=list)
    # Where the pairs came from: the line of each, and each table's headings and columns in use.
    lines: list[int] = field(default_factory=list)
    tables: list[tuple[Table, list[str], list[int]]] = field(default_factory=list)

    def skip(self, row: Row, reason: Reason, column: int = 0) -> None:
        self.skipped.append((row, reason, column))

    def all_notes(self) -> list[Message]:
        in_order = sorted(self.skipped, key=lambda skipped: skipped[0].line)
        return self.notes + [_note(*skipped) for skipped in in_order]

    def note_repeats(self, pairs: list[tuple[str, str]]) -> None:
        first: dict[tuple[str, str], int] = {}
        placed = zip(pairs, self.lines, strict=True)
        if again := [line for pair, line in placed if first.setdefault(pair, line) != line]:
            lines = ", ".join(map(str, again[:20])) + f" (+{len(again) - 20})" * (len(again) > 20)
            self.notes.append(Message("These lines repeat an earlier pair: {lines}.", lines=lines))


def _note(row: Row, reason: Reason, column: int) -> Message:
    if isinstance(row, Occlusion):
        return Message(
            "Line {line} was skipped: it asks for a hidden part of a picture.", line=row.line
        )
    if reason == "comment":
        return Message("Line {line} was skipped: Anki takes it as a comment.", line=row.line)
    text = " ".join(" ".join(cell[:60] for cell in row.cells[:6]).split())[:40]
    text = text.replace(LOST, "…").encode(errors="replace").decode()
    if reason == "hidden":
        return Message("Line {line} was skipped: it is hidden ({text}).", line=row.line, text=text)
    if reason == "formula":
        return Message(
            "Line {line} was skipped: its formula cannot be written as plain text ({text}).",
            line=row.line,
            text=text,
        )
    return Message(
        "{reason, select, "
        "title {Line {line} was skipped: it stands above the table ({text}).} "
        "header {Line {line} was skipped: it was taken as the header row ({text}).} "
        "repeat {Line {line} was skipped: it repeats the header row ({text}).} "
        "prose {Line {line} was skipped: it was taken as a heading or a remark ({text}).} "
        "other {Line {line} was skipped: column {column} has no text ({text}).}}",
        reason=reason,
        line=row.line,
        column=column,
        text=text,
    )
