// A link to a board may carry a friend's time on it: replay?beat=12340#<the board>.
import type { Summary } from "../engine/generated/core.ts";
import type { Save } from "../storage/games/save.ts";

/** The part of the link that comes before the board. */
export const challengePrefix = ({ time_ms, assisted }: Summary) =>
  `replay?beat=${time_ms}${assisted ? "&assisted=1" : ""}#`;

export function readChallenge(search: string): Save["timeToBeat"] {
  const query = new URLSearchParams(search);
  const ms = query.get("beat") ?? "";
  return /^\d{1,12}$/.test(ms) ? { ms: Number(ms), assisted: query.has("assisted") } : undefined;
}
