"""Packs the Legolize steps for handing in."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from unicodedata import category

from tilenook.core.errors import TilenookError
from tilenook.site.pages import BUILT, BUNDLE, check_author, name_author, read_template


def write_bundle(folder: Path, author: str, version: int, as_zip: bool) -> Path:
    """Write the archive and return its path. Raises TilenookError rather than replace a file."""
    author = check_author(author)
    stem = f"legolize-{_file_name(author)}-v{version}"
    target = folder / f"{stem}.{'zip' if as_zip else 'tgz'}"
    if target.exists():
        raise TilenookError(f"{target} already exists; remove it, or give another --version.")
    # This refuses a checkout that has not been built.
    read_template(BUILT / BUNDLE)
    with TemporaryDirectory() as scratch:
        staged = Path(scratch, stem)
        shutil.copytree(BUILT / BUNDLE, staged, copy_function=shutil.copyfile)
        for page in staged.rglob("index.html"):
            page.write_text(name_author(read_template(page.parent), author), encoding="utf-8")
        archive = shutil.make_archive(str(staged), "zip" if as_zip else "gztar", scratch, stem)
        shutil.move(archive, target)
    return target


def _file_name(author: str) -> str:
    """Keep the letters, marks and digits of any script, joined by hyphens."""
    kept = "".join(
        sign if category(sign)[0] in "LMN" else " " for sign in re.sub("['’]", "", author)
    )
    if not kept.split():
        raise TilenookError("The name needs at least one letter or digit.")
    # File systems allow 255 bytes.
    return "-".join(kept.split()).encode()[:200].decode(errors="ignore")
