import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Boot } from "./workerMessages.ts";

const PROGRESS_STEPS = 20;
/** The browser's own, since the global one is replaced below. */
const fetch = self.fetch.bind(self);

/** The page's own files and its requests to the server matter more than these. */
const request = (url: string) => fetch(url, { priority: "low" });

/** Reports a file's bytes as they arrive. Settles `finished` when all are in. */
function download(requested: Promise<Response>, type: string, onBytes: (count: number) => void) {
  const fetched = requested.then((response) => {
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    // The original keeps the browser's cache of compiled code; a copy mends a server's wrong type.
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

/** Starts Pyodide through its documented interface alone. */
export async function loadStockPython({ root, manifest }: Boot): Promise<PyodideAPI> {
  const indexURL = root + manifest.folder;
  const [loader, runtime] = await Promise.all([
    import(/* @vite-ignore */ `${indexURL}pyodide.js`),
    import(/* @vite-ignore */ `${indexURL}pyodide.asm.js`),
  ]);
  return (loader.loadPyodide as typeof loadPyodide)({
    indexURL,
    stdLibURL: root + manifest.archive,
    lockFileContents: manifest.lock,
    createPyodideModule: runtime.default,
  });
}

/**
 * Starts Pyodide in this worker. Rejects if any part of it cannot be fetched or compiled.
 * `onDownloaded` is called when its downloads are over, while it still has to start.
 * `fromPage` brings the archive, if the page is fetching that.
 */
export function loadPython(
  order: Boot,
  onProgress: (done: number) => void,
  onDownloaded: () => void,
  fromPage?: Promise<ArrayBuffer | null>,
): Promise<PyodideAPI> {
  const { root, manifest } = order;
  const stdLibURL = root + manifest.archive;
  const wasmURL = `${root}${manifest.folder}pyodide.asm.wasm`;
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
    const interpreter = download(request(wasmURL), "application/wasm", count);
    // One at a time leaves more bandwidth to the page, and the interpreter is linked meanwhile.
    const turn = fromPage ?? interpreter.finished;
    const requested = turn.then((bytes) => (bytes ? new Response(bytes) : request(stdLibURL)));
    const archive = download(requested, "application/zip", count);
    const downloads = new Map([
      [wasmURL, interpreter],
      [stdLibURL, archive],
    ]);
    for (const { finished } of downloads.values()) finished.catch(reject);
    Promise.all([interpreter.finished, archive.finished]).then(onDownloaded, reject);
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
    loadStockPython(order).then(resolve, reject);
  });
}
