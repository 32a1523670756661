import { Preference, preferenceFamily } from "../lib/preference.ts";

/** The right answers that finish a tutorial. Its drills go on after that. */
export const TO_FINISH = 5;

/** How many drills of a tutorial have been answered rightly. */
export const solvedIn = preferenceFamily(
  "learn:solved",
  0,
  (value) => Number.isSafeInteger(value) && (value as number) >= 0,
);

/** The keys of the player's own mistakes whose last drill was answered rightly. */
export const putRight = new Preference<number[]>(
  "learn:put-right",
  [],
  (value) => Array.isArray(value) && value.every(Number.isInteger),
);

export function noteAnswer(key: number, right: boolean): void {
  const others = putRight.get().filter((other) => other !== key);
  putRight.set(right ? [...others, key] : others);
}
