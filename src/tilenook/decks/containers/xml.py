"""Streams the XML inside an archive, so that no tree is built and every element is counted."""

from collections.abc import Container
from pyexpat import ExpatError, ParserCreate
from typing import NoReturn

from tilenook.core.words import Message
from tilenook.decks.containers.archive import damaged
from tilenook.decks.errors import ListError
from tilenook.decks.limits import MOST_DEPTH, Budget, too_deep

Attributes = dict[str, str]

_CHUNK = 1 << 18
_LONGEST_TAG = 1 << 21


def unprefixed(attributes: Attributes) -> Attributes:
    """Drop the names' prefixes, which each program is free to choose."""
    return {name.rpartition(":")[2]: value for name, value in attributes.items()}


class XmlReader:
    """A subclass hears of elements by their names without prefix. `path` holds their ancestors."""

    # Elements that are passed over with all that they hold.
    skipped: Container[str] = ()

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.path = [""]
        self._skipping = 0

    def start(self, name: str, attributes: Attributes) -> None: ...

    def end(self, name: str) -> None: ...

    def text(self, text: str) -> None: ...

    def read(self, data: bytes) -> None:
        parser = ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = _refuse_doctype
        try:
            for at in range(0, len(data), _CHUNK):
                chunk = data[at : at + _CHUNK]
                # Eight attributes take about as long as one element.
                self.budget.visit(chunk.count(b"<") - chunk.count(b"</") + chunk.count(b"=") // 8)
                parser.Parse(chunk, False)
                # An unfinished tag is scanned again with each chunk.
                if at - parser.CurrentByteIndex > _LONGEST_TAG:
                    raise damaged()
            parser.Parse(b"", True)
        except ListError:
            raise
        except (ExpatError, LookupError, ValueError, OverflowError):
            # All but the first mean that an attribute is missing, or is not a usable number.
            raise damaged() from None

    def _start(self, name: str, attributes: Attributes) -> None:
        if ":" in name:
            name = name.rpartition(":")[2]
        if self._skipping or name in self.skipped:
            self._skipping += 1
        else:
            self.start(name, attributes)
        self.path.append(name)
        if len(self.path) > MOST_DEPTH:
            raise too_deep()

    def _end(self, _: str) -> None:
        name = self.path.pop()
        if self._skipping:
            self._skipping -= 1
        else:
            self.end(name)

    def _text(self, text: str) -> None:
        if not self._skipping:
            self.text(text)


def _refuse_doctype(*_: object) -> NoReturn:
    raise ListError(Message("This file declares XML entities of its own, which are not read."))
