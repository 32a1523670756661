// What a deck's stored forecasts say. None of this needs the engine.
import type { Stage } from "../../engine/generated/revision.ts";
import { type CompleteDeck, type Row, wholeRows } from "../../storage/decks/deckFormat.ts";
import { dayOfReview, type PairProgress } from "../../storage/decks/reviewLog.ts";
import type { Progress } from "../../storage/decks/reviews.ts";

export const stageOf = (progress: Progress, id: string): Stage | "new" =>
  progress.has(id) ? (progress.get(id)?.forecast?.stage ?? "learning") : "new";

/** Until it has a forecast, a pair is due on the earliest day that any forecast could give. */
const dueDay = ({ log, forecast }: PairProgress) =>
  forecast?.due ?? dayOfReview(log.at(-1) ?? 0) + 1;

function hardestFirst(
  deck: CompleteDeck,
  progress: Progress,
  wanted: (one: PairProgress) => boolean,
): Row[] {
  const difficulty = ({ forecast }: PairProgress) => forecast?.difficulty ?? 0;
  return wholeRows(deck)
    .flatMap((row) => {
      const known = progress.get(row.id);
      return known && wanted(known) ? [{ row, known }] : [];
    })
    .sort((a, b) => difficulty(b.known) - difficulty(a.known) || dueDay(a.known) - dueDay(b.known))
    .map(({ row }) => row);
}

export const dueRows = (deck: CompleteDeck, progress: Progress, day: number) =>
  hardestFirst(deck, progress, (known) => dueDay(known) <= day);

export const hardRows = (deck: CompleteDeck, progress: Progress) =>
  hardestFirst(deck, progress, ({ forecast }) => forecast?.stage === "hard");

export const newRows = (deck: CompleteDeck, progress: Progress) =>
  wholeRows(deck).filter(({ id }) => !progress.has(id));

/** The first day on which any pair is due, or Infinity. */
export const firstDueDay = (deck: CompleteDeck, progress: Progress) =>
  wholeRows(deck).reduce((first, { id }) => {
    const known = progress.get(id);
    return known ? Math.min(first, dueDay(known)) : first;
  }, Infinity);
