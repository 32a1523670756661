"""Fills in the service worker, which lets the app work with no network."""

import json
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from tilenook.site.pages import POLICY_TAG, render_page

WORKER = "sw.js"
# A catalogue is kept only for those who have used its language.
_CATALOGUES = "assets/locales/"
_NOT_KEPT = (WORKER, "index.html", _CATALOGUES)


def render_worker(built: Path, template: str, files: Iterable[str], routes: Iterable[str]) -> str:
    """Return the worker for a site of these files.

    The page travels inside it, and every script has a hash in its name, so builds never mix.
    """
    names = sorted(files)
    site: dict[str, object] = {
        "page": render_page(template, 0, POLICY_TAG),
        "files": [name for name in names if not name.startswith(_NOT_KEPT)],
        "catalogues": [name for name in names if name.startswith(_CATALOGUES)],
        "routes": list(routes),
    }
    script = (built / WORKER).read_text(encoding="utf-8")
    site["build"] = sha256(json.dumps([site, script]).encode()).hexdigest()[:12]
    return f"const SITE = {json.dumps(site)};\n{script}"
