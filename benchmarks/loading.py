"""What a first visit downloads, and how soon the engine is ready beside Pyodide as shipped."""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from benchmarks.chrome import chromium
from benchmarks.report import report
from tilenook.site.export import export_site
from tilenook.site.pages import BUILT
from tools.serving import static_server

_PYODIDE = Path(__file__).parents[1] / "web/node_modules/pyodide"
_RUNS = 9

_SHIPPED_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
postMessage({ kind: "ready" });
"""

# Both are timed alike: from making the worker to its saying that it is ready.
_TIME_WORKER = """
window.Worker = class extends Worker {
  constructor(...given) {
    const began = performance.now();
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (data.kind === "ready") window.readyAfter = performance.now() - began;
    });
  }
};
"""

# Whatever is asked for before a cell is first painted counts as waited for.
_TIME_BOARD = """
const { drawImage } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.drawImage = function (...given) {
  window.drawnAt ??= performance.now();
  drawImage.apply(this, given);
};
"""


def _time_to_ready(browser: Browser, address: str, script: str = "") -> float:
    with browser.new_page() as page:
        page.add_init_script(_TIME_WORKER)
        page.goto(address)
        page.evaluate(script)
        return float(page.wait_for_function("() => window.readyAfter", polling=250).json_value())


def _gzipped(path: Path) -> int:
    copy = path.with_name(f"{path.name}.gz")
    return (copy if copy.exists() else path).stat().st_size


def _report_sizes(browser: Browser, host: str) -> None:
    root = f"{host}ours/"
    with browser.new_page() as page:
        page.add_init_script(_TIME_BOARD)
        page.goto(f"{root}mines/")
        page.wait_for_function("() => performance.getEntriesByName('engine-ready').length")
        drawn = page.evaluate("() => window.drawnAt")
        fetched = page.evaluate(
            "() => performance.getEntriesByType('resource').map((r) => [r.name, r.startTime])"
        )
    code = [(url.removeprefix(root), at) for url, at in fetched if url.endswith((".js", ".css"))]
    # The engine's worker may start sooner, but the drawing does not wait for it.
    first = {name for name, at in code if at <= drawn and not name.startswith("assets/worker-")}
    first_bytes = sum(_gzipped(BUILT / name) for name in first)
    following = sum(_gzipped(BUILT / name) for name in {name for name, _ in code} - first)
    report("script and style for the first board, gzip", first_bytes / 1e3, "KB", most=120)
    report("script and style that follow by themselves, gzip", following / 1e3, "KB")
    files = [path for path in BUILT.glob("engine/**/*.*") if path.suffix not in (".br", ".gz")]
    archives = [path for path in files if path.suffix == ".zip"]
    later = sum(_gzipped(one) for one in archives if not one.name.startswith(("python", "coach")))
    report("engine, gzip", (sum(map(_gzipped, files)) - later) / 1e6, "MB", most=5.3)
    coach = sum(_gzipped(path) for path in files if path.name.startswith("coach-"))
    report("of that, the coach, fetched while Python starts", coach / 1e6, "MB")
    tools = sum(_gzipped(path) for path in files if path.name.startswith("tools-"))
    report("tools, fetched on first use", tools / 1e6, "MB")
    report("all other archives, each fetched on first use", (later - tools) / 1e6, "MB")


def main() -> None:
    with TemporaryDirectory() as scratch, chromium() as browser:
        root = Path(scratch)
        export_site(root / "ours")
        shutil.copytree(_PYODIDE, root / "shipped")
        (root / "shipped/index.html").write_text("<!doctype html>")
        (root / "shipped/worker.js").write_text(_SHIPPED_WORKER)
        with static_server(root) as host:
            _report_sizes(browser, host)
            start = "void new Worker('worker.js', { type: 'module' })"
            runs = [
                (
                    _time_to_ready(browser, f"{host}ours/mines/"),
                    _time_to_ready(browser, f"{host}shipped/", start),
                )
                for _ in range(_RUNS)
            ]
    ours, shipped = (median(times) for times in zip(*runs, strict=True))
    report(f"engine ready, cold cache, median of {_RUNS}", ours, "ms")
    report("Pyodide as shipped", shipped, "ms")
    report("ours / shipped", ours / shipped, "×", most=0.5)
