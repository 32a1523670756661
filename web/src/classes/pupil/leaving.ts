// How a pupil's page ends: by "Not you?", by the teacher's doing, or from another tab.
import { Store } from "../../lib/store.ts";
import { local, type Pupil, signInTo } from "../../lib/whose.ts";
import { INPUT } from "../../storage/seats.ts";
import { syncStatus } from "../../sync/status.ts";
import { afterPaint } from "../../ui/page/frames.ts";
import { entranceOf } from "./addresses.ts";
import { eraseLater, keepSignIn, load } from "./signIn.ts";

const LONGEST_LAST_SYNC_MS = 2000;

/** "ended" is a new code or a removal, "gone" an erased pupil, and "deleted" an erased class. */
export type Why = "not-you" | "ended" | "gone" | "deleted";

/** From the moment that this is true, nothing of the pupil's is drawn. */
export const hasLeft = new Store(false);

export const isSignedIn = ({ code, token }: Pupil) => signInTo(code)?.token === token;

function hasUnanswered(): boolean {
  try {
    return Object.keys(local()).some((key) => key.startsWith(INPUT));
  } catch {
    return false;
  }
}

async function syncOnceMore(): Promise<void> {
  // A sitting that is taken off the page logs its last answer first.
  await afterPaint();
  await (await import("../../sync/sync.ts")).sync.round();
}

/** What the server does not have yet stays on the device, for when the pupil signs in here again. */
export async function signOut(pupil: Pupil, why: Why): Promise<void> {
  if (hasLeft.get()) return;
  hasLeft.set(true);
  if (isSignedIn(pupil)) keepSignIn(pupil.code, null);
  if (why === "not-you" && syncStatus.get().phase !== "no-server" && pupil.syncKey) {
    syncStatus.set({ phase: "working" });
    const patience = new Promise((giveUp) => setTimeout(giveUp, LONGEST_LAST_SYNC_MS));
    await Promise.race([syncOnceMore().catch(() => {}), patience]);
  }
  const isKept = syncStatus.get().phase === "up-to-date" && !hasUnanswered();
  const isBack = signInTo(pupil.code)?.id === pupil.id;
  const isErased = why === "gone" || why === "deleted";
  if (pupil.syncKey && !isBack && (isKept || isErased)) eraseLater(pupil.id);
  load(`${entranceOf(pupil.code)}?left=${why}`);
}

/** Leaves when another tab signs this pupil out, also if this one was frozen meanwhile. */
export function followOtherTabs(pupil: Pupil): () => void {
  function check(): void {
    if (hasLeft.get() || isSignedIn(pupil)) return;
    hasLeft.set(true);
    // The address names this pupil, so it never becomes the next one's page.
    location.reload();
  }
  // A page that Back brings out of the browser's cache may have been left already.
  const onShow = ({ persisted }: PageTransitionEvent) =>
    persisted && hasLeft.get() ? location.reload() : check();
  const listening = new AbortController();
  addEventListener("storage", check, listening);
  addEventListener("pageshow", onShow, listening);
  document.addEventListener("visibilitychange", check, listening);
  check();
  return () => listening.abort();
}
