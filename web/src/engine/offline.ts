import { ROOT_URL } from "../lib/address.ts";
import { engine } from "./engine.ts";
import { updateReady } from "./updates.ts";

const HOUR_MS = 3_600_000;

/** Keeps the app for offline use. It waits for the engine, so as not to slow the first game. */
export function workOffline(): void {
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return;
  const workers = navigator.serviceWorker;
  async function register(): Promise<void> {
    const registration = await workers.register(`${ROOT_URL}sw.js`).catch(() => undefined);
    const checkWaiting = () => workers.controller && registration?.waiting && updateReady.set(true);
    const watchInstalling = () =>
      registration?.installing?.addEventListener("statechange", checkWaiting);
    checkWaiting();
    watchInstalling();
    registration?.addEventListener("updatefound", watchInstalling);
    setInterval(() => registration?.update().catch(() => {}), HOUR_MS);
  }
  // A page from the cache must learn of a newer build, even if it never starts the engine.
  if (workers.controller) return void register();
  const stop = engine.status.subscribe(({ phase }) => {
    if (phase !== "ready") return;
    stop();
    void register();
  });
}
