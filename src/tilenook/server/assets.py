"""Sends the built files: typed, compressed and cached."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, Response

from tilenook.site.pages import BUNDLE, ENCODINGS

# Our own table: the system's may call .js plain text, and then no module script loads.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".md": "text/plain",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}

# What lies in these folders has a hash of its content in its address.
_HASHED = ("assets/", "engine/")


def list_assets(built: Path) -> dict[str, Path]:
    """Map each address to its file. Only these are served, so no address can reach another."""
    return {
        path.relative_to(built).as_posix(): path
        for path in built.rglob("*")
        if path.suffix in _TYPES and not path.is_relative_to(built / BUNDLE)
    }


def send_asset(request: Request, name: str, path: Path) -> Response:
    caching = "public, max-age=31536000, immutable" if name.startswith(_HASHED) else "no-cache"
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    media_type = _TYPES[path.suffix]
    accepted = _accepted_encodings(request.headers.get("Accept-Encoding", ""))
    for encoding, suffix in ENCODINGS.items():
        copy = path.with_name(path.name + suffix)
        if encoding in accepted and copy.is_file():
            path, headers["Content-Encoding"] = copy, encoding
            break
    response = FileResponse(path, headers=headers, media_type=media_type, stat_result=path.stat())
    if request.headers.get("If-None-Match") == response.headers["ETag"]:
        return Response(status_code=304, headers={**headers, "ETag": response.headers["ETag"]})
    return response


def _accepted_encodings(header: str) -> list[str]:
    offers = (offer.partition(";q=") for offer in header.lower().replace(" ", "").split(","))
    return [name for name, _, weight in offers if not weight or weight.strip("0.")]
