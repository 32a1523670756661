import { useEffect, useEffectEvent } from "react";

// The page names the app's root in a relative <base>, which must not drift as the route changes.
const base = document.querySelector("base");
base?.setAttribute("href", base.href);

/** The app's root, with its closing slash: "https://example.org/games/". */
export const ROOT_URL = base?.href ?? `${location.origin}/`;

/** What comes before every route: "/games", or nothing. */
export const BASE_PATH = new URL(ROOT_URL).pathname.replace(/\/$/, "");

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

/** Reads a typed number. Anything else stays text, for the rules to refuse in their own words. */
export function typedNumber(text: string): number | string {
  return /^\s*\d{1,15}\s*$/.test(text) ? Number(text) : text;
}
