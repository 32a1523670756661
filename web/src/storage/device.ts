import { type Unsaved, unsaved } from "../lib/unsaved.ts";
import { local, session, storedName } from "../lib/whose.ts";
import { Database } from "./database.ts";

/** All that a page can store in. A test passes its own, one for each tab. */
export type Device = {
  database: Database;
  reviewDatabase: Database;
  pictureDatabase: Database;
  collectionDatabase: Database;
  unsaved: Unsaved;
  /** Functions, because a browser that blocks storage throws on the very name. */
  local(): Storage;
  session(): Storage;
  otherTabs(name: string): Pick<BroadcastChannel, "postMessage" | "onmessage">;
};

const RETRY_MS = 5000;

export const device: Device = {
  database: new Database(),
  reviewDatabase: new Database("tilenook-reviews"),
  pictureDatabase: new Database("tilenook-pictures"),
  collectionDatabase: new Database("tilenook-collection"),
  unsaved,
  local,
  session,
  otherTabs: (name) => new BroadcastChannel(storedName(`tilenook:${name}`)),
};

/** Tries failed writes again now and then, and once more as the page is left. */
export function keepRetryingWrites(): void {
  setInterval(unsaved.retry, RETRY_MS);
  document.addEventListener("visibilitychange", unsaved.retry);
  addEventListener("pagehide", () => {
    void unsaved.retry();
    // WebKit freezes a page that is left, and its open connection would then block the next one.
    device.database.close();
    device.reviewDatabase.close();
    device.pictureDatabase.close();
    device.collectionDatabase.close();
  });
}
