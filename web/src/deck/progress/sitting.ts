// Which pairs a sitting of revision asks. It all follows from the log, so nothing else is stored.
import { today } from "../../lib/days.ts";
import { pupil } from "../../lib/whose.ts";
import { wholeRows } from "../../storage/decks/deckFormat.ts";
import type { StoredDeck } from "../../storage/decks/decks.ts";
import { reviews } from "../../storage/decks/reviews.ts";
import { renewForecasts } from "./forecasts.ts";
import type { Choice, Round } from "./rounds.ts";
import { isLearnt, lacksForecasts, sittingRows } from "./schedule.ts";

/** The address that revises a deck. */
export const sittingAddress = (deckId: string, choice: Choice) =>
  `/write?deck=${deckId}&pairs=${choice}`;

/** Where a sitting leads back to. A pupil's decks are on their own page. */
export const deckAddress = (deckId: string) => (pupil ? "/" : `/decks?deck=${deckId}`);

/** It has no rows if there is nothing to ask. */
export async function chooseSitting(deck: StoredDeck, choice: Choice): Promise<Round> {
  if (lacksForecasts(await reviews.open(deck.origin), today())) await renewForecasts(deck.origin);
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
