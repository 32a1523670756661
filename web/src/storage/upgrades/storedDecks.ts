// Up to version 2 a deck was stored whole, under an id that each device made up. Now it is stored as
// parts, under its origin, and that id is one of the parts.
import type { Deck } from "../../engine/generated/deck.ts";
import { digest } from "../../lib/ids.ts";
import { partsOf } from "../decks/deckEdits.ts";
import { portable, sameContent } from "../decks/deckFormat.ts";
import { deckRules, type StoredDeck, WRITER } from "../decks/deckParts.ts";
import { storedRow } from "../decks/deckStore.ts";
import { carryProgress, decks, deckWithId } from "../decks/decks.ts";
import type { Device } from "../device.ts";
import type { Parts } from "../merge/items.ts";
import { withIds, withPictureNames } from "./decks.ts";
import { storedProgress, upgradeProgress } from "./progress.ts";

type StoredRow = [key: IDBValidKey, value: unknown];
type OldDeck = Deck & Pick<StoredDeck, "id" | "changed" | "received">;
type BackupEntry = Omit<OldDeck, keyof Deck> & { deck: Deck };

/** A copy that was edited elsewhere has another writer, so it outlives a deletion of this one. */
const partsOfOld = (deck: StoredDeck): Parts => ({
  ...partsOf(deck),
  [WRITER + digest(JSON.stringify(portable(deck)))]: 1,
});

/** Rejects if it is damaged or newer. */
async function completed(old: OldDeck): Promise<StoredDeck> {
  const { id, changed, received, version } = old;
  const deck = await withPictureNames({ ...withIds(old), id, changed, received });
  const isSound = typeof id === "string" && typeof deck.origin === "string" && version <= 3;
  if (!isSound || !deckRules.isSound(partsOf(deck))) throw new TypeError("No deck.");
  return deck;
}

const originApart = ({ origin, id }: StoredDeck) => digest(`${origin} ${id}`);

/** Copies that were kept side by side stay so. The one with the least id keeps the origin. */
function apartFrom(others: { id?: string; origin?: string }[], deck: StoredDeck): StoredDeck {
  const isSecond = others.some(({ id, origin }) => origin === deck.origin && `${id}` < deck.id);
  return isSecond ? { ...deck, origin: originApart(deck) } : deck;
}

/** Gives the rows in today's form. One that is damaged or newer stays as it is. */
export async function upgradeStoredDecks({ database }: Device, rows: StoredRow[]) {
  const old = new Map<StoredRow, StoredDeck>();
  for (const row of rows) {
    const value = row[1] as OldDeck | null;
    const deck = value && value.version < 3 && (await completed(value).catch(() => undefined));
    if (deck) old.set(row, deck);
  }
  const upgraded = new Map<StoredRow, StoredRow>();
  for (const [row, given] of old) {
    // Version 1 kept progress by row number, so it must be upgraded before any edit moves rows.
    if ((row[1] as OldDeck).version === 1)
      await upgradeProgress(given, given.changed, storedProgress(given.id));
    const deck = apartFrom([...old.values()], given);
    if (deck !== given) await carryProgress([given], deck);
    const parts = partsOfOld(deck);
    upgraded.set(row, [[deck.origin, digest(JSON.stringify(parts))], storedRow(parts)]);
  }
  const moved = database.run((connection) => {
    const { store, done } = connection.transaction("decks", "readwrite");
    const moves = [...upgraded].map(async ([[key, value], [newKey, newValue]]) => {
      // Another tab may have upgraded, edited or deleted it.
      if (JSON.stringify(await store.get(key)) !== JSON.stringify(value)) return;
      await Promise.all([store.put(newValue, newKey), store.delete(key)]);
    });
    return Promise.all([...moves, done]);
  });
  // If this fails, the next reading upgrades them again.
  await moved.catch(() => {});
  return rows.map((row) => upgraded.get(row) ?? row);
}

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
 * A deck of a backup up to version 3, whose `others` are all of that backup's. `idHere` gives the id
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
