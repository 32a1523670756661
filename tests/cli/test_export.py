import json

import pytest

from tilenook.core import TilenookError
from tilenook.site.export import MANIFEST, export_site


@pytest.fixture
def built(tmp_path):
    folder = tmp_path / "built"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text('<base href="./" />')
    (folder / "sw.js").write_text("")
    for name in ("one.js", "one.js.br"):
        (folder / "assets" / name).write_text("1")
    return folder


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_each_route_gets_a_page_with_the_policy(tmp_path, built):
    export_site(tmp_path / "site", built)
    page = (tmp_path / "site/mines/index.html").read_text()
    assert '<base href="../" />' in page
    assert "default-src 'self'" in page
    assert [path.name for path in (tmp_path / "site/assets").iterdir()] == ["one.js"]


def test_a_new_export_replaces_its_own_files_and_keeps_the_rest(tmp_path, built):
    site = tmp_path / "site"
    export_site(site, built)
    (site / "CNAME").write_text("games.example")
    (built / "assets/one.js").rename(built / "assets/two.js")
    export_site(site, built)
    assert [path.name for path in (site / "assets").iterdir()] == ["two.js"]
    assert (site / "CNAME").read_text() == "games.example"


@pytest.mark.parametrize("manifest", [None, "{", json.dumps({"files": ["../built/index.html"]})])
def test_a_folder_that_it_did_not_write_is_left_alone(tmp_path, built, manifest):
    site = tmp_path / "site"
    site.mkdir()
    (site / "index.html").write_text("mine")
    if manifest:
        (site / MANIFEST).write_text(manifest)
    before = contents(tmp_path)
    with pytest.raises(TilenookError, match="did not write"):
        export_site(site, built)
    assert contents(tmp_path) == before


def test_an_added_file_is_never_written_over(tmp_path, built):
    site = tmp_path / "site"
    export_site(site, built)
    (site / "robots.txt").write_text("mine")
    (built / "robots.txt").write_text("theirs")
    with pytest.raises(TilenookError, match="in the way"):
        export_site(site, built)
    assert (site / "robots.txt").read_text() == "mine"


def test_an_unbuilt_checkout_says_what_to_do(tmp_path):
    with pytest.raises(TilenookError, match="make build"):
        export_site(tmp_path / "site", tmp_path / "missing")
