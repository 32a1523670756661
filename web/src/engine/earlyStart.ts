// The static site's pages run this before the app, so that the engine downloads while the app does.
// engine.ts then takes the worker over. It must share no chunk with the app, hence `?early`.
import manifest from "virtual:engine-manifest";
import { bootChoices } from "./bootChoices.ts?early";
import type { ToWorker } from "./workerMessages.ts";

declare global {
  interface Window {
    /** A worker that is already booting, and the events that it has sent so far. */
    earlyWorker?: { worker: Worker; missed: Event[] };
  }
}

if (typeof WebAssembly !== "undefined" && typeof Worker !== "undefined") {
  const boot: ToWorker = { kind: "boot", root: document.baseURI, manifest, ...bootChoices() };
  // A first message would wait until the app has let go of this thread. A name is there at once.
  const worker = new Worker(new URL("./worker.ts", import.meta.url), {
    type: "module",
    name: JSON.stringify(boot),
  });
  const missed: Event[] = [];
  worker.onmessage = (event) => missed.push(event);
  worker.onerror = (event) => missed.push(event);
  window.earlyWorker = { worker, missed };
  // The network would be idle while the worker starts, so the page fetches the archive for it.
  fetch(new URL(manifest.archive, document.baseURI), { priority: "low" })
    .then((response) => (response.ok ? response.arrayBuffer() : null))
    .catch(() => null)
    .then((bytes) => worker.postMessage({ kind: "archive", bytes }, bytes ? [bytes] : []));
}
