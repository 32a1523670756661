"""Writes the app as a static site."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tilenook.core.errors import TilenookError
from tilenook.site.offline import WORKER, render_worker
from tilenook.site.pages import (
    BUILT,
    BUNDLE,
    COMPRESSED_SUFFIXES,
    POLICY_TAG,
    ROUTES,
    STEP_ROUTES,
    name_author,
    read_preloads,
    read_template,
    render_page,
    with_preloads,
)

MANIFEST = ".tilenook-export.json"

_ROUTES_WITHOUT_ENGINE = ("/stats", "/devices", "/classes", *STEP_ROUTES)


def export_site(target: Path, built: Path = BUILT, author: str | None = None) -> None:
    """Write the site to a new or empty folder, or over an earlier export.

    The Legolize steps go in only with an `author`.

    Raises TilenookError for any other folder. Files that someone added to an export (a CNAME, a
    .git folder) are kept, and never written over.
    """
    template = name_author(read_template(built), author)
    earlier = _earlier_files(target)
    with TemporaryDirectory() as scratch:
        staged = Path(scratch, "site")
        _write_site(staged, built, template, with_steps=author is not None)
        files = _files_in(staged)
        for name in files:
            if name not in earlier and (target / name).exists():
                raise TilenookError(
                    f"{target / name} is in the way, and tilenook did not write it."
                )
        target.mkdir(parents=True, exist_ok=True)
        # Claiming the files first lets the next export mend one that was interrupted.
        _write_manifest(target, sorted({*earlier, *files}))
        for name in earlier:
            _remove(target, name)
        shutil.copytree(staged, target, dirs_exist_ok=True, copy_function=shutil.copyfile)
    _write_manifest(target, files)


def _write_site(folder: Path, built: Path, template: str, with_steps: bool) -> None:
    # Static hosts compress for themselves.
    left_out = [BUNDLE, *(f"*{suffix}" for suffix in COMPRESSED_SUFFIXES)]
    if not with_steps:
        left_out.append("LegolizePage-*")
    ignore = shutil.ignore_patterns(*left_out)
    shutil.copytree(built, folder, ignore=ignore, copy_function=shutil.copyfile)
    routes = [route for route in ROUTES if with_steps or route not in STEP_ROUTES]
    early, preloads = _start_engine_early(template, built), read_preloads(built)
    pages = {
        route: with_preloads(
            template if route in _ROUTES_WITHOUT_ENGINE else early, route, preloads
        )
        for route in routes
    }
    (folder / WORKER).write_text(render_worker(built, pages, _files_in(folder)), encoding="utf-8")
    for route, html in pages.items():
        page = Path(route.lstrip("/"), "index.html")
        (folder / page).parent.mkdir(parents=True, exist_ok=True)
        text = render_page(html, len(page.parts) - 1, POLICY_TAG)
        (folder / page).write_text(text, encoding="utf-8")
    (folder / ".nojekyll").touch()


def _start_engine_early(template: str, built: Path) -> str:
    """Add the script that starts the engine ahead of the app, since no server can stand in."""
    scripts = (path.relative_to(built).as_posix() for path in built.glob("assets/early-start-*.js"))
    tags = "".join(f'<script type="module" src="./{name}"></script>' for name in scripts)
    return template.replace("<script", f"{tags}<script", 1)


def _files_in(folder: Path) -> list[str]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in files)


def _earlier_files(target: Path) -> list[str]:
    """List what an earlier export wrote here, refusing a folder that holds anything else."""
    if target.exists() and not target.is_dir():
        raise TilenookError(f"{target} is a file, not a folder.")
    if not target.exists() or not any(target.iterdir()):
        return []
    try:
        names = list(json.loads((target / MANIFEST).read_bytes())["files"])
        inside = all((target / name).resolve().is_relative_to(target.resolve()) for name in names)
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        inside = False
    if not inside:
        raise TilenookError(
            f"{target} holds files that tilenook did not write; choose a new or empty folder."
        )
    return names


def _write_manifest(target: Path, files: list[str]) -> None:
    text = json.dumps({"version": 1, "files": files}, indent=1)
    (target / MANIFEST).write_text(text, encoding="utf-8")


def _remove(target: Path, name: str) -> None:
    (target / name).unlink(missing_ok=True)
    for parent in Path(name).parents[:-1]:
        folder = target / parent
        if folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()
