import os
import platform
from argparse import ArgumentParser
from importlib import import_module

from benchmarks import earlier

NAMES = (
    "loading",
    "visits",
    "lighthouse",
    "minefield",
    "laying",
    "fair",
    "hard",
    "odds",
    "hostile",
    "bot",
    "coach",
    "analyser",
    "tutorials",
    "cards",
    "opponents",
    "blocks",
    "lists",
    "containers",
    "number_formats",
    "pasting",
    "revision",
    "writing",
    "marking",
    "saves",
    "imports",
    "backups",
    "sync",
    "rooms",
    "homework",
    "markbook",
    "school",
    "large_races",
)

parser = ArgumentParser(prog="python -m benchmarks")
parser.add_argument("names", nargs="*", metavar="NAME", help=f"one of {', '.join(NAMES)}")
parser.add_argument("--beside", metavar="COMMIT", help="first run each one as this commit has it")
asked = parser.parse_args()
if unknown := set(asked.names) - set(NAMES):
    parser.error(f"there is no benchmark called {min(unknown)}; try {', '.join(NAMES)}")
baseline = earlier.built(asked.beside) if asked.beside else None

print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}")
for name in asked.names or NAMES:
    if baseline:
        print(f"\n{name} at {asked.beside}", flush=True)
        earlier.run(baseline, name)
    print(f"\n{name}", flush=True)
    import_module(f"benchmarks.{name}").main()
