// The static site's pages run this before the app, so that the engine downloads while the app does.
// engine.ts then takes the worker over. Keep this free of imports that the app shares.
import manifest from "virtual:engine-manifest";
import type { ToWorker } from "./workerMessages.ts";

declare global {
  interface Window {
    /** A worker that is already booting, and the events that it has sent so far. */
    earlyWorker?: { worker: Worker; missed: Event[] };
  }
}

if (typeof WebAssembly !== "undefined" && typeof Worker !== "undefined") {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const missed: Event[] = [];
  worker.onmessage = (event) => missed.push(event);
  worker.onerror = (event) => missed.push(event);
  worker.postMessage({ kind: "boot", root: document.baseURI, manifest } satisfies ToWorker);
  window.earlyWorker = { worker, missed };
}
