import type { loadPyodide, PyodideAPI } from "pyodide";
import type { EngineManifest } from "./workerMessages.ts";

const PROGRESS_STEPS = 20;
/** The browser's own, since the global one is replaced below. */
const fetch = self.fetch.bind(self);

/** Fetches a file, reporting its bytes as they arrive. Settles `finished` when all are in. */
function download(
  url: string,
  type: string,
  onBytes: (count: number) => void,
  after?: Promise<void>,
) {
  // The page's own files and its requests to the server matter more than these.
  const requested = Promise.resolve(after).then(() => fetch(url, { priority: "low" }));
  const fetched = requested.then((response) => {
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    // The original keeps the browser's cache of compiled code; a copy mends a host's wrong type.
    const typed = response.headers.get("Content-Type") === type;
    const usable = typed
      ? response
      : new Response(response.body, { headers: { "Content-Type": type } });
    return { usable, watched: usable.clone() };
  });
  const finished = fetched.then(({ watched }) =>
    watched.body?.pipeTo(new WritableStream({ write: (chunk) => onBytes(chunk.length) })),
  );
  return { response: fetched.then(({ usable }) => usable), finished };
}

/** Starts Pyodide in this worker. Rejects if any part of it cannot be fetched or compiled. */
export function loadPython(
  root: string,
  manifest: EngineManifest,
  onProgress: (done: number) => void,
  snapshot: Promise<ArrayBuffer | undefined>,
): Promise<PyodideAPI> {
  const indexURL = root + manifest.folder;
  const stdLibURL = root + manifest.archive;
  const wasmURL = `${indexURL}pyodide.asm.wasm`;
  let received = 0;
  const count = (bytes: number) => {
    const steps = () => Math.floor((PROGRESS_STEPS * received) / manifest.bytes);
    const before = steps();
    received += bytes;
    // Each report makes the page draw again.
    if (steps() > before) onProgress(steps() / PROGRESS_STEPS);
  };

  // Pyodide reports no progress, and waits for ever after a failed download or compilation. So we
  // start its downloads for it, and watch those and the compiler.
  return new Promise((resolve, reject) => {
    const interpreter = download(wasmURL, "application/wasm", count);
    // One at a time leaves more of the line to the page, and the interpreter is linked meanwhile.
    const archive = download(stdLibURL, "application/zip", count, interpreter.finished);
    const downloads = new Map([
      [wasmURL, interpreter],
      [stdLibURL, archive],
    ]);
    for (const { finished } of downloads.values()) finished.catch(reject);
    self.fetch = (url, options) => {
      const started = downloads.get(String(url));
      downloads.delete(String(url));
      return started?.response ?? fetch(url, options);
    };
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiateStreaming(...given);
      instance.catch(reject);
      return instance;
    };
    Promise.all([
      import(/* @vite-ignore */ `${indexURL}pyodide.mjs`),
      import(/* @vite-ignore */ `${indexURL}pyodide.asm.mjs`),
      snapshot,
    ])
      .then(([loader, runtime, memory]) =>
        (loader.loadPyodide as typeof loadPyodide)({
          indexURL,
          stdLibURL,
          lockFileContents: manifest.lock,
          createPyodideModule: runtime.default,
          ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
        }),
      )
      .then(resolve, reject);
  });
}
