"""The app's routes, and the page that each of them loads."""

from pathlib import Path

from tilenook.core.errors import TilenookError

BUILT = Path(__file__).with_name("built")

ROUTES = ("/", "/mines", "/memory")

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob: data:; "
    "object-src 'none'; base-uri 'self'; form-action 'self'"
)

# Beside each text or WebAssembly file, the build leaves these compressed copies, best first.
ENCODINGS = {"br": ".br", "gzip": ".gz"}

_BASE = '<base href="./" />'


def read_template(built: Path) -> str:
    """Return the built page. Raises TilenookError in a checkout that has not been built."""
    try:
        return (built / "index.html").read_text(encoding="utf-8")
    except FileNotFoundError:
        raise TilenookError("The web app is not built; run `make build` in the checkout.") from None


def render_page(template: str, depth: int, head: str = "") -> str:
    """Return the page for an address that lies `depth` folders below the app's root.

    Every address in it is relative, so the app works under any sub-path.
    """
    return template.replace(_BASE, f'{head}<base href="{"../" * depth or "./"}" />')
