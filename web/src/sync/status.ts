import type { Ending } from "../engine/generated/sync.ts";
import { Signal, Store } from "../lib/store.ts";

/** Why the server does not have everything. The device still does, and sync keeps trying. */
export type Cause = "unreachable" | "copy-full" | "server-full" | "too-large" | "storage";

/** What could not be taken from the server: a whole change by its number, or one item. */
export type Skipped = { newer: boolean } & ({ change: number } | { key: string; title?: string });

export type SyncStatus =
  | { phase: "no-server" }
  /** Nothing is worth keeping yet. */
  | { phase: "not-begun" }
  | { phase: "working" }
  | { phase: "up-to-date"; bytes: number; skipped: Skipped[] }
  /** `notKept` holds the keys of the items that have changes which only this device has. */
  | { phase: "behind"; cause: Cause; notKept: string[]; skipped: Skipped[] }
  | { phase: "off" }
  /** Another device deleted the copy. */
  | { phase: "ended"; reason: Ending };

/** It reads "working" until `sync.ts` has been imported and has looked. */
export const syncStatus = new Store<SyncStatus>({ phase: "working" });

/** Fires in one tab, once, when sync has begun by itself. */
export const syncBegan = new Signal();

/** The same news, for whatever is loaded after it. */
export const hasJustBegun = new Store(false);
syncBegan.subscribe(() => hasJustBegun.set(true));

export const isOff = ({ phase }: SyncStatus) => phase === "off" || phase === "ended";

/** Why a request failed. "no-copy" means that the server has nothing under that key. */
export class SyncError extends Error {
  constructor(readonly code: Cause | Ending | "no-copy" | "stale") {
    super(`Sync failed: ${code}`);
  }
}

const ENDINGS: string[] = ["switched-off", "key-changed", "moved"] satisfies Ending[];

export const isEnding = (code: string): code is Ending => ENDINGS.includes(code);

/** Whatever did not fail on the way to the server failed in this browser's storage. */
export const codeOf = (error: unknown): SyncError["code"] =>
  error instanceof SyncError ? error.code : "storage";
