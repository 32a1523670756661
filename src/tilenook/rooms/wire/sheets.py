"""How a page asks for results or a markbook as a file."""

from typing import Literal, TypedDict


class SheetWords(TypedDict, total=False):
    """The fixed words of a sheet of results. `cost` heads the figure that the game ranks by."""

    deck: str
    date: str
    round: str
    rank: str
    name: str
    result: str
    done: str
    seconds: str
    misses: str
    missed: str
    cost: str
    total: str
    won: str
    lost: str
    finished: str
    unfinished: str
    # These are a markbook's.
    markbook: str
    results: str
    title: str
    kind: str
    set_on: str
    closing_date: str
    mark: str
    out_of: str
    percent: str
    average: str
    answered: str
    not_started: str
    late: str
    match: str
    memory: str
    write: str
    test: str


class SheetChoice(TypedDict, total=False):
    """The answer is a CSV's text, or with "xlsx" a workbook in base 64.

    Dates are written for a `zone` such as "Europe/Berlin", or else for UTC. Any word that is not
    given is English.
    """

    format: Literal["csv", "xlsx"]
    zone: str
    words: SheetWords
