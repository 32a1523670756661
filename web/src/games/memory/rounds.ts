import type { Face, Pair } from "../../engine/generated/memory.ts";
import { range } from "../../lib/numbers.ts";

/** Rows before `next` have been dealt. Those in `again` were missed, and are still to be learnt. */
export type Study = { next: number; again: number[] };

export const FRESH: Study = { next: 0, again: [] };

export const learnt = ({ next, again }: Study) => next - again.length;

/** The rows of the next round: up to half of it missed ones, then new ones, then any to fill up. */
export function nextRound({ next, again }: Study, total: number, size: number): number[] {
  const soon = again.slice(0, Math.ceil(size / 2));
  const fresh = range(Math.min(next, total), Math.min(next + size, total));
  const rows = new Set([...soon, ...fresh, ...again, ...range(0, Math.min(2 * size, total))]);
  return [...rows].filter((row) => row < total).slice(0, size);
}

export function afterRound(study: Study, rows: number[], missed: number[]): Study {
  return {
    next: Math.max(study.next, ...rows.map((row) => row + 1)),
    again: [...study.again.filter((row) => !rows.includes(row)), ...missed],
  };
}

/** The rows to deal, then the others that their cards could make, which are right answers too. */
export function rowsWithAnswers(pairs: Pair[], rows: number[]): Pair[] {
  const key = ({ text, picture }: Face) => `${text}\n${picture?.length}`;
  const dealt = rows.flatMap((row) => pairs.slice(row, row + 1));
  const faces = new Set(dealt.flat().map(key));
  const others = pairs.filter((pair) => pair.every((face) => faces.has(key(face))));
  const texts = (pair: Pair) => JSON.stringify(pair);
  const known = new Set(dealt.map(texts));
  return [...dealt, ...others.filter((pair) => !known.has(texts(pair)) && known.add(texts(pair)))];
}
