"""The web application."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from tilenook.server.assets import list_assets, send_asset
from tilenook.site.offline import WORKER, render_worker
from tilenook.site.pages import (
    BUILT,
    DEFAULT_AUTHOR,
    POLICY,
    ROUTES,
    name_author,
    read_template,
    render_page,
)

_SECURITY_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def create_app(built: Path = BUILT, author: str = DEFAULT_AUTHOR) -> Starlette:
    """Make the app. Raises TilenookError if the site has not been built."""
    template = name_author(read_template(built), author)
    assets = list_assets(built)

    worker = render_worker(built, template, assets, ROUTES)

    def respond(request: Request, name: str) -> Response:
        if name == WORKER:
            return Response(worker, 200, {"Cache-Control": "no-cache"}, "text/javascript")
        if name in assets:
            return send_asset(request, name, assets[name])
        if "." in name.rpartition("/")[2]:
            return PlainTextResponse("Not found", 404)
        # An unknown address gets the app too, which says so and offers the way home.
        status = 200 if f"/{name.removesuffix('/')}" in ROUTES else 404
        page = render_page(template, depth=name.count("/"))
        return HTMLResponse(page, status, {"Cache-Control": "no-cache"})

    async def site(request: Request) -> Response:
        response = respond(request, request.path_params["name"])
        response.headers.update(_SECURITY_HEADERS)
        return response

    async def health(request: Request) -> Response:
        return PlainTextResponse("ok", headers={"Cache-Control": "no-store"})

    return Starlette(routes=[Route("/healthz", health), Route("/{name:path}", site)])
