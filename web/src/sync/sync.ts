// This page's sync, and when it runs. Importing this file starts it.
import type { News } from "../engine/generated/sync.ts";
import { pupil } from "../lib/whose.ts";
import { Database } from "../storage/database.ts";
import { device } from "../storage/device.ts";
import { collection } from "../storage/merge/collection.ts";
import { comesFirst } from "./batches.ts";
import { HAS_SYNC, send } from "./line.ts";
import { Listener } from "./news.ts";
import { syncBegan, syncStatus } from "./status.ts";
import { Syncer } from "./syncer.ts";

const AFTER_EDIT_MS = 500;
/** A game changes at every move and travels whole, so it waits for a lull in the play. */
const LULL_MS = 2000;
const WITHOUT_LULL_MS = 30_000;
/** A hidden tab leaves the work to one that is seen, if there is one. */
const WHILE_HIDDEN_MS = 10_000;
const WITHOUT_NEWS_MS = 15_000;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;
/** Only a deletion or the server's keeper can make room, so there is no hurry. */
const WHILE_FULL_MS = 600_000;

const database = new Database("tilenook-sync");

export const sync = new Syncer({
  database,
  holdings: collection,
  send,
  // This file's name holds a hash of the build.
  build: import.meta.url,
  status: syncStatus,
  began: syncBegan,
  now: Date.now,
  givenKey: pupil?.syncKey ?? undefined,
});

let timer: ReturnType<typeof setTimeout> | undefined;
let lull: typeof timer;
let due = Infinity;
let retryMs = FIRST_RETRY_MS;

function runWithin(delayMs: number): void {
  if (performance.now() + delayMs >= due) return;
  due = performance.now() + delayMs;
  clearTimeout(timer);
  timer = setTimeout(run, delayMs);
}

async function run(): Promise<void> {
  clearTimeout(timer);
  clearTimeout(lull);
  due = Infinity;
  await sync.round();
  const status = syncStatus.get();
  if (status.phase !== "behind") retryMs = FIRST_RETRY_MS;
  else if (status.cause === "unreachable" || status.cause === "storage") {
    runWithin(retryMs * (1 + Math.random()));
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  } else runWithin(WHILE_FULL_MS);
}

function onChange(key: string): void {
  sync.noteChange();
  // Two windows that hear of one edit seldom both send it, if they wait for different times.
  const spread = AFTER_EDIT_MS * Math.random();
  if (document.hidden) runWithin(WHILE_HIDDEN_MS);
  else if (comesFirst(key)) runWithin(AFTER_EDIT_MS + spread);
  else {
    clearTimeout(lull);
    lull = setTimeout(run, LULL_MS + spread);
    runWithin(WITHOUT_LULL_MS);
  }
}

async function onNews({ cursor }: News): Promise<void> {
  // It may be news of what this tab is sending.
  await sync.running;
  if (cursor !== sync.link.get()?.cursor) runWithin(0);
}

function keepInStep(): void {
  const news = new Listener(onNews);
  const isAttending = () => !document.hidden && navigator.onLine;
  const listen = () => news.listenTo(isAttending() ? sync.link.get()?.key : undefined);
  sync.link.subscribe(listen);
  collection.changed.subscribe(onChange);

  const otherTabs = device.otherTabs("sync");
  sync.relinked.subscribe(() => {
    otherTabs.postMessage("relinked");
    runWithin(0);
  });
  sync.cleared.subscribe(() => otherTabs.postMessage("cleared"));
  otherTabs.onmessage = ({ data }) =>
    data === "cleared" ? location.reload() : runWithin(AFTER_EDIT_MS);

  function onAttention(): void {
    listen();
    // A phone may freeze a hidden page at once, so what waits is sent now.
    if (!document.hidden || syncStatus.get().phase === "working") void run();
  }
  document.addEventListener("visibilitychange", onAttention);
  addEventListener("online", onAttention);
  addEventListener("offline", onAttention);
  addEventListener("pagehide", database.close);
  // Some networks let no WebSocket through.
  setInterval(() => {
    if (isAttending() && sync.link.get() && !news.isOpen) runWithin(0);
  }, WITHOUT_NEWS_MS);
  void run();
}

if (HAS_SYNC) keepInStep();
else syncStatus.set({ phase: "no-server" });
