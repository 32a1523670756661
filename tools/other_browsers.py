"""Uses each game and page in Firefox and WebKit, with real clicks. Run `make browsers`."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar

import httpx
from websockets.sync.client import connect

from tools.packages import apt_install
from tools.serving import free_port, tilenook_server

_Result = TypeVar("_Result")

_PROGRAMS = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
}

_CENTRE = """(() => {
  const found = [...document.querySelectorAll(%s)].find((one) => one.textContent.includes(%s));
  found?.scrollIntoView({ block: "nearest" });
  const box = found?.getBoundingClientRect();
  return box?.width && !found.disabled ? [box.x + box.width / 2, box.y + box.height / 2] : null;
})()"""

_TILES_ARE_TEAL = """(() => {
  const canvas = document.querySelector(".minefield canvas");
  const [red, green] = canvas.getContext("2d").getImageData(
    canvas.width / 2, canvas.height / 2, 1, 1).data;
  return JSON.stringify(green > red + 40);
})()"""


def _eventually(attempt: Callable[[], _Result], what: str) -> _Result:
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        with suppress(OSError, httpx.TransportError):
            if result := attempt():
                return result
        time.sleep(0.1)
    sys.exit(f"Gave up waiting for {what}.")


class Browser(NamedTuple):
    name: str
    visit: Callable[[str], object]
    # Takes an expression, and gives its value as JSON.
    evaluate: Callable[[str], str]
    act: Callable[[list[Any]], object]

    def find(self, selector: str, text: str = "") -> Any:
        script = f"JSON.stringify({_CENTRE % (json.dumps(selector), json.dumps(text))})"
        return _eventually(lambda: json.loads(self.evaluate(script)), f"{selector} {text}")

    def click(self, selector: str, text: str = "") -> None:
        x, y = self.find(selector, text)
        steps: list[Any] = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.act([{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, text: str) -> None:
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.act([{"type": "key", "id": "keys", "actions": steps}])


@contextmanager
def _running(*command: str) -> Iterator[None]:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=quiet, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def firefox() -> Iterator[Browser]:
    """Drive it by WebDriver BiDi, which needs no driver program."""
    port, numbers = free_port(), count(1)
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        _running(
            "firefox-esr", "--headless", "--profile", profile, f"--remote-debugging-port={port}"
        ),
    ):
        _eventually(lambda: httpx.get(f"http://127.0.0.1:{port}", trust_env=False), "Firefox")
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None) as socket:

            def call(method: str, **params: Any) -> Any:
                number = next(numbers)
                socket.send(json.dumps({"id": number, "method": method, "params": params}))
                while (answer := json.loads(socket.recv(60))).get("id") != number:
                    pass
                return answer.get("result") or {}

            version = call("session.new", capabilities={})["capabilities"]["browserVersion"]
            tab = {"context": call("browsingContext.create", type="tab")["context"]}

            def evaluate(script: str) -> str:
                answer = call("script.evaluate", expression=script, target=tab, awaitPromise=False)
                return str(answer.get("result", {}).get("value", "null"))

            yield Browser(
                f"Firefox {version}",
                lambda url: call("browsingContext.navigate", url=url, wait="complete", **tab),
                evaluate,
                lambda actions: call("input.performActions", actions=actions, **tab),
            )


@contextmanager
def webkit() -> Iterator[Browser]:
    port = free_port()
    with (
        _running(
            "xvfb-run", "-a", "-s", "-screen 0 1280x900x24", "WebKitWebDriver", f"--port={port}"
        ),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as http,
    ):
        _eventually(lambda: http.get("/status"), "WebKit")
        session = http.post("/session", json={"capabilities": {}}).json()["value"]

        def call(path: str, **body: Any) -> Any:
            return http.post(f"/session/{session['sessionId']}/{path}", json=body).json()["value"]

        call("window/rect", width=1200, height=850)
        yield Browser(
            f"WebKitGTK {session['capabilities']['browserVersion']}",
            lambda url: call("url", url=url),
            lambda script: str(call("execute/sync", script=f"return {script}", args=[])),
            lambda actions: call("actions", actions=actions),
        )


def play(browser: Browser, site: str) -> Iterator[str]:
    """Yield each thing that has been seen to work."""
    browser.visit(f"{site}mines?noguess=1")
    # Not a right click: WebKit's driver never releases that button.
    browser.click("button", "Flag mode")
    browser.click('[aria-rowindex="1"] [aria-colindex="1"]')
    browser.find('[aria-label="flagged"]')
    _eventually(lambda: browser.evaluate(_TILES_ARE_TEAL) == "true", "the board to be painted")
    browser.visit(f"{site}mines")
    browser.find('[aria-label="flagged"]')
    browser.click('[aria-rowindex="5"] [aria-colindex="5"]')
    browser.click("button", "Watch it play")
    browser.find(".result", "You won")
    yield "Minesweeper, with a save and the bot"

    browser.visit(f"{site}decks")
    browser.click("textarea")
    browser.type("a=b\ue006c=d")
    browser.find("h2", "2 pairs")
    browser.click("button", "Play")
    browser.find(".card")
    # Whatever the deal, these moves try every pairing of four cards.
    for move in ["01", "23", "02", "13", "03", "12"]:
        for place in move:
            if browser.evaluate("JSON.stringify(!document.querySelector('dialog'))") == "true":
                browser.click(f'[data-place="{place}"]')
        time.sleep(1.2)
    browser.find("dialog", "You won")
    yield "Memory, on a pasted list"

    browser.visit(f"{site}reflow?level=first")
    browser.find("p", "Slide the width")
    browser.type("4p3p")
    browser.find(".result", "You won")
    yield "Reflow"

    browser.click("button", "Play with friends")
    browser.click("button", "Race")
    browser.click("button", "Start")
    browser.find(".ribbon-block")
    yield "a room"

    browser.visit(f"{site}analyse")
    browser.click("button", "Try an example")
    browser.find(".cell-mark.lit")
    browser.visit(f"{site}learn?lesson=hole")
    browser.find('[aria-label="covered"]')
    browser.click("button", "Show me")
    browser.find(".drill-verdict", "Here is how")
    yield "the analyser and a lesson"

    browser.visit(f"{site}decks")
    browser.click('a[href*="decks?deck="]')
    browser.click("a", "Revise")
    browser.find(".write-asked")
    browser.visit(f"{site}decks")
    browser.click('a[href*="decks?deck="]')
    browser.click("button", "Play with a class")
    browser.find('output[aria-label="Room code"]')
    yield "revision and a class"

    browser.visit(f"{site}?lang=ar")
    browser.find("[dir=rtl] .nook")
    browser.visit(f"{site}stats?game=mines&lang=en")
    browser.find("li", "Won in")
    yield "Arabic, and the statistics"

    browser.visit(f"{site}legolize/3?blocks=ABBBAABA")
    browser.find(".special", "B")
    yield "Legolize"


def main() -> None:
    if missing := [package for program, package in _PROGRAMS.items() if not shutil.which(program)]:
        apt_install(*missing, "xauth")
    for start in (firefox, webkit):
        with tilenook_server() as site, start() as browser:
            for seen in play(browser, site):
                print(f"{browser.name}: {seen}", flush=True)


if __name__ == "__main__":
    main()
