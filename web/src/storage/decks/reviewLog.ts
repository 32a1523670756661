// A pair's log has one mark for each day. Joining two logs gives the same in any order and however
// often it is done, so retries, other tabs and backups count nothing twice.
import { DAY_STEP, type Forecast, MARKS, NEW_MARKS } from "../../engine/generated/revision.ts";

export type Mark = keyof typeof MARKS;

/** The `forecast` is derived from the log by the engine, and is missing until that has been done. */
export type PairProgress = { pair: string; log: number[]; forecast?: Forecast };

export const review = (day: number, mark: Mark) => day * DAY_STEP + MARKS[mark];

export const dayOfReview = (dated: number) => Math.floor((dated % NEW_MARKS) / DAY_STEP);

const NAMES = Object.keys(MARKS) as Mark[];
const NUMBERS: number[] = Object.values(MARKS);

/** The place of its mark among all, or -1 for an unknown one. */
export const rankOf = (dated: number) => NUMBERS.indexOf(dated - dayOfReview(dated) * DAY_STEP);

export const markOf = (dated: number) => NAMES[rankOf(dated)] as Mark;

export const isAtLeast = (dated: number, mark: Mark) => rankOf(dated) >= NAMES.indexOf(mark);

const sameLog = (a: number[], b: number[]) =>
  a.length === b.length && a.every((dated, at) => dated === b[at]);

/** Gives `ours` itself if `theirs` adds nothing. */
export function joined(ours: PairProgress | undefined, theirs: PairProgress): PairProgress {
  // Even a single log is sorted, since a tab that knows only version 1 leaves one out of order.
  const both = ours ? [ours, theirs] : [theirs];
  const all = both
    .flatMap(({ log }) => log)
    .sort((a, b) => dayOfReview(a) - dayOfReview(b) || rankOf(a) - rankOf(b));
  const log = all.filter((dated, at) => dayOfReview(dated) !== dayOfReview(all[at + 1] ?? -1));
  const whole = both.filter((one) => sameLog(one.log, log));
  return whole.find(({ forecast }) => forecast) ?? whole[0] ?? { pair: theirs.pair, log };
}

export function isPairProgress(value: unknown): value is PairProgress {
  const { pair, log } = Object(value) as PairProgress;
  return (
    typeof pair === "string" && Array.isArray(log) && log.length > 0 && log.every(Number.isInteger)
  );
}
