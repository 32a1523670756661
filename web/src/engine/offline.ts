import { ROOT_URL } from "../lib/address.ts";
import { engine } from "./engine.ts";
import { updateReady } from "./updates.ts";

const HOUR_MS = 3_600_000;
const LULL_MS = 1500;
const LONGEST_WAIT_MS = 20_000;

/** Copying hundreds of files slows every click, so it starts when the player's hands are still. */
async function lull(): Promise<void> {
  const latest = performance.now() + LONGEST_WAIT_MS;
  let due = 0;
  const putOff = () => (due = Math.min(performance.now() + LULL_MS, latest));
  const inputs = ["pointerdown", "keydown"];
  for (const input of inputs) addEventListener(input, putOff, true);
  for (putOff(); performance.now() < due; )
    await new Promise((resume) => setTimeout(resume, due - performance.now()));
  for (const input of inputs) removeEventListener(input, putOff, true);
}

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
    void lull().then(register);
  });
}
