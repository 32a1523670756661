// What the markbook's views say about marks and work.
import type { Mark, Work } from "../../engine/generated/classes.ts";
import { numeral } from "../../ui/language/words.ts";
import type { PupilMarks } from "../connection.ts";

export const NO_MARKS: PupilMarks = new Map();

export const share = ({ right, out_of }: Mark) => right / Math.max(out_of, 1);

/** Each finished piece of work counts the same. With none, this is empty. */
export function averageText(marks: Iterable<Mark | undefined>): string {
  const shares = [...marks].flatMap((mark) => (mark?.done ? share(mark) : []));
  const sum = shares.reduce((sum, one) => sum + one, 0);
  return shares.length > 0 ? numeral(sum / shares.length, { style: "percent" }) : "";
}

export const isPastDue = ({ closes_at }: Work, now: number) =>
  closes_at !== null && closes_at <= now;

export const isClosed = (work: Work, now: number) => isPastDue(work, now) && !work.takes_late;
