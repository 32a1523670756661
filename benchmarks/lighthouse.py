"""Lighthouse's mobile run on every route, or on those in PAGES, such as `PAGES="/ /memory"`."""

import json
import os
import subprocess
from statistics import median

from benchmarks.report import report
from tilenook.site.pages import ROUTES
from tools.chromium import on_path
from tools.serving import tilenook_server

_LIGHTHOUSE = "lighthouse@13"
_AUDITS = 3
_LEAST = {"performance": 95, "accessibility": 100, "best-practices": 100}


def _audit(address: str) -> dict[str, float]:
    flags = "--headless --disable-background-networking" + " --no-sandbox" * (os.geteuid() == 0)
    command = ["npx", "--yes", _LIGHTHOUSE, address, "--quiet", "--output=json"]
    command += [f"--chrome-flags={flags}", f"--only-categories={','.join(_LEAST)}"]
    output = subprocess.check_output(command, env={**os.environ, "CHROME_PATH": on_path() or ""})
    return {name: 100 * one["score"] for name, one in json.loads(output)["categories"].items()}


def main() -> None:
    with tilenook_server() as site:
        for route in os.environ.get("PAGES", "").split() or ROUTES:
            audits = [_audit(site + route.lstrip("/")) for _ in range(_AUDITS)]
            for name, least in _LEAST.items():
                scores = [audit[name] for audit in audits]
                label = f"{route}: {name}, {min(scores):.0f} to {max(scores):.0f}"
                report(label, median(scores), "", least=least)
