"""Builds an earlier commit, so that its benchmarks can run beside ours."""

import subprocess
from pathlib import Path

_ROOT = Path(__file__).parents[1]


def built(commit: str) -> Path:
    """Return a folder that holds the commit, installed and built. It is kept for the next run."""
    folder = _ROOT / ".venv/earlier" / commit
    if not folder.exists():
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", _ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", "--detach", commit], cwd=folder, check=True)
    subprocess.run(["make", "--silent", ".venv/.dev", "build"], cwd=folder, check=True)
    return folder


def run(folder: Path, name: str) -> None:
    if (folder / f"benchmarks/{name}.py").exists():
        script = f"from benchmarks.{name} import main; main()"
        subprocess.run([folder / ".venv/bin/python", "-c", script], cwd=folder, check=True)
    else:
        print("  It has no such benchmark.")
