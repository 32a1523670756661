import type { Standing } from "../../engine/generated/memory.ts";
import { type Preference, preferenceFamily } from "../../storage/preference.ts";

export type Bests = { moves: number; time: number; score: number };

const MEASURES = ["moves", "time", "score"] as const;

function areBests(value: unknown): boolean {
  return MEASURES.every(
    (name) => Number.isInteger((value as Bests)[name]) && (value as Bests)[name] >= 0,
  );
}

/** The bests for one deck at one level, such as "animals:6". */
export const bestsFor = preferenceFamily<Bests | null>("memory-best", null, areBests);

export function playTime({ started_at, ended_at }: Standing): number {
  return (ended_at ?? 0) - (started_at ?? 0);
}

/** Keeps what a finished game has bettered, and names it. */
export function keepBests(bests: Preference<Bests | null>, standing: Standing): (keyof Bests)[] {
  if (!standing.ranked) return [];
  const played = { moves: standing.moves, time: playTime(standing), score: standing.score };
  const before = bests.get();
  const after = {
    moves: Math.min(played.moves, before?.moves ?? Infinity),
    time: Math.min(played.time, before?.time ?? Infinity),
    score: Math.max(played.score, before?.score ?? 0),
  };
  bests.set(after);
  return MEASURES.filter((name) => after[name] !== before?.[name]);
}
