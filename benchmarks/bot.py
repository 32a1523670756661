"""The bot's win rate at expert, on games that were never used to tune it."""

import json
import subprocess

from benchmarks.report import report
from tools.serving import TILENOOK

_GAMES = 50_000
_SEED = 2028


def main() -> None:
    for start, least, record in [("corner", 41.3, 41), ("opening", 54.6, 54.3)]:
        options = f"--width 30 --height 16 --mines 99 --games {_GAMES} --seed {_SEED} --json"
        command = [*TILENOOK, "mines", "bot", "--start", start, *options.split()]
        result = json.loads(subprocess.check_output(command))
        low, high = result["interval"]
        label = f"{start}: {_GAMES} games, {result['wins']} won, {low:.2%} to {high:.2%}"
        report(label, 100 * result["rate"], "%", least=least)
        report("baseline: the best published solver", record, "%")
