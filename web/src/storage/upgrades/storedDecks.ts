// Up to version 2 a deck was stored whole, under an id that each device made up. Now it is stored as
// parts, under its origin, and that id is one of the parts.
import type { Deck } from "../../engine/generated/deck.ts";
import { digest } from "../../lib/ids.ts";
import { partsOf } from "../decks/deckEdits.ts";
import { portable } from "../decks/deckFormat.ts";
import { deckRules, type StoredDeck, storedRow, WRITER } from "../decks/deckParts.ts";
import { reviews } from "../decks/reviews.ts";
import type { Device } from "../device.ts";
import type { Parts } from "../merge/items.ts";
import { withIds, withPictureNames } from "./decks.ts";
import { storedProgress, upgradeProgress } from "./progress.ts";

type StoredRow = [key: IDBValidKey, value: unknown];
type OldDeck = Deck & Pick<StoredDeck, "id" | "changed" | "received">;

/** A copy that was edited elsewhere has another writer, so it outlives a deletion of this one. */
export const partsOfOld = (deck: StoredDeck): Parts => ({
  ...partsOf(deck),
  [WRITER + digest(JSON.stringify(portable(deck)))]: 1,
});

/** Rejects if it is damaged or newer. */
export async function completed(old: OldDeck): Promise<StoredDeck> {
  const { id, changed, received, version } = old;
  const deck = await withPictureNames({ ...withIds(old), id, changed, received });
  const isSound = typeof id === "string" && typeof deck.origin === "string" && version <= 3;
  if (!isSound || !deckRules.isSound(partsOf(deck))) throw new TypeError("No deck.");
  return deck;
}

export const originApart = ({ origin, id }: StoredDeck) => digest(`${origin} ${id}`);

/** Copies that were kept side by side stay so. The one with the least id keeps the origin. */
export function apartFrom(
  others: { id?: string; origin?: string }[],
  deck: StoredDeck,
): StoredDeck {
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
    if (deck !== given)
      await reviews.merge(deck.origin, [...(await reviews.open(given.origin)).values()]);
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
