"""Why a list is refused."""

from tilenook.core.errors import TilenookError
from tilenook.core.words import Message
from tilenook.deck.wire import MOST_ROWS


class ListError(TilenookError):
    """No pairs can be read from this file or text."""

    code = "bad-list"


def check_row_count(rows: int) -> None:
    # Headings do not count against the limit. The exact check comes once they are known.
    if rows > MOST_ROWS + 20:
        raise too_many_rows()


def too_many_rows() -> ListError:
    return ListError(
        Message("The list has more than the limit of {most, number} rows.", most=MOST_ROWS)
    )
