// Starting Python takes over a second, so its memory is kept for the next visit. This uses private
// options of Pyodide, so try it again when Pyodide is upgraded.
import type { PyodideAPI } from "pyodide";
import type { Boot } from "./workerMessages.ts";

/** Storing copies the memory again, so it waits until early clicks have been answered. */
const STORE_DELAY_MS = 1500;

export class Snapshot {
  private readonly cacheName: string;
  private readonly key: string;

  constructor({ root, manifest, ios }: Boot) {
    this.cacheName = `tilenook engine ${root}`;
    // A snapshot records whether Pyodide's helper modules compiled, which on iOS they must not.
    this.key = `${root}${manifest.folder}${manifest.archive}${ios ? "?ios" : ""}`;
  }

  async read(): Promise<ArrayBuffer | undefined> {
    try {
      return await (await caches.match(this.key, { cacheName: this.cacheName }))?.arrayBuffer();
    } catch {
      return undefined;
    }
  }

  /** Call it before any game or JavaScript object has reached Python. */
  keep(python: PyodideAPI): void {
    if (typeof caches === "undefined") return;
    try {
      const memory = python.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
      const store = async () => {
        await this.forget();
        await (await caches.open(this.cacheName)).put(this.key, new Response(memory));
      };
      setTimeout(() => store().catch(() => {}), STORE_DELAY_MS);
    } catch (error) {
      console.warn(error);
    }
  }

  async forget(): Promise<void> {
    await globalThis.caches?.delete(this.cacheName).catch(() => {});
  }
}
