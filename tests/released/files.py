"""What released versions really stored. Never edit these fixtures; add more."""

import json
from pathlib import Path


def released_file(version, name):
    return Path(__file__).parents[1] / f"fixtures/version-{version}" / name


def released_json(version, name):
    return json.loads(released_file(version, f"{name}.json").read_bytes())


def released_browser(version, person="player"):
    """Give `localStorage`, `sessionStorage`, and `databases` as {name: {store: [[key, value]]}}."""
    stored = released_json(version, f"{person}-browser")
    if version == 1:
        stored["databases"] = {"tilenook": stored.pop("indexedDB")}
    return stored
