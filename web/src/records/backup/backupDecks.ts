import { renewForecasts } from "../../deck/progress/forecasts.ts";
import type { Deck } from "../../engine/generated/deck.ts";
import { DAY_STEP, LAST_DAY, MARKS } from "../../engine/generated/revision.ts";
import { portable, type Received } from "../../storage/decks/deckFormat.ts";
import { deckOfBackup } from "../../storage/decks/deckKind.ts";
import { decks, type StoredDeck } from "../../storage/decks/decks.ts";
import { dayOfReview } from "../../storage/decks/reviewLog.ts";
import { reviews } from "../../storage/decks/reviews.ts";
import { progressKey, upgradeProgress } from "../../storage/upgrades/progress.ts";

/** `reviews` has the log of each pair that has one, by the pair's id. */
export type BackupDeck = {
  id: string;
  changed: number;
  deck: Deck;
  received?: Received;
  reviews?: Record<string, number[]>;
};

/** One log that the engine refuses would leave its whole deck without a schedule. */
const isLog = (log: number[]) =>
  Array.isArray(log) &&
  log.length > 0 &&
  log.every(
    (dated, at) =>
      Number.isInteger(dated) &&
      Object.values<number>(MARKS).includes(dated % DAY_STEP) &&
      dayOfReview(dated) > dayOfReview(log[at - 1] ?? -1) &&
      dayOfReview(dated) <= LAST_DAY,
  );

export async function backupOfDeck(deck: StoredDeck): Promise<BackupDeck> {
  const progress = [...(await reviews.open(deck.origin)).values()];
  const logs = Object.fromEntries(progress.map(({ pair, log }) => [pair, log]));
  const { id, changed, received } = deck;
  return { id, changed, deck: portable(deck), received, reviews: logs };
}

/** Joins a backup's deck and its progress with ours. Rejects if it is damaged. */
export async function mergeDeck(
  theirs: BackupDeck,
  others: BackupDeck[],
  settings: Map<string, string>,
) {
  const { deck, parts, idHere } = await deckOfBackup(theirs, others);
  const find = async () => (await decks.all()).find(({ origin }) => origin === deck.origin);
  const isNew = !(await find());
  await decks.join(deck.origin, parts);
  const here = (await find()) ?? deck;

  const logs = Object.entries(theirs.reviews ?? {});
  await reviews.merge(
    here.origin,
    logs.filter(([, log]) => isLog(log)).map(([id, log]) => ({ pair: idHere(id), log })),
  );
  if (theirs.deck.version === 1) {
    await upgradeProgress(deck, theirs.changed, settings.get(progressKey(theirs.id)));
  }
  await renewForecasts(here.origin);
  return { here, isNew, badLogs: logs.filter(([, log]) => !isLog(log)) };
}
