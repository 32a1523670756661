import pytest

from tests.rooms.players import HTTP, post_room
from tilenook.server.static_files import list_files
from tilenook.site.pages import BUILT
from tools.serving import server_process

BOARD = {"width": 9, "height": 9, "mines": 10}
MINES_ROOM = {"game": "mines", "way": "together", "setup": BOARD}


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    """A server with every game, and one with only words, on one database."""
    options = "--database", f"sqlite:///{tmp_path_factory.mktemp('words')}/rooms.db"
    with (
        server_process(*options) as (_, whole),
        server_process(*options, "--words-only") as (_, words),
    ):
        yield whole, words


def test_only_the_pages_for_words_are_served_or_kept_offline(servers):
    _, words = servers
    worker = HTTP.get(f"{words}sw.js").text
    for route in ("mines", "learn", "analyse", "reflow", "legolize/1"):
        assert (HTTP.get(words + route).status_code, f'"/{route}"' in worker) == (404, False)
    for route in ("", "memory", "write", "decks", "classes", "stats", "replay", "devices"):
        assert (HTTP.get(words + route).status_code, f'"/{route}"' in worker) == (200, True)
    assert "Minesweeper" not in HTTP.get(f"{words}app.webmanifest").text


def test_a_room_of_another_game_is_neither_made_nor_opened_but_is_kept(servers):
    whole, words = servers
    refusal = "This server offers only the word games."
    assert post_room(words, **MINES_ROOM).json()["message"] == refusal
    assert post_room(words, game="memory", way="race", setup={"pairs": 4}).status_code == 201
    code = post_room(whole, **MINES_ROOM).json()["code"]
    assert HTTP.get(f"{words}rooms/{code}/about").json()["message"] == refusal
    assert HTTP.get(f"{whole}rooms/{code}/about").status_code == 200


def test_the_stand_in_plays_no_other_game(servers):
    build = next(name for name in list_files(BUILT) if name.startswith("engine/python-"))
    start = {"kind": "start", "game": "mines", "setup": BOARD}
    asked = {"build": build, "record": None, "request": start}
    assert [HTTP.post(f"{one}play", json=asked).status_code for one in servers] == [200, 204]
