"""The rules on the engine's cut-down Python must give what they give natively."""

import json
import zlib
from base64 import b64decode, b64encode
from random import Random

import pytest

from tests.browser.minefield import reveal_mines, start
from tests.browser.pages import wait_for_engine
from tests.decks.test_containers import LISTS
from tests.decks.test_lists import SAMPLES
from tests.decks.workbooks import workbook
from tests.mines.boards import setup_for
from tilenook.browser import Referee
from tilenook.core.packing import unpack
from tilenook.games import GAMES

pytestmark = pytest.mark.pyodide

# Lends the page's own worker to the test, under job numbers that the page will not reach.
BORROW_WORKER = """
  window.Worker = class extends Worker {
    constructor(...given) { super(...given); window.engineWorker = this; }
  };
"""
ASK = """(json) => new Promise((resolve, reject) => {
  engineWorker.onmessage = ({ data }) => {
    if (data.kind === "failed") reject(data.reason);
    else if (data.kind === "answer") resolve(data.json);
  };
  engineWorker.postMessage({ kind: "request", job: 1e9, json });
})"""


def inflated(text):
    """Read a reply. Two builds of zlib may pack the same cells differently."""

    def inflate(part):
        if "start" in part and "mines" in part:
            return {**part, "mines": zlib.decompress(b64decode(part["mines"]))}
        if "looks" in part:
            return {**part, "looks": unpack(part["looks"], part["width"] * part["height"])}
        return part

    return json.loads(text, object_hook=inflate)


@pytest.fixture
def ask_both(page):
    page.add_init_script(BORROW_WORKER)
    page.goto("")
    wait_for_engine(page)
    referee = Referee()

    def ask(**request):
        referee.begin(1, json.dumps(request))
        while not isinstance(answer := referee.step(1), str):
            pass
        native = inflated(answer)
        assert inflated(page.evaluate(ASK, json.dumps(request))) == native
        return native

    return ask


@pytest.mark.parametrize("density", [0.001, 0.09])
def test_the_largest_minefield(ask_both, density):
    rng = Random(4)
    rows = ["".join(rng.choices("*.", [density, 1 - density], k=1000)) for _ in range(1000)]
    ask_both(kind="start", game="mines", setup=setup_for(*rows))
    cells = [(row, col) for row in range(0, 1000, 150) for col in range(0, 1000, 150)]
    safe = [(row, col) for row, col in cells if rows[row][col] == "."]
    moves = [{"kind": "open", "cell": cell} for cell in safe]
    moves += [{"kind": "superman", "on": True}, {"kind": "open", "cell": "é"}]
    answers = [
        ask_both(kind="move", game="mines", id=str(number), move=move, now=number)
        for number, move in enumerate(moves)
    ]
    assert max(answer.get("patch", {}).get("opened", 0) for answer in answers) > 100
    assert ask_both(kind="again", game="mines")["kind"] == "view"


@pytest.mark.parametrize("game", [name for name, rules in GAMES.items() if rules.daily])
def test_the_daily_puzzle(ask_both, game):
    daily = {"game": game, "date": "2027-02-28"}
    assert ask_both(kind="tool", name="daily", input=daily)["result"]["setup"]["deal"]


def test_each_visit_deals_afresh(new_page):
    page = new_page(first_visit=True)
    boards = set()
    for mines in (40, 41, 40):
        start(page, 16, 16, mines)
        boards.add(tuple(reveal_mines(page)))
    assert len(boards) == 3


def read_file(ask_both, data):
    given = {"base64": b64encode(data).decode(), "settings": {}}
    return ask_both(kind="tool", name="read-list", input=given)


def test_every_kind_of_list_is_read_as_it_is_natively(ask_both):
    legacy = [
        "кошка;cat\nсобака;dog\nптица;bird\nлошадь;horse".encode("cp1251"),  # noqa: RUF001
        "犬,いぬ\n猫,ねこ\n学校,がっこう\n先生,せんせい".encode("cp932"),
    ]
    dated = workbook(Words=[["a", (45358.5, "d mmm yy")], ["b", (1.75, "# ?/?")]])
    for data in [*(path.read_bytes() for path in LISTS), *legacy, dated]:
        assert read_file(ask_both, data)["result"]["reading"]["pairs"]


def test_every_sample_list_is_read_as_it_is_natively(ask_both):
    if not SAMPLES.exists():
        pytest.skip("Other people's lists are kept outside the repository.")
    about = ("expected.json", "SOURCES.md", "formats.md")
    folders = (SAMPLES, SAMPLES / "real", SAMPLES / "typed")
    paths = [path for folder in folders for path in folder.glob("*.*") if path.name not in about]
    assert len(paths) > 30
    for path in sorted(paths):
        assert read_file(ask_both, path.read_bytes())["result"]["reading"]["pairs"], path.name
