"""A room's results as a file. A game that ranks by a figure gets that as its last column."""

from collections.abc import Iterable

from tilenook.rooms.lobby.lobby import Lobby
from tilenook.rooms.results.spreadsheets import Cell, Reader, Sheet
from tilenook.rooms.results.standings import ranking
from tilenook.rooms.wire import SheetChoice, Total

_HEADINGS = (
    "deck",
    "date",
    "round",
    "rank",
    "name",
    "result",
    "done",
    "seconds",
    "misses",
    "missed",
)


def results_file(lobby: Lobby, totals: list[Total], rounds_to_win: int, choice: SheetChoice) -> str:
    """A row for each player in each round, and then one for each player's total."""
    reader = Reader(choice)
    word, date = reader.word, reader.moment
    ranked_by = [one for one in lobby.rules.figures if one["id"] == lobby.rules.cost_figure]
    costs = [word("cost", figure["label"]["text"]) for figure in ranked_by]
    listed = {total["seat"] for total in totals}
    rows: list[tuple[Cell, ...]] = [(*map(word, _HEADINGS), *costs)]
    for played in lobby.rounds.played:
        results = [result for seat, result in played.results.items() if seat in listed]
        for racer in ranking(lobby, results):
            when = played.deck.title, date(played.at), played.number
            result = "won" if racer["won"] else "lost" if racer["over"] else "unfinished"
            standing = racer["rank"], racer["name"], word(result), int(100 * racer["done"])
            seconds = None if racer["time_ms"] is None else racer["time_ms"] / 1000
            missed = racer["misses"], _by_word(played.results[racer["seat"]]["missed"])
            rows.append((*when, *standing, seconds, *missed, *[racer["cost"]] * len(costs)))

    titles = "; ".join(dict.fromkeys(played.deck.title for played in lobby.rounds.played))
    for total in totals:
        result = "finished" if total["won"] == rounds_to_win else "unfinished"
        standing = total["rank"], total["name"], word(result), 100 * total["won"] // rounds_to_win
        missed = total["misses"], _by_word(lobby.rounds.missed[total["seat"]].most_common())
        figures: tuple[Cell, ...] = total["time_ms"] / 1000, *missed, *[total["cost"]] * len(costs)
        rows.append((titles, date(total["last_at"]), word("total"), *standing, *figures))
    return reader.file(Sheet(word("results"), rows))


def _by_word(missed: Iterable[tuple[str, int]]) -> str:
    return "; ".join(f"{text} ({times})" for text, times in missed)
