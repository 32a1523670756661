import { renewForecasts } from "../../deck/progress/forecasts.ts";
import type { Deck } from "../../engine/generated/deck.ts";
import type { BackupDeck } from "../../engine/generated/tools.ts";
import {
  type CompleteDeck,
  completeDeck,
  portable,
  sameContent,
} from "../../storage/decks/deckFormat.ts";
import { decks, type StoredDeck } from "../../storage/decks/decks.ts";
import { reviews } from "../../storage/decks/reviews.ts";
import { progressKey, upgradeProgress } from "../../storage/upgrades/progress.ts";

export async function backupOfDeck(deck: StoredDeck): Promise<BackupDeck> {
  const progress = [...(await reviews.open(deck.origin)).values()];
  const logs = Object.fromEntries(progress.map(({ pair, log }) => [pair, log]));
  return { id: deck.id, changed: deck.changed, deck: portable(deck), reviews: logs };
}

/** Keeps a backup's deck unless one here reads the same, and joins its progress with ours. */
export async function mergeDeck(theirs: BackupDeck, settings: Map<string, string>) {
  const deck = completeDeck(theirs.deck as Deck);
  const { here, isNew } = await keep(deck, theirs);
  // The same list, pasted on two devices, has two origins and may have other ids.
  const hasOtherOrigin = here.origin !== deck.origin;
  const idsHere = new Map(
    hasOtherOrigin ? deck.pair_ids.map((id, at) => [id, here.pair_ids[at]]) : [],
  );
  const idHere = (id: string) => idsHere.get(id) ?? id;

  const logs = Object.entries(theirs.reviews ?? {});
  await reviews.merge(
    here.origin,
    logs.map(([id, log]) => ({ pair: idHere(id), log })),
  );
  if ((theirs.deck as Deck).version === 1) {
    const asHere = { ...deck, origin: here.origin, pair_ids: deck.pair_ids.map(idHere) };
    await upgradeProgress(asHere, theirs.changed, settings.get(progressKey(theirs.id)));
  }
  await renewForecasts(here.origin);
  return { here, isNew };
}

/** If ours under its id differs, both are kept. */
async function keep(deck: CompleteDeck, { id, changed }: BackupDeck) {
  const ours = await decks.all();
  const withId = (wanted: string) => ours.find((other) => other.id === wanted);
  const alike = ours.filter((other) => sameContent(other, deck));
  const copyId = `${id}-${changed}`;
  const same = alike.find((other) => other.id === id) ?? alike[0] ?? (withId(id) && withId(copyId));
  if (same) return { here: same, isNew: false };
  const here = { ...deck, id: withId(id) ? copyId : id, changed };
  await decks.put(here);
  return { here, isNew: true };
}
