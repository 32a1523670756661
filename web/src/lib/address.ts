import { useEffect, useEffectEvent, useSyncExternalStore } from "react";

// The page names the app's root in a relative <base>, which must not drift as the route changes.
const base = document.querySelector("base");
base?.setAttribute("href", base.href);

/** The app's root, with its closing slash: "https://example.org/games/". */
export const ROOT_URL = base?.href ?? `${location.origin}/`;

/** What comes before every route: "/games", or nothing. */
export const BASE_PATH = new URL(ROOT_URL).pathname.replace(/\/$/, "");

/** Where the server says that others can reach it; undefined on a static site. */
const announced = document.querySelector<HTMLMetaElement>('meta[name="rooms"]')?.content;
export const HAS_ROOMS = announced !== undefined;

/** The server offers only decks, and the games that are played from them. */
export const WORDS_ONLY = document.querySelector('meta[name="words-only"]') !== null;

export function worksOnlyHere(address: string): boolean {
  return ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(new URL(address).hostname);
}

/** The app's root for a link that someone else will open. */
export const PUBLIC_URL = (worksOnlyHere(ROOT_URL) && announced) || ROOT_URL;

/** Puts a game's setup in the address, so that a reload or a copied link asks for the same. */
export function showInAddress(fields: Record<string, string | number>): void {
  const query = new URLSearchParams(
    Object.entries(fields).map(([key, value]) => [key, `${value}`]),
  );
  history.replaceState(history.state, "", `${location.pathname}?${query}`);
}

/** Hands over the address's query as the page opens, and after Back or Forward. */
export function useAddress(follow: (query: URLSearchParams) => void): void {
  const onAddress = useEffectEvent(() => follow(new URLSearchParams(location.search)));
  useEffect(() => {
    const page = location.pathname;
    const onPop = () => location.pathname === page && onAddress();
    onAddress();
    addEventListener("popstate", onPop);
    return () => removeEventListener("popstate", onPop);
  }, []);
}

function watchFragment(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** What follows the # in the address. */
export function useFragment(): string {
  return useSyncExternalStore(watchFragment, () => location.hash.slice(1));
}
