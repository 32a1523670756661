// A device has at most one pupil signed in to each class. Signing in or out loads the page again,
// since a page's collection is chosen once.
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { deleteDB } from "idb";
import type { Admitted } from "../../engine/generated/classes.ts";
import { BASE_PATH } from "../../lib/address.ts";
import { prefixOf, type SignIn, signInKey } from "../../lib/whose.ts";
import { STORES } from "../../storage/database.ts";
import { fingerprint } from "../../sync/sealing.ts";

const TO_ERASE = "tilenook-pupil-left:";

/** In place of this page, so that Back does not lead to it. */
export const load = (route: string) => location.replace(BASE_PATH + route);

/**
 * Those who join by name have no key. Their collection goes by that name, so that one person's
 * words add up over all such homework on this device.
 */
export function signInOf(admitted: Admitted, givenName = admitted.name): SignIn {
  const { token, pupil, name, sync_key: syncKey } = admitted;
  const id = fingerprint(utf8ToBytes(syncKey ?? `name:${givenName.trim().toLowerCase()}`));
  return { id, token, pupil, name, syncKey };
}

export function keepSignIn(code: string, signIn: SignIn | null): void {
  const key = signInKey(code);
  if (window.name.startsWith(key)) window.name = "";
  try {
    if (signIn) localStorage.setItem(key, JSON.stringify(signIn));
    else localStorage.removeItem(key);
  } catch {
    if (!signIn) return;
    // Removing needs no room, so even a full storage forgets the pupil before.
    keepSignIn(code, null);
    window.name = key + JSON.stringify(signIn);
  }
}

/** A page cannot erase what it has open, so it leaves that to the entrance. */
export function eraseLater(id: string): void {
  try {
    localStorage.setItem(TO_ERASE + id, "");
  } catch {
    // The collection stays, and only its pupil's code opens it.
  }
}

/** Takes the collections of pupils who have left off this device. It never rejects. */
export async function eraseLeft(): Promise<void> {
  try {
    for (const mark of Object.keys(localStorage).filter((key) => key.startsWith(TO_ERASE))) {
      const prefix = prefixOf(mark.slice(TO_ERASE.length));
      // Sync's ledger goes first, so that it never claims to have what is gone.
      for (const name of Object.keys(STORES).reverse()) await deleteDB(prefix + name);
      for (const storage of [localStorage, sessionStorage])
        for (const key of Object.keys(storage)) if (key.startsWith(prefix)) storage.removeItem(key);
      localStorage.removeItem(mark);
    }
  } catch {
    // The next visit tries again.
  }
}
