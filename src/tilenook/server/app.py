"""The web application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.types import ASGIApp

from tilenook.classes.school import School
from tilenook.games import word_games
from tilenook.rooms.hub import Hub
from tilenook.server.class_endpoints import ClassEndpoints
from tilenook.server.http import guard
from tilenook.server.room_endpoints import RoomEndpoints
from tilenook.server.staff import Staff
from tilenook.server.stand_in import StandIn
from tilenook.server.static_files import SECURITY_HEADERS, list_files, serve_files
from tilenook.server.sync_endpoints import SyncEndpoints
from tilenook.site.offline import WORKER, render_worker
from tilenook.site.pages import (
    BUILT,
    DEFAULT_AUTHOR,
    ROUTES,
    WORD_ROUTES,
    name_author,
    read_preloads,
    read_template,
    render_page,
    with_preloads,
)
from tilenook.sync import limits as sync_limits
from tilenook.sync.copies import Copies


def create_app(
    hub: Hub,
    built: Path = BUILT,
    author: str = DEFAULT_AUTHOR,
    public_url: str | None = None,
    network_url: str | None = None,
    copies: Copies | None = None,
    words_only: bool = False,
    staff_password: str = "",
) -> ASGIApp:
    """Make the app, which has no sync without `copies`.

    Raises TilenookError if the site has not been built.
    """
    # This tag tells the page that there are rooms, and where links to them should point.
    rooms_tag = f'<meta name="rooms" content="{escape(public_url or network_url or "")}" />'
    tags = rooms_tag + (f'<meta name="sync" content="{sync_limits.KEPT_DAYS}" />' if copies else "")
    if words_only:
        tags += '<meta name="words-only" />'
        hub.games = word_games()
    template = name_author(read_template(built), None if words_only else author)
    template = template.replace("</head>", f"{tags}</head>")
    preloads = read_preloads(built)
    offered = WORD_ROUTES if words_only else ROUTES
    pages = {route: with_preloads(template, route, preloads) for route in offered}
    files = list_files(built)
    worker = render_worker(built, pages, files)

    def respond(name: str) -> Response:
        if name == WORKER:
            return Response(worker, 200, {"Cache-Control": "no-cache"}, "text/javascript")
        if "." in name.rpartition("/")[2]:
            return PlainTextResponse("Not found", 404)
        # An unknown address gets the app too, which says so and offers the way home.
        known = f"/{name.removesuffix('/')}" in pages or name.startswith(("room/", "class/"))
        page = render_page(with_preloads(template, f"/{name}", preloads), depth=name.count("/"))
        return HTMLResponse(page, 200 if known else 404, {"Cache-Control": "no-cache"})

    async def site(request: Request) -> Response:
        response = respond(request.path_params["name"])
        response.headers.update(SECURITY_HEADERS)
        return response

    async def health(request: Request) -> Response:
        return PlainTextResponse("ok", headers={"Cache-Control": "no-store"})

    staff = Staff(staff_password, hub.store, public_url)
    rooms = RoomEndpoints(hub, public_url, staff)
    school = School(hub, copies)
    stand_in = StandIn(files, hub.games)
    sync = SyncEndpoints(copies, public_url) if copies else None

    @asynccontextmanager
    async def running(app: Starlette) -> AsyncIterator[None]:
        async with hub.running(), school.running(), sync.running() if sync else nullcontext():
            yield

    routes: list[BaseRoute] = [
        Route("/healthz", health),
        Route("/play", guard(stand_in.play, public_url), methods=["POST"]),
        Route("/staff", guard(staff.sign_in, public_url), methods=["POST"]),
        Route("/rooms", guard(rooms.create, public_url), methods=["POST"]),
        Route("/codes", guard(rooms.find, public_url), methods=["POST"]),
        Route("/rooms/{code}/about", guard(rooms.about, public_url)),
        Route("/rooms/{code}/deck", guard(rooms.change_deck, public_url), methods=["POST"]),
        Route("/rooms/{code}/pictures/{hash}", guard(rooms.picture, public_url)),
        WebSocketRoute("/rooms/{code}", rooms.connect),
        *ClassEndpoints(school, rooms, public_url).routes(),
        *(sync.routes() if sync else ()),
        Route("/{name:path}", site),
    ]
    # Some proxies pass the sub-path on and some strip it, so both are answered.
    if base := urlsplit(public_url or "").path.rstrip("/"):
        to_folder = RedirectResponse(f"{base}/")
        routes = [Route(base, to_folder), Mount(base, routes=routes), *routes]
    app = Starlette(routes=routes, lifespan=running)
    app.state.memory, app.state.sockets = hub.store.space.memory, hub.sockets
    # The sockets that have not yet said what they want, oldest first.
    app.state.silent = {}
    return serve_files(app, built, {"", base})
