import { renewForecasts } from "../../deck/progress/forecasts.ts";
import type { Deck } from "../../engine/generated/deck.ts";
import { DAY_STEP, LAST_DAY, MARKS } from "../../engine/generated/revision.ts";
import { fits } from "../../storage/collection.ts";
import { portable, type Received, sameContent } from "../../storage/decks/deckFormat.ts";
import { DECK_FORMAT, decks, type StoredDeck } from "../../storage/decks/decks.ts";
import { dayOfReview } from "../../storage/decks/reviewLog.ts";
import { reviews } from "../../storage/decks/reviews.ts";
import { withIds, withPictureNames } from "../../storage/upgrades/decks.ts";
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

/**
 * Keeps a backup's deck unless one that was here `before` reads the same, and joins its progress
 * with ours. Rejects if it is damaged.
 */
export async function mergeDeck(
  theirs: BackupDeck,
  before: StoredDeck[],
  settings: Map<string, string>,
) {
  const { id, changed, received } = theirs;
  const deck = await withPictureNames({ ...withIds(theirs.deck), id, changed, received });
  if (!fits(DECK_FORMAT, deck) || !Number.isFinite(changed)) throw new TypeError("No deck.");
  const { here, isNew } = await keep(deck, before);
  // The same list, pasted on two devices, has two origins and may have other ids.
  const hasOtherOrigin = here.origin !== deck.origin;
  const idsHere = new Map(
    hasOtherOrigin ? deck.pair_ids.map((id, at) => [id, here.pair_ids[at]]) : [],
  );
  const idHere = (id: string) => idsHere.get(id) ?? id;

  const logs = Object.entries(theirs.reviews ?? {});
  await reviews.merge(
    here.origin,
    logs.filter(([, log]) => isLog(log)).map(([id, log]) => ({ pair: idHere(id), log })),
  );
  if (theirs.deck.version === 1) {
    const asHere = { ...deck, origin: here.origin, pair_ids: deck.pair_ids.map(idHere) };
    await upgradeProgress(asHere, theirs.changed, settings.get(progressKey(theirs.id)));
  }
  await renewForecasts(here.origin);
  return { here, isNew, badLogs: logs.filter(([, log]) => !isLog(log)) };
}

/** If ours under its id differs, both are kept. */
async function keep(deck: StoredDeck, before: StoredDeck[]) {
  const { id, changed } = deck;
  const ours = await decks.all();
  const withId = (wanted: string) => ours.find((other) => other.id === wanted);
  const alike = before.filter((other) => sameContent(other, deck));
  const copyId = `${id}-${changed}`;
  const same = alike.find((other) => other.id === id) ?? alike[0] ?? (withId(id) && withId(copyId));
  if (same) return { here: same, isNew: false };
  const here = { ...deck, id: withId(id) ? copyId : id };
  await decks.put(here);
  return { here, isNew: true };
}
