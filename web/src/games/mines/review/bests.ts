import { msg } from "@lingui/core/macro";
import { type Finished, ranked, TIME } from "../../../play/bests.ts";
import { lacksFlagCount } from "../../../storage/upgrades/flags.ts";

/** A result has room for one badge, so they stand in the order of their worth. */
const KINDS = [
  { ...TIME, badge: msg`New best` },
  { id: "flagless_ms", better: "lower", badge: msg`Best without flags` },
  { id: "bbbv_per_s", better: "higher", badge: msg`Best speed` },
  { id: "efficiency", better: "higher", badge: msg`Best efficiency` },
] as const;

export type Best = ReturnType<typeof bestsAmong>[number];

/** The game that holds each best, of a level's wins. Of equals it is the earlier. */
export function bestsAmong(wins: Finished[], tried: ReadonlySet<string>) {
  // An old win that has not been read yet may turn out to be the best without flags.
  const waits = wins.some((win) => lacksFlagCount(win) && !tried.has(win.id));
  const known = KINDS.filter(({ id }) => id !== "flagless_ms" || !waits);
  return known.flatMap((kind) => {
    const [game] = ranked(wins, kind);
    return game ? [{ ...kind, game }] : [];
  });
}
