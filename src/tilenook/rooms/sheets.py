"""A race's results as CSV. A game that ranks by a figure gets that as its last column."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta

from tilenook.deck.files import to_csv
from tilenook.rooms.dealing import part_count
from tilenook.rooms.lobby import Lobby
from tilenook.rooms.lobby_facts import Result
from tilenook.rooms.standings import ranking, totals
from tilenook.rooms.wire import Racer, SheetChoice

_RESULT_HEADINGS = ("rank", "name", "result", "done", "seconds")
_HEADINGS = ("deck", "date", "round", *_RESULT_HEADINGS, "misses", "missed")
_ENGLISH = {
    **{key: key.capitalize() for key in (*_HEADINGS, "total")},
    **{key: key for key in ("won", "lost", "finished", "unfinished")},
    "done": "Done (%)",
}
_MINUTES_IN_A_DAY = 24 * 60


def _cost_heading(lobby: Lobby) -> list[str]:
    rules = lobby.rules
    return [one["label"]["text"] for one in rules.figures if one["id"] == rules.cost_figure]


def _result_cells(racer: Racer, words: Mapping[str, object]) -> tuple[object, ...]:
    result = "won" if racer["won"] else "lost" if racer["over"] else "unfinished"
    seconds = "" if racer["time_ms"] is None else racer["time_ms"] / 1000
    return racer["rank"], racer["name"], words[result], int(100 * racer["done"]), seconds


def _by_word(missed: Iterable[tuple[str, int]]) -> str:
    return "; ".join(f"{text} ({times})" for text, times in missed)


def round_csv(lobby: Lobby, results: list[Result]) -> str:
    """One round, in the first release's columns."""
    costs = _cost_heading(lobby)
    missed = {one["seat"]: "; ".join(text for text, _ in one["missed"]) for one in results}
    rows = [
        (*_result_cells(racer, _ENGLISH), missed[racer["seat"]], *[racer["cost"]] * len(costs))
        for racer in ranking(lobby, results)
    ]
    return to_csv([(*map(_ENGLISH.get, (*_RESULT_HEADINGS, "missed")), *costs), *rows])


def lesson_csv(lobby: Lobby, choice: SheetChoice) -> str:
    """A row for each player in each round, and then one for each player's total."""
    words, minutes_ahead = {**_ENGLISH, **choice.get("words", {})}, choice["minutes_ahead"]
    ahead = timedelta(minutes=max(-_MINUTES_IN_A_DAY, min(minutes_ahead, _MINUTES_IN_A_DAY)))

    def date(moment: int | None) -> str:
        local = datetime.fromtimestamp((moment or 0) / 1000, UTC) + ahead
        return f"{local:%Y-%m-%d %H:%M}" if moment else ""

    costs = [words.get("cost", english) for english in _cost_heading(lobby)]
    summed = totals(lobby)
    listed = {total["seat"] for total in summed}
    rows: list[tuple[object, ...]] = [(*map(words.get, _HEADINGS), *costs)]
    for played in lobby.rounds.played:
        results = [result for seat, result in played.results.items() if seat in listed]
        for racer in ranking(lobby, results):
            when = played.deck.title, date(played.played_at(racer["seat"])), played.number
            missed = racer["misses"], _by_word(played.results[racer["seat"]]["missed"])
            cost = [racer["cost"]] * len(costs)
            rows.append((*when, *_result_cells(racer, words), *missed, *cost))

    settled = [played for played in lobby.rounds.played if played.settled]
    count = part_count(lobby) if lobby.use == "homework" else len(settled)
    titles = "; ".join(dict.fromkeys(played.deck.title for played in lobby.rounds.played))
    for total in summed:
        result = "finished" if total["won"] == count else "unfinished"
        standing = total["rank"], total["name"], words[result], 100 * total["won"] // count
        missed = total["misses"], _by_word(lobby.rounds.sum_of(total["seat"]).missed.most_common())
        figures = total["time_ms"] / 1000, *missed, *[total["cost"]] * len(costs)
        rows.append((titles, date(total["last_at"]), words["total"], *standing, *figures))
    return to_csv(rows)
