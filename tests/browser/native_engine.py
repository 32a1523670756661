"""Answers a page's engine requests with this process's Python.

Starting Pyodide costs more than all the rest of a usual test. So unless a test is marked `pyodide`,
its pages get a worker that carries the same messages to the same referee, running natively.
"""

from random import Random
from time import monotonic

from tilenook.referee import Referee

# A trip to the page costs far more than a step of a search, so each trip carries many.
_SECONDS_A_TRIP = 0.05

_CARRIER = """
window.Worker = class extends EventTarget {
  #name = crypto.getRandomValues(new Uint32Array(2)).join();
  #ended = false;

  postMessage(message) {
    if (message.kind === "boot") this.#boot();
    else if (message.kind !== "archive") void this.#carry(message);
  }

  #boot() {
    // A test that needs the server to answer first holds the engine back with this.
    if (window.engineIsHeld?.()) setTimeout(() => this.#boot(), 20);
    else setTimeout(() => this.#tell({ kind: "ready", lock: null }));
  }

  terminate() {
    this.#ended = true;
  }

  async #carry(message) {
    const { job } = message;
    let reply = await nativeEngine(this.#name, message);
    while (typeof reply === "number" && !this.#ended) {
      this.#tell({ kind: "progress", job, done: reply });
      reply = await nativeEngine(this.#name, { kind: "step", job });
    }
    if (typeof reply === "string") this.#tell({ kind: "answer", job, json: reply });
  }

  #tell(data) {
    if (!this.#ended) this.dispatchEvent(new MessageEvent("message", { data }));
  }

  constructor(address, { name }) {
    super();
    // A worker that is started early has its orders in its name.
    if (name) this.#boot();
    this.addEventListener("message", (event) => this.onmessage?.(event));
  }
};
"""


class NativeEngine:
    def __init__(self):
        self.reset()

    def reset(self):
        self.bugs = []
        self._referees = {}
        self._chance = Random(0)

    def serve(self, profile):
        profile.expose_function("nativeEngine", self._receive)
        profile.add_init_script(_CARRIER)

    def _receive(self, worker, message):
        if worker not in self._referees:
            self._referees[worker] = Referee(self._chance, self.bugs.append)
        referee, job = self._referees[worker], message["job"]
        if message["kind"] == "cancel":
            return referee.cancel(job)
        if message["kind"] == "request":
            referee.begin(job, message["json"])
        end, reply = monotonic() + _SECONDS_A_TRIP, referee.step(job)
        while not isinstance(reply, str) and monotonic() < end:
            reply = referee.step(job)
        return reply
