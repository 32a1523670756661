import os
import platform
import sys
from importlib import import_module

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

print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}")
for name in sys.argv[1:] or NAMES:
    if name not in NAMES:
        sys.exit(f"There is no benchmark called {name}; try {', '.join(NAMES)}.")
    print(f"\n{name}")
    import_module(f"benchmarks.{name}").main()
