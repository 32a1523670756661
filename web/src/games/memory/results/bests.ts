import type { Standing } from "../../../engine/generated/memory.ts";
import { type Preference, preferenceFamily } from "../../../lib/preference.ts";
import { Store } from "../../../lib/store.ts";
import { finalTime } from "../../../play/clock.ts";

export type Bests = { moves: number; time: number; score: number };

const FAMILY = "memory-best";
const MEASURES = ["moves", "time", "score"] as const;

function areBests(value: unknown): boolean {
  return MEASURES.every(
    (name) => Number.isInteger((value as Bests)[name]) && (value as Bests)[name] >= 0,
  );
}

/** The bests for one deck at one level, such as "animals:6". */
export const bestsFor = preferenceFamily<Bests | null>(FAMILY, null, areBests);

/** What the latest game to be counted has bettered. */
export const lastBettered = new Store<{ save: string; measures: (keyof Bests)[] } | null>(null);

/** Of a backup's bests and ours, the better of each. Undefined for any other setting. */
export function mergeBests(name: string, ours: unknown, theirs: unknown): Bests | undefined {
  const sound = name.startsWith(`${FAMILY}:`) && areBests(ours) && areBests(theirs);
  return sound ? bestOfBoth(ours as Bests, theirs as Bests) : undefined;
}

function bestOfBoth(a: Bests, b: Bests): Bests {
  return {
    moves: Math.min(a.moves, b.moves),
    time: Math.min(a.time, b.time),
    score: Math.max(a.score, b.score),
  };
}

/** Keeps what a finished game has bettered, and names it. */
export function keepBests(bests: Preference<Bests | null>, standing: Standing): (keyof Bests)[] {
  if (!standing.ranked) return [];
  const played = { moves: standing.moves, time: finalTime(standing), score: standing.score };
  const before = bests.get();
  const after = bestOfBoth(played, before ?? played);
  bests.set(after);
  return MEASURES.filter((name) => after[name] !== before?.[name]);
}
