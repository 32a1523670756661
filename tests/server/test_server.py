import httpx
import pytest

from tilenook.server.static_files import SECURITY_HEADERS, list_files
from tilenook.site.pages import BUILT, BUNDLE, ROUTES
from tools.serving import tilenook_server

FILES = list_files(BUILT)


@pytest.fixture(scope="module")
def client():
    with tilenook_server() as address, httpx.Client(base_url=address, trust_env=False) as client:
        yield client


def asset(suffix):
    return next(name for name in FILES if name.endswith(suffix))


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
        client.get(name, headers={"Accept-Encoding": "gzip"}).content == (BUILT / name).read_bytes()
    )


def test_hashed_assets_are_cached_for_good_and_others_are_checked(client):
    assert "immutable" in client.get(asset(".js")).headers["Cache-Control"]
    icon = client.get("icon.svg")
    assert icon.headers["Cache-Control"] == "no-cache"
    assert (
        client.get("icon.svg", headers={"If-None-Match": icon.headers["ETag"]}).status_code == 304
    )


def test_every_file_has_a_known_type_and_the_security_headers(client):
    types = {}
    for name in FILES:
        headers = client.head(name).headers
        assert {key: headers[key] for key in SECURITY_HEADERS} == SECURITY_HEADERS
        assert "Access-Control-Allow-Origin" not in headers
        types[name.rpartition(".")[2]] = headers["Content-Type"].split(";")[0]
    assert "application/octet-stream" not in types.values()
    assert types["js"] == "text/javascript"
    assert "mjs" not in types
    assert types["wasm"] == "application/wasm"
    assert types["webmanifest"] == "application/manifest+json"


def test_the_bundle_the_template_and_compressed_copies_have_no_address(client):
    hidden = [path for path in (BUILT / BUNDLE).rglob("*.*") if path.is_file()]
    assert hidden
    for path in (*hidden, BUILT / "index.html", BUILT / "icon.svg.gz"):
        assert client.get(path.relative_to(BUILT).as_posix()).status_code == 404
    assert client.get("sw.js").text.startswith("const SITE = ")


def test_files_are_served_whether_or_not_a_proxy_strips_the_sub_path():
    with tilenook_server("--public-url", "https://example.org/assets/") as address:
        for base in ("", "assets/"):
            script, icon = (
                httpx.get(f"{address}{base}{name}", trust_env=False)
                for name in (asset(".js"), "icon.svg")
            )
            assert "immutable" in script.headers["Cache-Control"]
            assert (icon.status_code, icon.headers["Cache-Control"]) == (200, "no-cache")


def test_the_licences_name_every_library_that_is_linked_into_the_engine(client):
    signs = {
        "Zstandard": b"ZSTD_",
        "libffi": b"ffi_call",
        "Expat": b"pyexpat",
        "libmpdec": b"libmpdec",
        "HACL*": b"HACL*",
        "Emscripten": b"emscripten_",
        "bzip2": b"BZ2_",
        "zlib": b"inflateEnd",
        "liblzma": b"lzma_",
        "SQLite": b"sqlite3_",
        "Hiwire": b"hiwire_",
        "OpenSSL": b"OPENSSL_",
    }
    # Our copy has the same code, but has lost the exports' names that tell what is in it.
    engine = (BUILT.parents[3] / "web/node_modules/pyodide/pyodide.asm.wasm").read_bytes()
    licences = client.get("licences.txt").text
    linked = [name for name, sign in signs.items() if sign in engine]
    assert [name for name in signs if name in licences] == linked
