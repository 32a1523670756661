"""Fills in the service worker, which lets the app work with no network."""

import json
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path

from tilenook.site.pages import POLICY_TAG, render_page

WORKER = "sw.js"
# A catalogue is kept only for those who have used its language.
_CATALOGUES = "assets/locales/"
_NOT_KEPT = (WORKER, "index.html", _CATALOGUES)


def render_worker(built: Path, pages: Mapping[str, str], files: Iterable[str]) -> str:
    """Return the worker for a site of these files, with a page for each route.

    The pages travel inside it, and every script has a hash in its name, so builds never mix.
    """
    names = sorted(files)
    site: dict[str, object] = {
        "pages": {route: render_page(page, 0, POLICY_TAG) for route, page in pages.items()},
        "files": [name for name in names if not name.startswith(_NOT_KEPT)],
        "catalogues": [name for name in names if name.startswith(_CATALOGUES)],
    }
    script = (built / WORKER).read_text(encoding="utf-8")
    site["build"] = sha256(json.dumps([site, script]).encode()).hexdigest()[:12]
    return f"const SITE = {json.dumps(site)};\n{script}"
