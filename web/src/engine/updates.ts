// Moves a page on to a newer build of the app.
import { Store } from "../lib/store.ts";
import { unsaved } from "../lib/unsaved.ts";

const LONGEST_CHECK_MS = 5000;
const LEFT_BUILD = "tilenook-left-build";
/** This file's name has a hash of the name of every file that the page may load. */
const BUILD = import.meta.url;

export const updateReady = new Store(false);

/** Nothing is lost, since every move is saved already. */
export async function reloadNewestBuild(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
}

let checking: Promise<boolean> | undefined;

/** For when a file could not be had. If an upgrade took it away, reloads and resolves to true. */
export function reloadIfUpgraded(): Promise<boolean> {
  checking ??= isBuildGone().then((isGone) => {
    const reloads = isGone && leaveBuild();
    if (!reloads) checking = undefined;
    return reloads;
  });
  return checking;
}

/** The service worker answers no HEAD, so this reaches the host. */
const isBuildGone = () =>
  fetch(BUILD, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(LONGEST_CHECK_MS) })
    .then(({ status }) => status === 404)
    .catch(() => false);

/** Where a reload would lose something, or has not helped, it is left to the person. */
function leaveBuild(): boolean {
  const hasDraft = [...document.querySelectorAll("textarea")].some(
    (box) => box.value && !box.readOnly,
  );
  const reloads = !hasDraft && !unsaved.cause.get() && isFirstTry();
  if (reloads) void reloadNewestBuild();
  else updateReady.set(true);
  return reloads;
}

/** A cache on the way may hand out the old page again, which must not reload for ever. */
function isFirstTry(): boolean {
  try {
    const tried = sessionStorage.getItem(LEFT_BUILD);
    sessionStorage.setItem(LEFT_BUILD, BUILD);
    return tried !== BUILD;
  } catch {
    return false;
  }
}
