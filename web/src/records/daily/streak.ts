import { dayOf, dayOfDate } from "../../lib/days.ts";
import type { Save } from "../../storage/games/save.ts";

/** Counts the days in a row with a daily puzzle finished on time. Today's may be still to come. */
export function dailyStreak(
  saves: Pick<Save, "daily" | "over" | "touched">[],
  today: number,
): number {
  const days = new Set(
    saves.flatMap(({ daily = "", over, touched }) =>
      // A game may run past midnight, but an old link mends no streak.
      over && dayOf(touched) <= dayOfDate(daily) + 1 ? dayOfDate(daily) : [],
    ),
  );
  const last = days.has(today) ? today : today - 1;
  let count = 0;
  while (days.has(last - count)) count++;
  return count;
}
