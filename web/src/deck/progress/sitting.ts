// Which pairs a sitting of revision asks. It all follows from the log, so nothing else is stored.
import { today } from "../../lib/days.ts";
import { type CompleteDeck, type Row, wholeRows } from "../../storage/decks/deckFormat.ts";
import type { StoredDeck } from "../../storage/decks/decks.ts";
import { type Progress, reviews } from "../../storage/decks/reviews.ts";
import { renewForecasts } from "./forecasts.ts";
import type { Choice, Round } from "./rounds.ts";
import { dueRows, hardRows, isLearnt, stageOf } from "./schedule.ts";

const MOST_IN_A_SITTING: Record<Choice, number> = { due: 25, hard: 25, all: 200 };
const WEAKEST_FIRST = ["hard", "learning", "new", "known"];

/** The address that revises a deck. */
export const sittingAddress = (deckId: string, choice: Choice) =>
  `/write?deck=${deckId}&pairs=${choice}`;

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

/** It has no rows if there is nothing to ask. */
export async function chooseSitting(deck: StoredDeck, choice: Choice): Promise<Round> {
  // Logs from another device come without forecasts, and would all seem due.
  await renewForecasts(deck.origin);
  const progress = await reviews.open(deck.origin);
  const ids = sittingRows(deck, progress, choice, today()).map(({ id }) => id);
  const places = new Map(wholeRows(deck).map(({ id }, at) => [id, at]));
  const rows = ids.map((id) => places.get(id) ?? 0);
  return { deck: deck.id, name: deck.name, total: places.size, rows, ids, choice };
}

/** For each pair of a round, whether it is to be taught before it is asked. */
export async function newIn(deck: StoredDeck, { ids = [] }: Round): Promise<boolean[]> {
  const progress = await reviews.open(deck.origin);
  return ids.map((id) => !isLearnt(progress.get(id)));
}
