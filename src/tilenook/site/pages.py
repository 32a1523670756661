"""The app's routes, and the page that each of them loads."""

import json
from html import escape
from pathlib import Path
from unicodedata import category

from tilenook.core.errors import TilenookError
from tilenook.games import GAMES, word_games

BUILT = Path(__file__).with_name("built")

# What `tilenook legolize bundle` packs. It is neither served nor exported.
BUNDLE = "bundle"

STEP_ROUTES = ("/legolize", "/legolize/1", "/legolize/2", "/legolize/3")
WORD_ROUTES = (
    "/",
    *(f"/{name}" for name in word_games()),
    "/decks",
    "/stats",
    "/replay",
    "/devices",
    "/classes",
)
ROUTES = (
    *WORD_ROUTES,
    *(f"/{name}" for name in GAMES if name not in word_games()),
    "/learn",
    "/analyse",
    *STEP_ROUTES,
)

DEFAULT_AUTHOR = "Tilenook Authors"
_LONGEST_AUTHOR = 100

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob: data:; "
    "object-src 'none'; base-uri 'self'; form-action 'self'"
)

POLICY_TAG = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}" />'

# Beside each text or WebAssembly file, the build leaves compressed copies with these suffixes.
COMPRESSED_SUFFIXES = (".br", ".gz")

_BASE = '<base href="./" />'


def read_template(built: Path) -> str:
    """Return the built page. Raises TilenookError in a checkout that has not been built."""
    try:
        return (built / "index.html").read_text(encoding="utf-8")
    except FileNotFoundError:
        raise TilenookError("The web app is not built; run `make build` in the checkout.") from None


def read_preloads(built: Path) -> dict[str, str]:
    """Return the tags that ask for each page's own code, by the first part of its address."""
    path = built / "preloads.json"
    return dict(json.loads(path.read_bytes())) if path.exists() else {}


def with_preloads(template: str, route: str, preloads: dict[str, str]) -> str:
    return template.replace("</head>", f"{preloads.get(route.split('/')[1], '')}</head>")


def check_author(name: str) -> str:
    """Return the name with its spaces tidied. Raises TilenookError if it cannot head a page."""
    name = " ".join(name.split())
    if not 1 <= len(name) <= _LONGEST_AUTHOR or any(
        category(sign) in ("Cc", "Cs") for sign in name
    ):
        raise TilenookError(f"The name must be 1 to {_LONGEST_AUTHOR} printable characters.")
    return name


def name_author(template: str, author: str | None) -> str:
    """Put the author's name in a page. A page with no author offers no Legolize steps."""
    if author is None:
        return template.replace(f'<meta name="author" content="{DEFAULT_AUTHOR}" />', "")
    return template.replace(DEFAULT_AUTHOR, escape(check_author(author)))


def render_page(template: str, depth: int, head: str = "") -> str:
    """Return the page for an address that lies `depth` folders below the app's root.

    Every address in it is relative, so the app works under any sub-path.
    """
    return template.replace(_BASE, f'{head}<base href="{"../" * depth or "./"}" />')
