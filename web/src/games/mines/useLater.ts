import { useEffect } from "react";
import { reloadIfUpgraded } from "../../engine/updates.ts";
import { Store, useStore } from "../../lib/store.ts";
import { afterPaint } from "../../ui/page/frames.ts";

/** The build puts the chunk's name here. */
const FILE = "./later.ts";
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 15_000;

const parts = new Store<typeof import("./later.ts") | null>(null);
let isAskedFor = false;

async function fetchParts(pause = FIRST_RETRY_MS): Promise<void> {
  try {
    // Chromium never repeats an import that has failed, so the file goes into its cache first.
    const answer = await fetch(new URL(FILE, import.meta.url));
    await answer.blob();
    if (answer.ok) return parts.set(await import("./later.ts"));
    void reloadIfUpgraded();
  } catch {
    // The board plays without it.
  }
  setTimeout(fetchParts, pause, Math.min(2 * pause, LAST_RETRY_MS));
}

/** The parts of later.ts, which are fetched once the board is drawn, or null until they have come. */
export function useLater() {
  useEffect(() => {
    if (isAskedFor) return;
    isAskedFor = true;
    // The cells are painted one frame after the page around them.
    void afterPaint()
      .then(afterPaint)
      .then(() => fetchParts());
  }, []);
  return useStore(parts);
}
