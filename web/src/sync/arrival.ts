// All of sync that a page loads before it is needed.
import { until } from "../lib/store.ts";
import { hasSeat } from "../storage/seats.ts";
import { HAS_SYNC, send } from "./line.ts";
import { recallCookie } from "./server.ts";

/** A phone that was slow to get this far is slow with its first move too, which goes first. */
const AFTER_FIRST_BOARD_MS = Math.min(Math.max(1500, 2 * performance.now()), 6000);
const LONGEST_RECALL_MS = 3000;
const LONGEST_RESTORE_MS = 10_000;

const pause = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));
const load = () => import("./sync.ts");

async function restore(): Promise<void> {
  const { sync } = await load();
  await until(sync.hasFirst, Boolean);
}

/** Whether the address names a deck or a room that only the server's copy may know. */
async function namesSomethingAbsent(): Promise<boolean> {
  const code = /\/(?:room|class)\/([^/]+)\/?$/.exec(location.pathname)?.[1];
  if (code) return !hasSeat(code);
  const query = new URLSearchParams(location.search);
  const wanted = ["deck", "revise", "edit", "print"].map((name) => query.get(name)).find(Boolean);
  if (!wanted) return false;
  const { findDeck } = await import("../storage/decks/decks.ts");
  return !(await findDeck(wanted));
}

/** Starts sync. It resolves once the page may be drawn, which is at once for most addresses. */
export async function startSync(): Promise<void> {
  if (!HAS_SYNC) return;
  // Offline it cannot be loaded, and the next visit tries again.
  pause(AFTER_FIRST_BOARD_MS)
    .then(load)
    .catch(() => {});
  const cookie = recallCookie(send).catch(() => null);
  const restored = cookie.then((value) => (value ? restore() : undefined)).catch(() => {});
  const within = (ms: number, work: Promise<unknown>) => Promise.race([work, pause(ms)]);
  const isAbsent = await within(LONGEST_RESTORE_MS, namesSomethingAbsent());
  if (isAbsent && (await within(LONGEST_RECALL_MS, cookie)))
    await within(LONGEST_RESTORE_MS, restored);
}
