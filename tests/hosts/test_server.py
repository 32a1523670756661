import mimetypes

import httpx
import pytest
from starlette.requests import Request

from tilenook.server.assets import list_assets, send_asset
from tilenook.site.pages import BUILT, ROUTES
from tools.serving import tilenook_server

ASSETS = list_assets(BUILT)


@pytest.fixture(scope="module")
def client():
    with tilenook_server() as address, httpx.Client(base_url=address, trust_env=False) as client:
        yield client


def asset(suffix):
    return next(name for name in ASSETS if name.endswith(suffix) and name != "sw.js")


def test_it_binds_to_loopback_and_is_healthy(client):
    assert client.base_url.host == "127.0.0.1"
    assert client.get("/healthz").status_code == 200


@pytest.mark.parametrize("route", ROUTES)
def test_every_route_loads_under_a_strict_policy(client, route):
    response = client.get(route)
    assert (response.status_code, response.headers["Cache-Control"]) == (200, "no-cache")
    policy = response.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self'; script-src 'self' 'wasm-unsafe-eval';")
    assert "unsafe-inline" not in policy


@pytest.mark.parametrize("path", ["/nowhere", "/assets/gone.js", "/%2e%2e/pages.py"])
def test_anything_else_is_not_found(client, path):
    assert client.get(path).status_code == 404


@pytest.mark.parametrize(
    ("offer", "chosen"),
    [("gzip", "gzip"), ("gzip, br", "br"), ("br;q=0, gzip;q=0.5", "gzip"), ("identity", None)],
)
def test_assets_are_compressed_as_the_client_allows(client, offer, chosen):
    response = client.head(asset(".wasm"), headers={"Accept-Encoding": offer})
    assert response.headers.get("Content-Encoding") == chosen
    assert response.headers["Vary"] == "Accept-Encoding"


def test_a_compressed_asset_is_the_file(client):
    name = asset(".css")
    assert (
        client.get(name, headers={"Accept-Encoding": "gzip"}).content == ASSETS[name].read_bytes()
    )


def test_hashed_assets_are_cached_for_good_and_others_are_checked(client):
    assert "immutable" in client.get(asset(".js")).headers["Cache-Control"]
    icon = client.get("icon.svg")
    assert icon.headers["Cache-Control"] == "no-cache"
    assert (
        client.get("icon.svg", headers={"If-None-Match": icon.headers["ETag"]}).status_code == 304
    )


@pytest.mark.parametrize(
    ("suffix", "expected"),
    [(".js", "text/javascript"), (".mjs", "text/javascript"), (".wasm", "application/wasm")],
)
def test_types_do_not_come_from_the_system(monkeypatch, suffix, expected):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    name = asset(suffix)
    response = send_asset(Request({"type": "http", "headers": []}), name, ASSETS[name])
    assert response.headers["Content-Type"].split(";")[0] == expected
