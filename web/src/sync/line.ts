// How this page reaches the server.
import { ROOT_URL } from "../lib/address.ts";
import { pupil } from "../lib/whose.ts";
import type { Send } from "./server.ts";

/** Long enough for the largest change on a slow line. */
const LONGEST_REQUEST_MS = 120_000;

const tag = document.querySelector<HTMLMetaElement>('meta[name="sync"]');

export const HAS_SYNC = tag !== null && (!pupil || Boolean(pupil.syncKey));

/** How long this server keeps a copy that nobody uses. */
export const COPY_KEPT_DAYS = Number(tag?.content);

export const send: Send = async (path, request) => {
  // A request that is sure to fail would only put an error in the console.
  if (!navigator.onLine) throw new TypeError("This device is offline.");
  const signal = AbortSignal.timeout(LONGEST_REQUEST_MS);
  return fetch(`${ROOT_URL}sync/${path}`, { ...request, cache: "no-store", signal });
};
