// A deck in a backup up to version 2 is whole, as it was stored then.
import type { Deck } from "../../engine/generated/deck.ts";
import { sameContent } from "../decks/deckFormat.ts";
import { decks, deckWithId, type StoredDeck } from "../decks/decks.ts";
import { apartFrom, completed, originApart, partsOfOld } from "./storedDecks.ts";

type BackupEntry = Pick<StoredDeck, "id" | "changed" | "received"> & { deck: Deck };

/** The kept deck that a backup's is a copy of, though their origins differ. */
function sameDeckIn(all: StoredDeck[], deck: StoredDeck, others: BackupEntry[]) {
  const isInBackup = (kept: StoredDeck) =>
    others.some((other) => other?.id && kept.ids?.includes(other.id));
  const withOrigin = (wanted: string) => all.find(({ origin }) => origin === wanted);
  return (
    withOrigin(originApart(deck)) ??
    deckWithId(all, deck.id) ??
    withOrigin(deck.origin) ??
    all.find((kept) => !isInBackup(kept) && sameContent(kept, deck))
  );
}

/**
 * A backup's deck that has no parts, whose `others` are all of that backup's. `idHere` gives the id
 * under which one of its pairs is kept. Rejects if it is damaged.
 */
export async function deckOfBackup(entry: BackupEntry, others: BackupEntry[] = []) {
  const { id, changed, received } = entry;
  if (!Number.isFinite(changed)) throw new TypeError("No deck.");
  const complete = await completed({ ...entry.deck, id, changed, received });
  const given = apartFrom(
    others.map((other) => ({ id: other?.id, origin: other?.deck?.origin })),
    complete,
  );
  const all = await decks.all();
  const found = sameDeckIn(all, given, others);
  const kept = given === complete || found?.origin !== complete.origin ? found : undefined;
  // The same list, pasted on two devices, may have other ids.
  const isTwin = kept && kept.origin !== given.origin && sameContent(kept, given);
  const pair_ids = isTwin ? kept.pair_ids : given.pair_ids;
  const idsHere = new Map(given.pair_ids.map((pair, at) => [pair, pair_ids[at]]));
  const deck = { ...given, origin: kept?.origin ?? given.origin, pair_ids };
  return { deck, parts: partsOfOld(deck), idHere: (pair: string) => idsHere.get(pair) ?? pair };
}
