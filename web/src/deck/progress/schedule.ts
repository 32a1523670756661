// What a deck's logs and stored forecasts say. None of this needs the engine.
import type { Stage } from "../../engine/generated/revision.ts";
import { type CompleteDeck, type Row, wholeRows } from "../../storage/decks/deckFormat.ts";
import {
  dayOfReview,
  isAtLeast,
  markOf,
  type PairProgress,
} from "../../storage/decks/reviewLog.ts";
import type { Progress } from "../../storage/decks/reviews.ts";
import { newPerDay } from "../learning.ts";
import type { Choice } from "./rounds.ts";

const MOST_IN_A_SITTING: Record<Choice, number> = { due: 25, hard: 25, all: 200 };
const WEAKEST_FIRST = ["hard", "learning", "new", "known"];

/** A pair is new until it has been typed right, however often it has been met. */
export const isLearnt = (known?: PairProgress): known is PairProgress =>
  known?.log.some((dated) => isAtLeast(dated, "learnt")) ?? false;

export function stageOf(progress: Progress, id: string): Stage {
  const known = progress.get(id);
  return isLearnt(known) ? (known.forecast?.stage ?? "learning") : "new";
}

/** Until it has a forecast, a pair is due on the earliest day that any forecast could give. */
export function dueDay({ log, forecast }: PairProgress): number {
  if (forecast) return forecast.due;
  const last = log.findLast((dated) => isAtLeast(dated, "learnt")) ?? 0;
  return dayOfReview(last) + Number(markOf(last) !== "waiting");
}

/** Logs from another device come without forecasts, and until they have them they all seem due. */
export const lacksForecasts = (progress: Progress, day: number) =>
  [...progress.values()].some(
    (known) => isLearnt(known) && !known.forecast && dayOfReview(known.log.at(-1) ?? 0) < day,
  );

function hardestFirst(
  deck: CompleteDeck,
  progress: Progress,
  wanted: (one: PairProgress) => boolean,
): Row[] {
  // A pair with no forecast is most often one that has just been missed.
  const difficulty = ({ forecast }: PairProgress) => forecast?.difficulty ?? 10;
  return wholeRows(deck)
    .flatMap((row) => {
      const known = progress.get(row.id);
      return isLearnt(known) && wanted(known) ? [{ row, known, due: dueDay(known) }] : [];
    })
    .sort((a, b) => difficulty(b.known) - difficulty(a.known) || a.due - b.due)
    .map(({ row }) => row);
}

/** The new pairs of a day: all that were begun and left, and others up to the daily number. */
function newRowsFor(deck: CompleteDeck, progress: Progress, day: number): Row[] {
  const [begun, confused, met, unseen] = [[], [], [], []] as [Row[], Row[], Row[], Row[]];
  let room = newPerDay(deck.origin).get();
  for (const row of wholeRows(deck)) {
    const known = progress.get(row.id);
    const has = (mark: "learnt" | "shown" | "confused") =>
      known?.log.find((dated) => isAtLeast(dated, mark));
    const learnt = has("learnt");
    if (learnt !== undefined) room -= Number(dayOfReview(learnt) === day);
    else (has("shown") ? begun : has("confused") ? confused : known ? met : unseen).push(row);
  }
  return [...begun, ...confused, ...met, ...unseen].slice(0, Math.max(room, begun.length));
}

/** The day's new pairs come last, so that nobody adds to a backlog before clearing it. */
export const dueRows = (deck: CompleteDeck, progress: Progress, day: number) => [
  ...hardestFirst(deck, progress, (known) => dueDay(known) <= day),
  ...newRowsFor(deck, progress, day),
];

export const hardRows = (deck: CompleteDeck, progress: Progress) =>
  hardestFirst(deck, progress, ({ forecast }) => forecast?.stage === "hard");

/** Shuffled within each stage, so that a deck too large for one sitting gives other pairs next time. */
const allRows = (deck: CompleteDeck, progress: Progress) =>
  wholeRows(deck)
    .map((row) => ({
      row,
      place: WEAKEST_FIRST.indexOf(stageOf(progress, row.id)) + Math.random(),
    }))
    .sort((a, b) => a.place - b.place)
    .map(({ row }) => row);

/** Too many pairs are parted evenly, so that the last sitting is not one of two or three. */
export function sittingRows(deck: CompleteDeck, progress: Progress, choice: Choice, day: number) {
  const rows: Row[] = { due: dueRows, hard: hardRows, all: allRows }[choice](deck, progress, day);
  const sittings = Math.ceil(rows.length / MOST_IN_A_SITTING[choice]);
  return rows.slice(0, Math.ceil(rows.length / sittings));
}

/** The first day after this one on which any pair is due, or Infinity. */
export function nextDueDay(deck: CompleteDeck, progress: Progress, day: number): number {
  const forNew = newPerDay(deck.origin).get() > 0 ? day + 1 : Infinity;
  return wholeRows(deck).reduce((first, { id }) => {
    const known = progress.get(id);
    return Math.min(first, isLearnt(known) ? dueDay(known) : forNew);
  }, Infinity);
}
