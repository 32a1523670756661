"""Serves the built files with ServeStatic, which picks the compressed copy that a client takes."""

from collections.abc import Iterable
from pathlib import Path
from wsgiref.headers import Headers

from servestatic import ServeStaticASGI, utils
from starlette.types import ASGIApp

from tilenook.site.offline import WORKER
from tilenook.site.pages import BUNDLE, COMPRESSED_SUFFIXES, POLICY

SECURITY_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

# ServeStatic has its own table of media types, and never asks the system's. These amend it.
_MEDIA_TYPES = {
    ".md": "text/plain",
    ".wav": "audio/wav",
    ".webmanifest": "application/manifest+json",
}

# The files in these folders have a hash of their content in their address.
_HASHED_FOLDERS = ("assets", "engine")

# ServeStatic reads each block on a thread. With its 8 KB the engine takes 20 times as long to send.
utils.ASGI_BLOCK_SIZE = 256 * 1024


def list_files(built: Path) -> list[str]:
    """Return the addresses of the files that are served as they are. No other file is served."""
    names = (
        path.relative_to(built).as_posix()
        for path in built.rglob("*")
        if path.is_file()
        and path.suffix not in COMPRESSED_SUFFIXES
        and not path.is_relative_to(built / BUNDLE)
    )
    # The app fills in the page and the service worker before it sends them.
    return sorted(name for name in names if name not in ("index.html", WORKER))


def serve_files(app: ASGIApp, built: Path, bases: Iterable[str]) -> ASGIApp:
    """Answer requests for the built files under each base path, and pass the rest to `app`."""

    def add_headers(headers: Headers, path: str, url: str) -> None:
        hashed = Path(path).relative_to(built).parts[0] in _HASHED_FOLDERS
        headers["Cache-Control"] = "public, max-age=31536000, immutable" if hashed else "no-cache"
        for name, value in SECURITY_HEADERS.items():
            headers[name] = value

    server = ServeStaticASGI(
        app, allow_all_origins=False, mimetypes=_MEDIA_TYPES, add_headers_function=add_headers
    )
    for base in bases:
        for name in list_files(built):
            server.add_file_to_dictionary(f"{base}/{name}", str(built / name))
    serving: ASGIApp = server
    return serving
