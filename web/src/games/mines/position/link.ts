import type { Draft } from "./text.ts";

/** Enough for 316×316. A larger position travels in the history entry, and has no link. */
const LONGEST_LINKED = 120_000;

// An address needs no escapes for "_" and ".", so they change places with the commonest signs.
const SWAPS: Record<string, string> = { "?": "_", _: "?", "\n": ".", ".": "\n" };
const swapped = (text: string) => text.replace(/[?_\n.]/g, (sign) => SWAPS[sign] ?? sign);

export const fitsLink = ({ text }: Draft) => text.length <= LONGEST_LINKED;

/** The end of the analyser's address, from its #. It is never sent to a server. */
export function fragmentOf(draft: Draft): string {
  if (!draft.text || !fitsLink(draft)) return "";
  return `#${new URLSearchParams({ position: swapped(draft.text), mines: draft.mines })}`;
}

export function draftInFragment(fragment: string): Draft | null {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const position = fields.get("position");
  return position === null ? null : { text: swapped(position), mines: fields.get("mines") ?? "" };
}
