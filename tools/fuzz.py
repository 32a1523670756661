"""Feeds damaged games, links and positions to their readers, to find faults.

Usage: python -m tools.fuzz [SECONDS [SEED]]

Each reader must give a result or a TilenookError, in CPU time that grows no faster than its input.
Inputs that fail are written to a temporary folder.
"""

import base64
import json
import signal
import sys
import tempfile
import zlib
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

from tests.mines.files import OURS, small_files, text_files
from tilenook.core import TilenookError
from tilenook.core.search import finish
from tilenook.core.text import plain_text
from tilenook.mines import Position
from tilenook.referee.tools import run_tool

_FIXTURES = Path(__file__).parents[1] / "tests/fixtures"
_RUN_BYTES = 100_000
# Linear work on a run takes a fraction of this, and quadratic work takes minutes.
_MOST_SECONDS = 3
_SIGNS = [bytes([sign]) for sign in b'019 \t\n\r(){}[]":,.-#%*x\\a?\0\xff'] + ["²٣ ".encode()]
_VALUES: list[object] = [-1, 0, 1, 1000, 10**9, 10**400, 0.5, "", "x" * 9999, "\ud800"]
_VALUES += [None, True, [], {}, [[]]]


class _TooSlowError(BaseException):
    pass


def _link(data: bytes) -> object:
    fragment = base64.urlsafe_b64encode(zlib.compress(data, 1)).decode()
    return finish(run_tool("record-from-fragment", fragment))


def _game(data: bytes) -> object:
    return finish(run_tool("read-game", base64.b64encode(data).decode()))


def _readers() -> dict[str, tuple[Callable[[bytes], object], list[bytes]]]:
    backups = [path.read_bytes() for path in sorted(_FIXTURES.glob("*/*backup.json"))]
    games = [game for backup in backups for game in json.loads(backup)["games"]]
    records = [json.dumps(game["record"]).encode() for game in games]
    return {
        "binary file": (_game, small_files() + OURS),
        "text file": (_game, text_files()),
        "record": (_game, records),
        "link's content": (_link, records),
        "link": (
            lambda data: finish(run_tool("record-from-fragment", data.decode("latin-1"))),
            [base64.urlsafe_b64encode(zlib.compress(record)) for record in records],
        ),
        "position": (
            lambda data: Position.parse(plain_text(data), 2),
            [b"1?1?F\n?????", b"5x1x2\n1H1HF"],
        ),
    }


def _with_another_value(value: Any, chance: Random) -> Any:
    """Replace or repeat one part of a JSON value."""
    if not (value and isinstance(value, dict | list)) or chance.random() < 0.08:
        return (
            value * 50
            if isinstance(value, list) and chance.random() < 0.3
            else chance.choice(_VALUES)
        )
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = _with_another_value(value[key], chance)
    return value


def _damaged(data: bytes, chance: Random) -> bytes:
    if data.startswith(b"{") and chance.random() < 0.7:
        return json.dumps(_with_another_value(json.loads(data), chance)).encode()
    for _ in range(chance.choice([1, 1, 2, 4])):
        at = chance.choice([chance.randint(0, len(data))] * 4 + [len(data), min(2, len(data))])
        piece = chance.choice(
            [*[data[at : at + size] for size in (1, 2, 8)], chance.choice(_SIGNS)]
        )
        if piece and chance.random() < 0.15:
            piece *= _RUN_BYTES // len(piece)
        elif chance.random() < 0.4:
            piece = chance.randbytes(chance.randint(0, 3))
        rest = chance.choice([data[at:], data[at + len(piece) :], chance.choice(_SIGNS), b""])
        data = data[:at] + piece + rest
    return data


def _stop(*_: object) -> None:
    raise _TooSlowError


def main(seconds: float = 60, seed: float = 0) -> int:
    chance, readers = Random(seed), _readers()
    tried: Counter[str] = Counter()
    faults: set[str] = set()
    signal.signal(signal.SIGVTALRM, _stop)
    while process_time() < seconds:
        name = chance.choice([*readers, *["binary file", "text file"] * 8])
        read, samples = readers[name]
        data = _damaged(chance.choice(samples), chance)
        tried[name] += 1
        signal.setitimer(signal.ITIMER_VIRTUAL, _MOST_SECONDS * (1 + len(data) / 10**6))
        try:
            read(data)
        except TilenookError:
            pass
        except (Exception, _TooSlowError) as error:
            if (fault := f"{name}: {error!r:.100}") not in faults:
                faults.add(fault)
                with tempfile.NamedTemporaryFile(prefix="fuzz-", delete=False) as file:
                    file.write(data)
                print(f"{fault}, from {file.name}", flush=True)
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    print(f"{len(faults)} faults in {tried.total()} inputs: {dict(tried)}")
    return len(faults)


if __name__ == "__main__":
    sys.exit(bool(main(*map(float, sys.argv[1:3]))))
